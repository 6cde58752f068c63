// The choices that were made in a match, each as its player saw it.
import { at } from "@tartaria/core/engine";
import type { MayHold } from "../bots/dealer.js";
import type { Decision } from "../bots/guesses.js";
import { recallGaps } from "../bots/memory.js";
import type { LegalAction } from "../match/actions.js";
import type { Hand } from "../match/hand.js";
import type { Snapshot } from "../match/match.js";
import { restart } from "../match/play.js";
import { fitsAny } from "../match/plays.js";
import type { Extensions } from "../rules/choices.js";
import { openerOf } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import { firstAlike } from "../tiles/faces.js";
import { sameTile, type Tile, tileName } from "../tiles/tile.js";

/** A move, and the moment before it. */
export interface PastTurn extends Decision {
  /** The hand with every secret. */
  readonly hand: Hand;
  /** The move as it was made, and as one of `legal`. */
  readonly played: LegalAction;
  readonly option: LegalAction;
  /** For a discard: the others that the player went on to set aside with it. */
  readonly together: LegalAction[];
  /** For a typed hand: whether a tile that it does not tell of may have given the player another option. */
  readonly mayHaveMore?: boolean;
}

/** Which hands are wanted. */
interface Wanted {
  readonly hand?: number;
  /** Whether one that is still being played counts. */
  readonly unfinished?: boolean;
  readonly extensions?: Extensions;
}

/** The turns of each wanted hand of a checked snapshot, in order. */
export function* turnsByHand(
  { setup, actions }: Snapshot,
  { hand: wanted, unfinished, extensions }: Wanted,
): Generator<PastTurn[], void> {
  const match = restart(setup, extensions);
  let turns: PastTurn[] = [];
  let number = 0;
  const isWanted = (): boolean => number === (wanted ?? number);
  for (const action of actions) {
    if (match.turn === null) [turns, number] = [[], number + 1];
    const hand = isWanted() && match.copyHand(number);
    if (hand) {
      const [view, played] = [match.view(hand.actor), hand.accept(action)];
      // There is no choice in giving up every tile.
      const legal = view.swap?.required === view.tiles.length ? [played] : hand.legal();
      const option = legal.find((one) => isSameOption(view, one, played)) ?? played;
      const earlier = turns.slice(turns.length - (view.swap?.chosen.length ?? 0));
      for (const { together } of earlier) together.push(played);
      turns.push({
        view,
        legal,
        ruleset: hand.context.ruleset,
        hand,
        played,
        option,
        together: [],
      });
    }
    match.apply(action);
    if (match.turn === null && isWanted()) yield turns;
  }
  if (match.turn !== null && unfinished && isWanted()) yield turns;
}

/**
 * The turns of a typed hand, with the tiles that were dealt by guess taken out of each player's view. In
 * their place a player may hold any tile that nobody was seen to have, unless they passed on it later.
 */
export function withoutGuesses(turns: readonly PastTurn[], guessed: readonly Tile[]): PastTurn[] {
  const last = turns.at(-1);
  if (!last) return [];
  const isKnown = (tile: Tile): boolean => !guessed.some((other) => sameTile(other, tile));
  const { ruleset } = last;
  const nobodys = new Set([...guessed, ...last.hand.boneyard].map(tileName));
  // Passes after the last play are left out, since they may follow from the guess.
  const gaps = recallGaps(last.view);
  return turns.map((turn) => {
    const { view, legal, option } = turn;
    const tiles = view.tiles.filter(isKnown);
    if (tiles.length === view.tiles.length) return turn;
    const mayHold: MayHold = (holder, tile) =>
      holder !== view.seat ||
      (nobodys.has(tileName(tile)) && !fitsAny(ruleset, at(gaps, holder), tile));
    const opener = openerOf(ruleset, view.hand, view.opening);
    const isOption = (tile: Tile): boolean =>
      view.faces.length > 0
        ? fitsAny(ruleset, view.faces, tile)
        : "tile" in option && opener.tiles([option.tile, tile]).length !== 1;
    return {
      ...turn,
      view: { ...view, tiles },
      legal: legal.filter((action) => !("tile" in action) || isKnown(action.tile)),
      mayHold,
      mayHaveMore: ruleset.tiles.some((tile) => mayHold(view.seat, tile) && isOption(tile)),
    };
  });
}

// A player may name either head of an opening tile, and either of two equal faces.
function isSameOption({ faces, rules }: View, option: LegalAction, played: LegalAction): boolean {
  if (!("tile" in option && "tile" in played)) return option.type === played.type;
  if (option.tile !== played.tile) return false;
  if (option.type !== "play" || played.type !== "play" || played.index === null) return true;
  return option.head === played.head && option.index === firstAlike(faces, played.index, rules);
}
