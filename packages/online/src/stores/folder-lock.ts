// A lock that dies with its process. Its holder listens on a local socket in the folder itself. A
// socket there that does not answer was left by a killed server.
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { open, readdir, realpath, rm } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { join } from "node:path";
import { TartariaError } from "@tartaria/core";

/** The bytes that a socket's path may have, on every system. */
const LONGEST_ADDRESS = 103;

/** Takes a folder for this process until the returned function is called. Rejects with `store-in-use`. */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  if (process.platform === "win32") return lockWithPipe(folder);
  const name = randomBytes(6).toString("hex");
  const handle = await open(folder);
  // On Linux an open folder has a short path too, however long its own is.
  const shortPath = process.platform === "linux" ? `/proc/self/fd/${handle.fd}` : folder;
  let server: Server | undefined;
  const unlock = async (): Promise<void> => {
    server?.close();
    await handle.close();
  };
  try {
    // Each claims first and looks second, so of two that start together at least one sees the other.
    server = await listen(join(shortPath, name));
    for (const other of await readdir(folder)) {
      if (other === name) continue;
      if (await answers(join(shortPath, other))) throw folderInUse();
      await rm(join(folder, other), { force: true });
    }
    return unlock;
  } catch (error) {
    await unlock();
    throw error;
  }
}

// Windows keeps no sockets in folders, and lets only one process have a pipe's name.
async function lockWithPipe(folder: string): Promise<() => Promise<void>> {
  const name = createHash("sha256")
    .update(await realpath(folder))
    .digest("hex");
  const server = await listen(`\\\\.\\pipe\\tartaria-${name}`).catch(
    (error: NodeJS.ErrnoException) =>
      Promise.reject(error.code === "EADDRINUSE" ? folderInUse() : error),
  );
  return async () => void server.close();
}

async function listen(address: string): Promise<Server> {
  // The system would cut a longer path short without a word.
  if (Buffer.byteLength(address) > LONGEST_ADDRESS) {
    throw Object.assign(new Error("ENAMETOOLONG"), { code: "ENAMETOOLONG" });
  }
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(address), "listening");
  return server;
}

async function answers(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    // Any other failure, such as a lack of permission, may hide a server that is running.
    const { code = "" } = error as NodeJS.ErrnoException;
    return !["ECONNREFUSED", "ENOENT", "ENOTSOCK"].includes(code);
  } finally {
    socket.destroy();
  }
}

/** The error for a folder that another server has. */
export function folderInUse(): TartariaError {
  return new TartariaError("store-in-use", {
    en: "Another server is using the same folder of tables.",
    es: "Otro servidor está usando la misma carpeta de mesas.",
  });
}
