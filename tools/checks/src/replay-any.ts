import * as adventure from "@tartaria/adventure";
import { combat } from "@tartaria/combat/game";
import { parseReplay } from "@tartaria/core";
import { domino } from "@tartaria/domino/game";

/** Runs a replay through the engine that it names. One of no known game is refused as dominoes refuses it. */
export function replayAny(replay: unknown): { readonly events: readonly unknown[] } {
  const { game } = parseReplay(replay);
  return (game === "adventure" ? adventure : game === "combat" ? combat : domino).replay(replay);
}
