// The coach's one judge. Hints, reviews and puzzles all ask it what each option is worth in points.
import { Random, type Seed } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type { Decision, Style } from "../bots/guesses.js";
import { type Estimate, type Measure, Race } from "../bots/race.js";
import { EXPERT, effortFor, guessesFor, usualSamples } from "../bots/ratings.js";
import type { LegalAction } from "../match/actions.js";
import type { Rules } from "../rules/rules.js";
import { rankOf } from "../tiles/tile.js";

const COACH: Style = {
  ...EXPERT,
  leaning: 0,
  samples: { packed: 2400, plain: 1280, scoring: 1280, centre: 192 },
};

/** A margin is this many standard errors. */
const MARGIN_ERRORS = 2;
/** It is wider with few guesses, since an option then more often leads by a few lucky ones. */
const [FEW_GUESSES, MARGIN_ERRORS_IF_FEW] = [500, 2.4];
/** Even with every deal listed, the others may not play quite as they are taken to. This is in pips. */
const LEAST_MARGIN = 1;
/** The usual target, where pips are counted. */
const PIPS_TO_WIN = 100;

/** One of a seat's options, as the coach sees it from that seat. */
export interface RatedOption {
  /** The option. */
  readonly action: LegalAction;
  /** The chance, from 0 to 1, that the seat's side then wins the hand. */
  readonly chance: number;
  /** What the side then stands to gain in the rest of the hand, less the others, on average. */
  readonly points: number;
}

/** What an option gives away. */
export interface Loss {
  /** The points that the best option makes more, on average. */
  readonly cost: number;
  /** How far a much longer run's cost may lie from that. Only a cost beyond it is a mistake. */
  readonly margin: number;
}

/** How much work the judge does. */
export interface Effort {
  /** The most guesses to play out. */
  readonly samples?: number;
  /** Decides the guesses. By default they are the same every time. */
  readonly seed?: Seed;
}

/** A seat's options, played out under the same guesses at the hidden tiles. It needs only the view. */
export class Weighing {
  /** The decision, with its tiles and options in a standard order. The race numbers the options so. */
  readonly decision: Decision;
  readonly race: Race;
  readonly gainOf: Measure;
  private readonly marginErrors: number;

  /** @param followed - The options whose cost is wanted. They never change which is best. */
  constructor(given: Decision, effort: Effort, followed: readonly LegalAction[] = []) {
    const decision = inStandardOrder(given);
    const { view, legal } = decision;
    const random = new Random(effort.seed ?? "coach", `domino coach ${view.table.length}`);
    const count = effortFor(decision, effort.samples ?? usualSamples(decision, COACH));
    this.marginErrors = count < FEW_GUESSES ? MARGIN_ERRORS_IF_FEW : MARGIN_ERRORS;
    this.decision = decision;
    this.gainOf = pointsOrMatch(decision);
    this.race = new Race(legal.length, {
      ...COACH,
      count,
      gainOf: this.gainOf,
      followed: followed.map((action) => legal.indexOf(action)),
    }).run(guessesFor(decision, random, COACH), random);
  }

  /** The option that makes most points. */
  get best(): LegalAction {
    return at(this.decision.legal, this.race.leader);
  }

  /** An option's odds. One that was dropped early is placed by how far it then was behind the best. */
  rate(action: LegalAction): RatedOption {
    const { race } = this;
    const { view, legal } = this.decision;
    const meanOf = (measure: Measure): number =>
      race.mean(race.leader, measure) - race.gap(race.leader, legal.indexOf(action), measure).mean;
    const chance = meanOf(({ winner }) => Number(winner === view.seat % view.teams.length));
    return { action, chance: Math.max(0, Math.min(1, chance)), points: meanOf(this.gainOf) };
  }

  /** What an option gives away, to a tenth of a point. */
  lossOf(action: LegalAction): Loss {
    const { view, legal } = this.decision;
    const gaps = legal.map((_, option) => this.race.gap(this.race.leader, option));
    const own = at(gaps, legal.indexOf(action));
    // The cost is also in doubt if some other option may be better than the one that is taken for best.
    const overlooked = ({ mean, error }: Estimate): number => this.marginErrors * error - mean;
    const margin = gaps.reduce(
      (widest, gap) => Math.max(widest, overlooked(gap)),
      Math.max(this.marginErrors * own.error, LEAST_MARGIN * worthOfPip(view.rules)),
    );
    return { cost: Math.max(0, toTenths(own.mean)), margin: Math.ceil(10 * margin) / 10 };
  }
}

/** How many of some rules' points matter as much as a pip does where pips are counted. */
export function worthOfPip({ score }: Rules): number {
  if (score.counts === "fixed") return score.target / PIPS_TO_WIN;
  return 1 / (score.divideBy ?? 1) / (score.tile === "one" ? 6 : 1);
}

/** A number of points, to one decimal. */
export function toTenths(points: number): number {
  return Math.round(10 * points) / 10 || 0;
}

// The same position gets the same answer, in whatever order its tiles were dealt or typed.
function inStandardOrder(decision: Decision): Decision {
  const { view, legal } = decision;
  const rank = (action: LegalAction): number => ("tile" in action ? rankOf(action.tile) : -1);
  return {
    ...decision,
    view: { ...view, tiles: view.tiles.toSorted((one, other) => rankOf(one) - rankOf(other)) },
    legal: legal.toSorted((one, other) => rank(one) - rank(other)),
  };
}

// Where plays score, reaching the target cuts the hand short. Counting only points would then blame the
// play that wins the match, so winning it is worth a third of the target instead.
function pointsOrMatch({ view, ruleset }: Decision): Measure {
  const { target, seat, rules } = view;
  if (target === null || !ruleset.play || rules.score.against) return ({ points }) => points;
  return ({ points, scores = [] }) => {
    const top = Math.max(...scores);
    if (top < target) return points;
    return target / 3 / (scores[seat % scores.length] === top ? 1 : 1 - scores.length);
  };
}
