import { type ExecFileException, execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../places.js";

/** Where a command runs, and with which settings. */
export interface Place {
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
}

/** Runs a command, and gives its stdout. If it fails, the error has all that it printed. */
export async function run(place: Place, command: string, ...args: string[]): Promise<string> {
  try {
    const running = promisify(execFile)(command, args, { ...place, maxBuffer: 2 ** 26 });
    running.child.stdin?.end();
    return (await running).stdout;
  } catch (error) {
    const { message, stdout } = error as ExecFileException;
    throw new Error(`In ${place.cwd}: ${message}\n${stdout}`);
  }
}

/** Throws unless some output holds what it should. */
export function expectOutput(what: string, output: string, pattern: RegExp): void {
  if (!pattern.test(output))
    throw new Error(`${what} should give ${pattern}, and gave:\n${output}`);
}

/** The environment of a user's own shell, without what `npm run` and the checkout have added. */
export function userEnvironment(): NodeJS.ProcessEnv {
  const added = /^(npm_(package|lifecycle|config_(local_prefix|user_agent))|INIT_CWD|TARTARIA_)/;
  const kept = Object.entries(process.env).filter(([name]) => !added.test(name));
  const path = process.env.PATH?.split(delimiter).filter((folder) => !folder.startsWith(ROOT));
  return { ...Object.fromEntries(kept), PATH: path?.join(delimiter), LC_ALL: "C" };
}

/** An empty project in a new folder, which also holds its log. */
export function makeProject(cwd: string, env: NodeJS.ProcessEnv): Place {
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "private": true }\n');
  return { cwd, env: { ...env, TARTARIA_HOME: join(cwd, "home") } };
}

/** A port of loopback that nothing listens on. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
