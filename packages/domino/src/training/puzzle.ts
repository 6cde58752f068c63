import { Random, TartariaError } from "@tartaria/core";
import { checkOptions } from "@tartaria/core/engine";
import { blocker } from "../bots/blocker.js";
import type { BotOptions } from "../bots/create.js";
import { checkEffort } from "../bots/effort.js";
import { findReason, type Reason } from "../coach/reasons.js";
import type { Theme } from "../coach/themes.js";
import { type Effort, type Loss, Weighing, worthOfPip } from "../coach/weighing.js";
import type { LegalAction } from "../match/actions.js";
import type { TilePlayed } from "../match/events.js";
import type { Snapshot } from "../match/match.js";
import { replay } from "../match/play.js";
import { makeRuleset } from "../rules/ruleset.js";
import type { SeatEvent } from "../seats/events.js";
import type { View } from "../seats/view.js";
import { pips } from "../tiles/tile.js";

/** A position with a choice to make. It is judged by what its player can see, and by nothing else. */
export interface Puzzle {
  /** What the player knows. */
  readonly view: View;
  /** Their options. */
  readonly legal: readonly LegalAction[];
  /** The place of the best one in `legal`. */
  readonly best: number;
  /** The idea behind it, if it is one that a lesson teaches. */
  readonly theme: Theme | null;
  /** How hard it is, from 1 to 5. */
  readonly level: number;
  /** How each option fares, in the order of `legal`. */
  readonly options: readonly PuzzleOption[];
  /** Why the best option beats the best of those that are wrong. Absent if none is wrong. */
  readonly reason?: Reason;
  /** The match so far, as the player saw it. */
  readonly events: readonly SeatEvent[];
  /** The match itself, for {@link posePuzzle} and for a link. Unlike the rest, it has every tile. */
  readonly position: Snapshot;
}

/** One of the answers to a puzzle. */
export interface PuzzleOption extends Loss {
  /** Why the best option is better, if this one is wrong. It is right unless its cost is beyond its margin. */
  readonly reason?: Reason;
  /** What everyone sees of it, if it is a play. */
  readonly event?: TilePlayed;
}

/** A lead of fewer pips than this is hard to see. */
const NARROW_LEAD = 10;

/**
 * The puzzle in a match where a player has a choice of plays. The same position always gives the same puzzle. Throws
 * `no-puzzle`, or as `replay` does.
 *
 * @param position - A puzzle's `position`, or any match's snapshot.
 */
export function posePuzzle(position: unknown, options: BotOptions & Effort = {}): Puzzle {
  checkOptions(options, ["samples", "seed", "extensions"]);
  checkEffort("samples", options.samples);
  const { game: match, events } = replay(position, options.extensions);
  const legal = match.legal();
  if (match.turn === null || legal.length < 2 || legal.some(({ type }) => type !== "play")) {
    throw new TartariaError("no-puzzle", {
      en: "This is no puzzle: nobody has a choice of plays.",
      es: "Esto no es un problema: nadie tiene varias jugadas entre las que elegir.",
    });
  }
  const view = match.view(match.turn);
  const ruleset = makeRuleset(view.rules, options.extensions);
  const weighing = new Weighing({ view, legal, ruleset }, options, legal);
  const judged = legal.map((action): PuzzleOption => {
    const loss = weighing.lossOf(action);
    const [event] = match.clone().apply(action);
    return {
      ...loss,
      ...(loss.cost > loss.margin && { reason: findReason(weighing, action, true) }),
      ...(event?.type === "play" && { event }),
    };
  });
  const [nearest] = judged.filter(({ reason }) => reason).sort((one, two) => one.cost - two.cost);
  const difficulties = [
    ...plainDifficulties(view, legal),
    blocker(view, legal, new Random("puzzle"), ruleset) !== weighing.best,
    (nearest?.cost ?? 0) < NARROW_LEAD * worthOfPip(view.rules),
  ];
  return {
    view,
    legal,
    best: legal.indexOf(weighing.best),
    theme: nearest?.reason?.theme ?? null,
    level: 1 + difficulties.filter(Boolean).length,
    options: judged,
    ...(nearest && { reason: nearest.reason }),
    events: events.map((event) => match.redact(event, view.seat)),
    position: match.snapshot(),
  };
}

/** What makes a puzzle harder and can be told without solving it: more options, and further to look ahead. */
export function plainDifficulties(view: View, legal: readonly LegalAction[]): boolean[] {
  return [legal.length > 2, view.tiles.length > 3];
}

/** Whether no option lays more pips than one does. */
export function isHeaviest(legal: readonly LegalAction[], action: LegalAction): boolean {
  const weigh = (one: LegalAction): number => ("tile" in one ? pips(one.tile) : 0);
  return legal.every((other) => weigh(other) <= weigh(action));
}
