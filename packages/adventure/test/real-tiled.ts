// Runs Tiled's own programs, with no screen.
import { execFileSync, spawnSync } from "node:child_process";

const hasTiled = spawnSync("which", ["tmxrasterizer"]).status === 0;
if (!hasTiled) console.warn("Tiled is not installed, so the tests that it judges are left out.");

/** Whether to leave out the tests that need Tiled. CI never does. */
export const lacksTiled = !hasTiled && !process.env.CI;

/** Runs a program in a scratch folder, where it also keeps its settings. */
export function runTiled(folder: string, program: string, ...args: string[]) {
  const env = {
    ...process.env,
    QT_QPA_PLATFORM: "offscreen",
    HOME: folder,
    XDG_RUNTIME_DIR: folder,
  };
  execFileSync(program, args, { cwd: folder, env, stdio: "pipe" });
}
