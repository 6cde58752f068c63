// A lock that dies with its process. Its holder listens on a local socket, and leaves a file in the
// folder with that socket's address. A file whose socket does not answer was left by a killed server.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { TartariaError } from "@tartaria/core";

const SOCKET_NAME = /^tartaria-[\da-f]{16}$/;

/** Takes a folder for this process until the returned function is called. Rejects with `store-in-use`. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const name = `tartaria-${randomBytes(8).toString("hex")}`;
  const address = join(process.platform === "win32" ? "\\\\.\\pipe" : tmpdir(), name);
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(address), "listening");
  const unlock = async (): Promise<void> => {
    server.close();
    await rm(join(folder, name), { force: true }).catch(() => {});
  };
  try {
    // Each claims first and looks second, so of two that start together at least one sees the other.
    await writeFile(join(folder, name), address);
    for (const other of await readdir(folder)) {
      if (other !== name) await clearClaim(join(folder, other));
    }
    return unlock;
  } catch (error) {
    await unlock();
    throw error;
  }
}

async function clearClaim(path: string): Promise<void> {
  const address = await readFile(path, "utf8").catch(() => "");
  const isSocket = SOCKET_NAME.test(basename(address));
  if (isSocket && (await answers(address))) {
    throw new TartariaError("store-in-use", {
      en: "Another server is using the same folder of tables.",
      es: "Otro servidor está usando la misma carpeta de mesas.",
    });
  }
  // An empty claim is still being written, and its writer will find this one.
  if (!isSocket) return;
  await Promise.allSettled([rm(path), rm(address)]);
}

async function answers(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    // Any other failure, such as a lack of permission, may hide a server that is running.
    return !["ECONNREFUSED", "ENOENT"].includes((error as NodeJS.ErrnoException).code ?? "");
  } finally {
    socket.destroy();
  }
}
