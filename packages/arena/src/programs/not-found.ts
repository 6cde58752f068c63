// How to tell that a shell could not run a command, from how it ended.
import which from "which";

/** A shell's exit codes for a command that it could not run. Windows has the last for the Store's stand-ins. */
const NOT_RUN: readonly unknown[] = [126, 127, 9009];

/** The commands of cmd.exe that may lead up to a program. They are no files. */
const BUILT_IN = /^(call|cd|chdir|echo|for|if|path|popd|pushd|set|setlocal|start|title|type)$/i;

/** The first word of each command in a line, with or without its quotes. */
const PROGRAM = /(?:^|(?<![<>])[&|]+)[\s(@]*(?:"([^"]*)"|([^\s&|<>()]+))/g;

/** Whether a shell that ended in this way, and wrote this on stderr, failed to find or to start its program. */
export function couldNotRun(command: string, how: number | string, stderr: string): boolean {
  if (NOT_RUN.includes(how)) return true;
  // cmd.exe exits with 1, as most programs that crash do, and explains itself in the system's language.
  if (process.platform !== "win32" || how !== 1) return false;
  return [...command.matchAll(PROGRAM)].some(([, quoted, bare], place) => {
    const name = (quoted ?? bare ?? "").replace(
      /%(\w+)%/g,
      (typed, variable: string) => process.env[variable] ?? typed,
    );
    if (BUILT_IN.test(name) || which.sync(name, { nothrow: true })) return false;
    // An earlier command may have changed the folder or the path, so a later one must also be named by the shell.
    return place === 0 || stderr.includes(`'${name}'`) || stderr.includes(`"${name}"`);
  });
}
