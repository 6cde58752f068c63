import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const CLI = fileURLToPath(new URL("../dist/tartaria.js", import.meta.url));

/** Input that takes the first option, at more questions than any match in these tests asks. */
export const FIRST_OPTION = "1\n".repeat(3000);

export const jsonLines = (text: string) =>
  text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A user with a folder of their own, who runs the built command in it. */
export function user(environment: Record<string, string> = {}) {
  const home = mkdtempSync(join(tmpdir(), "tartaria-cli-"));
  // A game that is hung up on may still be saving.
  onTestFinished(() => rm(home, { recursive: true, maxRetries: 5 }));
  const env = { PATH: process.env.PATH, TARTARIA_HOME: home, LANG: "C.UTF-8", ...environment };
  const log = join(home, "logs.jsonl");

  /** Starts a command line, whose words are divided by spaces or given as a list, and leaves its stdin open. */
  function start(line: string | string[]) {
    const args = typeof line === "string" ? line.split(" ").filter(Boolean) : line;
    const child = spawn(process.execPath, [CLI, ...args], { cwd: home, env });
    const seen = { stdout: "", stderr: "" };
    child.stdin.on("error", () => {});
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        seen[stream] += text;
      });
    }
    onTestFinished(() => void child.kill("SIGKILL"));
    const ended = once(child, "close").then(([code, signal]) => {
      // A signal that the test did not send is a crash, and a bare `code: null` would hide its cause.
      if (signal && !child.killed)
        throw new Error(`"tartaria ${line}" died of ${signal}. Its stderr:\n${seen.stderr}`);
      return { code, ...(signal && { signal }), ...seen };
    });
    return { child, seen, ended };
  }

  return {
    home,
    env,
    log,
    start,
    run(line: string | string[], input: string | Uint8Array = "") {
      const { child, ended } = start(line);
      child.stdin.end(input);
      return ended;
    },
    write: (name: string, content: string | Uint8Array) => writeFileSync(join(home, name), content),
    records: () => jsonLines(readFileSync(log, "utf8")),
  };
}
