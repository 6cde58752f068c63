import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import which from "which";
import { ROOT } from "../places.js";
import { freePort } from "../release/shell.js";

/** A Valkey or Redis server on the PATH, if there is one. */
export const VALKEY: string | null =
  which.sync("valkey-server", { nothrow: true }) ?? which.sync("redis-server", { nothrow: true });

/** A process that can be killed and started again. */
export class Service {
  private readonly command: readonly string[];
  private readonly ready: RegExp;
  private child: ChildProcess | undefined;
  /** The part of its output that said it was ready; undefined while it is down. */
  announced: string | undefined;

  constructor(command: readonly string[], ready: RegExp) {
    this.command = command;
    this.ready = ready;
  }

  /** Starts it, and waits until it is ready. */
  async start(): Promise<this> {
    const [program = "", ...args] = this.command;
    const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"] });
    this.child = child;
    this.announced = await new Promise<string>((resolve, reject) => {
      let output = "";
      const hear = (text: Buffer): void => {
        output = (output + text).slice(-4000);
        const found = this.ready.exec(output);
        if (found) resolve(found[0]);
      };
      child.stdout.on("data", hear);
      child.stderr.on("data", hear);
      child.on("error", reject).on("exit", () => reject(new Error(`${program} ended:\n${output}`)));
    });
    return this;
  }

  /** Waits for it to end by itself. Resolves to the signal that ended it, if one did. */
  async ended(): Promise<string | null> {
    const { child } = this;
    if (child?.exitCode === null && child.signalCode === null) await once(child, "exit");
    [this.child, this.announced] = [undefined, undefined];
    return child?.signalCode ?? null;
  }

  /** Ends it with SIGKILL. Throws if it had died by itself. */
  async kill(): Promise<void> {
    const { child } = this;
    [this.child, this.announced] = [undefined, undefined];
    if (!child) return;
    if (!child.kill("SIGKILL")) throw new Error(`${this.command.join(" ")} died by itself`);
    await once(child, "exit");
  }
}

/** The built `tartaria web` on a free port of loopback. It announces its address. */
export function webServer(store: string, ...more: readonly string[]): Service {
  const cli = join(ROOT, "apps/cli/dist/tartaria.js");
  const flags = ["--port=0", "--json", `--store=${store}`, "--limits=tablesPerAddress=100000"];
  return new Service([process.execPath, cli, "web", ...flags, ...more], /http:[^"]+(?=")/);
}

/** A Valkey that has been started. */
export interface Valkey {
  readonly url: string;
  readonly port: number;
  readonly service: Service;
}

/**
 * Starts a Valkey on loopback that keeps its data in a folder, by default synced at every write.
 *
 * @param settings - More of its command line.
 */
export async function startValkey(
  folder: string,
  durable = true,
  settings: readonly string[] = [],
): Promise<Valkey> {
  if (!VALKEY) throw new Error("Neither valkey-server nor redis-server is on the PATH.");
  const port = await freePort();
  const place = ["--bind", "127.0.0.1", "--port", String(port), "--dir", folder, "--save", ""];
  const syncing = durable ? ["--appendonly", "yes", "--appendfsync", "always"] : [];
  const command = [VALKEY, ...place, ...syncing, ...settings];
  const service = new Service(command, /Ready to accept connections/);
  return { url: `redis://127.0.0.1:${port}`, port, service: await service.start() };
}
