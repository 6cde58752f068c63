import { spawnSync } from "node:child_process";
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../places.js";
import type { Excess } from "./cases.js";

/** How the command ended. */
export interface Ending {
  readonly status: number | null;
  readonly stderr: string;
  /** Of the whole process, by the clock. */
  readonly seconds: number;
}

/** Gives an input to the built command, under a heap of 512 MB. */
export function feed({ command, make }: Excess): Ending {
  const home = mkdtempSync(join(tmpdir(), "tartaria-limits-"));
  // By its name, it can stand for a world's folder, too.
  const path = join(home, command.includes("ZIP") ? "world.zip" : "world.json");
  writeFileSync(path, make());
  const stdin = openSync(path, "r");
  const words = command.split(" ").map((word) => (word === "FILE" || word === "ZIP" ? path : word));
  const program =
    command === "link" ? "tools/checks/dist/open-link.js" : "apps/cli/dist/tartaria.js";
  const args = ["--max-old-space-size=512", join(ROOT, program), ...words];
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    env: { TARTARIA_HOME: home },
    stdio: [stdin, "ignore", "pipe"],
    encoding: "utf8",
    timeout: 50_000,
  });
  const seconds = (performance.now() - began) / 1000;
  closeSync(stdin);
  rmSync(home, { recursive: true });
  return { status, stderr, seconds };
}
