import { recallGaps, type Witnessed } from "../bots/memory.js";
import type { Extensions } from "../rules/choices.js";
import { makeRuleset } from "../rules/ruleset.js";
import { type Tile, tileKey, tileName } from "../tiles/tile.js";
import type { View } from "./view.js";

/** What an attentive player knows of the tiles that they cannot see. */
export interface KnownFacts {
  /** By seat, the values of the ends that it cannot play on, as its passes and draws have shown. */
  readonly lacks: readonly (readonly number[])[];
  /** By value, how many tiles that have it are neither on the table nor the player's own. */
  readonly unseen: readonly number[];
}

/**
 * Who lacks which numbers, and how many of each are unseen.
 *
 * @param view - A seat's view, or a table's state with its `rules` and the seat's `tiles`.
 * @param extensions - The match's, if its rules name any.
 */
export function knownFacts(
  view: Pick<View, "rules" | "hand" | "order" | "history" | "centre" | "table" | "tiles">,
  extensions?: Extensions,
): KnownFacts {
  const { rules, centre, table, tiles } = view;
  const shown: (Tile | null)[] = [centre, ...table.map(({ tile }) => tile), ...tiles];
  const seen = new Set(shown.map(tileKey));
  const hidden = makeRuleset(rules, extensions).tiles.filter((tile) => !seen.has(tileName(tile)));
  const unseen = Array.from(
    { length: rules.set.highest + 1 },
    (_, value) => hidden.filter((tile) => tile.includes(value)).length,
  );
  return { lacks: lackedValues(view), unseen };
}

/** By seat, the values that it cannot play on, lowest first. */
export function lackedValues(view: Witnessed): number[][] {
  const last = view.history.at(-1);
  // Someone who has just drawn may hold a tile that fits, until they lay it or pass.
  const drawing = last?.type === "exchange" ? last.seat : undefined;
  return recallGaps(view).map((faces, seat) =>
    seat === drawing
      ? []
      : [...new Set(faces.map(({ value }) => value))].sort((one, other) => one - other),
  );
}
