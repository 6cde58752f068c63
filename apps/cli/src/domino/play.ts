import type { Aids } from "@tartaria/terminal/domino/person";
import type { Io } from "@tartaria/terminal/io";
import { withArena } from "../bots/arena.js";
import { type PlayFlags, playMatch } from "../game/play.js";
import { type MatchFlags, setUpMatch } from "../game/seats.js";
import { loadGame } from "../games.js";
import { measureReplay } from "./replay-size.js";

/** `domino play`. */
export async function playDomino(
  io: Io,
  flags: PlayFlags & Omit<MatchFlags, "settings"> & { readonly known?: boolean },
): Promise<void> {
  const game = await loadGame("domino", flags);
  const advise: Aids["advise"] = (view, legal) =>
    withArena(io, flags, (arena) => arena.call(game, "hint", view, legal));
  const withHints = { ...flags, advise };
  await playMatch(io, game, withHints, {
    command: ["domino", "play"],
    setUp: () => setUpMatch(game, flags),
    measure: (match) => measureReplay(io, flags, match),
  });
}
