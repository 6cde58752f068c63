import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CLI } from "../../cli/test/cli.js";

/** Starts `tartaria web` on a free port of loopback, with its tables in a folder of their own. */
export async function serveSite() {
  const tables = mkdtempSync(join(tmpdir(), "tartaria-tables-"));
  const server = spawn(process.execPath, [CLI, "web", "--port", "0", "--json", "--store", tables]);
  const ended = once(server, "exit").then(() => rmSync(tables, { recursive: true, force: true }));
  const [line] = await once(server.stdout, "data");
  const stop = () => {
    server.kill();
    return ended;
  };
  return { site: JSON.parse(line).url as string, stop };
}
