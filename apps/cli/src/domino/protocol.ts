import { recordMatch } from "@tartaria/app-kit/domino";
import { hostMatch } from "@tartaria/domino/protocol";
import type { Io } from "../io/io.js";
import { hasCode } from "../io/stops.js";
import { Transcript } from "../io/transcript.js";
import { playAndSave } from "../logs/save.js";
import { type MatchOptions, seatPlayers } from "./seats.js";

/** `domino protocol`. */
export async function speakProtocol(
  io: Io,
  options: MatchOptions & { readonly extended?: boolean },
): Promise<void> {
  const hands = options.hands ?? (options.target ? undefined : 1);
  const { match, bots } = await seatPlayers(io, { ...options, hands });
  const transcript = new Transcript(io);
  const write = (lines: string): Promise<void> =>
    io.input.interruptibly(options.log === false ? io.print(lines) : transcript.show(lines));
  const read = (): Promise<string | undefined> =>
    io.input.line().catch((error: unknown) => {
      if (hasCode(error, "input-ended")) return undefined;
      throw error;
    });
  await playAndSave(io, options, {
    play: () => hostMatch(match, { bots, write, read, extended: options.extended }),
    record: async () => recordMatch(match, transcript.text, io.language),
  });
}
