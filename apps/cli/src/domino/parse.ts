import { createParser } from "@tartaria/domino/protocol";
import { aboutFile } from "../io/files.js";
import type { Io } from "../io/io.js";
import { fileLines } from "../io/line-files.js";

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
