import { createParser } from "@tartaria/domino/protocol";
import { aboutFile } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { fileLines } from "@tartaria/terminal/line-files";

/** `domino parse`. Each message is printed as soon as it is whole, so it can follow a live game. */
export function parseProtocol(io: Io, _options: unknown, path = "-"): Promise<void> {
  return aboutFile(path, async () => {
    const parser = createParser();
    for await (const line of fileLines(path)) {
      await io.printJson(...parser.push(line));
      if (io.closed) return;
    }
    await io.printJson(...parser.end());
  });
}
