import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CLI, type user } from "./cli.js";

export const hasTmux = spawnSync("tmux", ["-V"]).status === 0;
if (!hasTmux) console.warn("tmux is not installed, so the tests at a terminal are left out.");

/** A test that needs tmux. In CI it runs, and so fails, even without it. */
export const terminalTest = test.skipIf(!hasTmux && !process.env.CI);

/** Runs a command line in a real terminal, which prints `[exit N]` when it ends. */
export function terminal({ home, env }: ReturnType<typeof user>, line: string, columns = 80) {
  const tmux = (...args: string[]) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", join(home, "tmux"), ...args], {
      cwd: home,
      env: { ...env, SHELL: "/bin/sh" },
      encoding: "utf8",
    });
  const command = `trap : INT; "${process.execPath}" "${CLI}" ${line}; echo "[exit $?]"; cat`;
  tmux("new-session", "-d", "-x", String(columns), "-y", "24", command);
  onTestFinished(() => void tmux("kill-server"));
  const history = (...flags: string[]) => tmux("capture-pane", "-p", "-S", "-", ...flags);
  const screen = () => tmux("capture-pane", "-p");
  return {
    history,
    screen,
    press: (...keys: string[]) => void tmux("send-keys", ...keys),
    /** Waits until the last lines written match. */
    shows: (pattern: RegExp) =>
      expect.poll(() => screen().trimEnd(), { timeout: 20_000, interval: 30 }).toMatch(pattern),
  };
}
