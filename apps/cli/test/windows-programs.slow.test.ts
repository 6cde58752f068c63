import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { user } from "./cli.js";

// Like cmd.exe, this shell exits with 1 for a command that it cannot find, and says so in its own language.
const SHELL = `#!/bin/sh
sh -c "$2" 2>/dev/null
[ $? = 127 ] && echo '"pyhton" no se reconoce como un comando interno o externo' >&2
exit 1`;

test.skipIf(process.platform === "win32").each([
  ["pyhton bot.py", "missing"],
  ['"my bots/pyhton" bot.py', "missing"],
  ["cd . && pyhton bot.py", "missing"],
  ["false", "crash"],
  ["cd . && false", "crash"],
])("where the shell is like Windows's, %s is told as %s", async (command, kind) => {
  const { home, env, write, run } = user();
  write("shell", SHELL);
  chmodSync(join(home, "shell"), 0o755);
  write("windows.cjs", 'Object.defineProperty(process, "platform", { value: "win32" });');
  // Programs here have no extension, which an empty entry of PATHEXT allows.
  Object.assign(env, { comspec: "./shell", NODE_OPTIONS: "-r ./windows.cjs", PATHEXT: ":" });
  const { stdout } = await run(["bots", "check", "--json", command]);
  expect(JSON.parse(stdout).checks[0].kind).toBe(kind);
});
