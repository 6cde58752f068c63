// What the others' plays say about their tiles, under any rules. A player who made no points probably
// held no tile that would have, and one who laid a light tile probably had no heavy one that fitted.
import { at } from "@tartaria/core/engine";
import type { TilePlayed } from "../match/events.js";
import { listPlays, outcomeOf } from "../match/plays.js";
import type { Situation } from "../rules/choices.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import { centreFaces } from "../tiles/faces.js";
import type { Tile } from "../tiles/tile.js";
import { pointWeight, urgeToShed } from "./blocker.js";
import type { Dealer } from "./dealer.js";
import { exponential } from "./exponential.js";
import type { Style } from "./guesses.js";
import { knownSituation } from "./memory.js";

// Each seat's latest plays tell the most. More would leave nearly all the weight with one guess.
const MOST_PLAYS_READ = 8;

/** A play that a seat had at a past turn, if it held the tile. */
interface Offer {
  /** The tile's place among the dealer's hidden ones. A place beyond those is a tile that the seat surely held. */
  readonly tile: number;
  /** The odds of the play, where the one that was made has 1. */
  readonly odds: number;
}

/** A past turn of another seat, with every play that it may have had. */
interface Turn {
  readonly seat: number;
  readonly offers: readonly Offer[];
}

/** A function that gives the chance of the others' plays so far, if they hold the dealer's latest guess. */
export function plainReader(
  view: View,
  ruleset: Ruleset,
  { hidden, holders }: Dealer,
  { pointTrust, burdenTrust, thumbWhim, checkpoint }: Style,
): () => number {
  const rate = (tile: Tile, points: number): number =>
    pointTrust * pointWeight(view.rules) * points + burdenTrust * urgeToShed(ruleset, tile);
  const turns = tellingPlays(view).map(({ play, before }): Turn => {
    checkpoint?.();
    const { seat } = play;
    const laidSince = view.table.slice(before.table.length).filter((laid) => laid.seat === seat);
    const tiles = [...hidden, ...laidSince.map(({ tile }) => tile)];
    const situation = { ...before, hands: before.hands.with(seat, tiles) };
    const offers = listPlays(ruleset, before.faces, tiles, seat).map((option) => {
      checkpoint?.();
      const points = ruleset.play ? outcomeOf(ruleset, situation, option).points : 0;
      const odds = exponential(rate(option.tile, points) - rate(play.tile, play.points));
      return { tile: tiles.indexOf(option.tile), odds };
    });
    return { seat, offers };
  });
  return () => {
    let likelihood = 1;
    for (const { seat, offers } of turns) {
      let total = 0;
      let count = 0;
      for (const { tile, odds } of offers) {
        if (tile < holders.length && holders[tile] !== seat) continue;
        total += odds;
        count++;
      }
      if (count > 1) likelihood *= (1 - thumbWhim) / Math.max(1, total) + thumbWhim / count;
    }
    return likelihood;
  };
}

// The others' plays since they last took tiles, each with the table as it found it. An opening may have
// been dictated, and is left out.
function tellingPlays(view: View): { play: TilePlayed; before: Situation }[] {
  const now = knownSituation(view);
  const bySeat = view.order.map((): ReturnType<typeof tellingPlays> => []);
  const scores = [...view.scores];
  const addPoints = (seat: number, points: number): void => {
    scores[seat % scores.length] = at(scores, seat % scores.length) + points;
  };
  // Take off this hand's points, to add them again turn by turn.
  for (const seen of view.history) {
    if (seen.type === "play" || seen.type === "bonus") addPoints(seen.seat, -seen.points);
  }
  let faces: Situation["faces"] = centreFaces(view.rules, view.hand, view.order.length);
  let [laid, turns, passes] = [0, 0, 0];
  for (const seen of view.history) {
    const { seat } = seen;
    if (seen.type === "exchange") bySeat[seat] = [];
    if (seen.type === "play" && seat !== view.seat && faces.length > 0) {
      const table = view.table.slice(0, laid);
      const before = { ...now, seat, table, faces, turns, passes, scores: [...scores] };
      at(bySeat, seat).push({ play: seen, before });
    }
    if (seen.type === "play" || seen.type === "bonus") addPoints(seat, seen.points);
    if (seen.type !== "play" && seen.type !== "pass") continue;
    faces = seen.faces ?? faces;
    turns++;
    passes = seen.type === "pass" ? passes + 1 : 0;
    if (seen.type === "play") laid++;
  }
  return view.order.flatMap((seat) => at(bySeat, seat).slice(-MOST_PLAYS_READ));
}
