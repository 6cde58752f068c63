import { hostMatch } from "@tartaria/domino/protocol";
import { recordLocal } from "@tartaria/session";
import type { Io } from "@tartaria/terminal/io";
import { ShownText } from "@tartaria/terminal/shown-text";
import { hasCode } from "@tartaria/terminal/stops";
import { withBots } from "../bots/seating.js";
import { type MatchFlags, setUpMatch } from "../game/seats.js";
import { loadGame } from "../games.js";
import { playAndSave } from "../logs/save.js";
import { tellSeed } from "../program/seed.js";
import { measureReplay } from "./replay-size.js";

/** `domino protocol`. */
export async function speakProtocol(
  io: Io,
  options: Omit<MatchFlags, "settings"> & { readonly extended?: boolean; readonly log?: boolean },
): Promise<void> {
  const hands = options.hands ?? (options.target ? undefined : 1);
  const game = await loadGame("domino", options);
  const { match, kinds } = await setUpMatch(game, { ...options, hands });
  const { seed } = match.setup;
  if (options.seed === undefined) tellSeed(io, seed);
  const shown = new ShownText(io);
  const write = (lines: string): Promise<void> =>
    options.log === false ? io.print(lines) : shown.show(lines);
  const read = (): Promise<string | undefined> =>
    io.input.line().catch((error: unknown) => {
      if (hasCode(error, "input-ended")) return undefined;
      throw error;
    });
  const wiring = { write, read, extended: options.extended, signal: io.signals.signal };
  const isTooLong = measureReplay(io, options, match);
  await playAndSave(io, options, {
    play: () =>
      withBots(io, options, game, { match, kinds }, (bots) =>
        hostMatch(match, { ...wiring, bots }),
      ),
    record: async () =>
      recordLocal(
        game,
        { match, kinds },
        { text: shown.text, language: io.language, withReplay: !isTooLong() },
      ),
  });
}
