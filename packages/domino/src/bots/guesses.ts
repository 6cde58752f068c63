import type { LegalAction } from "../match/actions.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import type { Dealer, MayHold } from "./dealer.js";

/** The numbers of a style that are tuned. */
export interface Tuning {
  /** What winning a hand is worth, in points, besides its points. */
  readonly winBonus: number;
  /** An option's head start, in standard errors, for each unit of the logarithm of the policy's odds for it. */
  readonly leaning: number;
  /** How closely others are taken to follow the policy: 1 is just as it was tuned, and 0 is not at all. */
  readonly partnerTrust: number;
  readonly opponentTrust: number;
  /** The share of their moves that are taken to be made at random. */
  readonly whim: number;
  /**
   * Many people just lay their heaviest tile, which is called shedding here. This is the chance that
   * the opponents do, before any move is seen. Their moves then raise or lower it.
   */
  readonly sheddingShare: number;
  /** The share of a shedder's moves that are made at random. */
  readonly sheddingWhim: number;
  /**
   * Where the policy does not suit the rules, the others are read by rules of thumb. These say how
   * strongly they are taken to go for points and to shed weight, and how often to move at random.
   */
  readonly pointTrust: number;
  readonly burdenTrust: number;
  readonly thumbWhim: number;
}

/** How a bot makes and uses its guesses at the hidden tiles. */
export interface Style extends Tuning {
  /** Whether players are taken to choose well, both in the moves so far and in those to come. */
  readonly purposeful: boolean;
  /** Whether to stop playing out an option once it is clearly behind. */
  readonly dropsLosers: boolean;
  /**
   * The most guesses that it plays out for one play: in the packed form; in the slower plain engine; there when
   * plays score on a table with no spinners, since such hands are short and their options close; and in the
   * long hands that start from a centre.
   */
  readonly samples: Readonly<Record<"packed" | "plain" | "scoring" | "centre", number>>;
  /** Called between the steps of any slow work, such as a playout. It throws to abandon that work. */
  readonly checkpoint?: () => void;
}

/** A seat's choice, with all that it may know. */
export interface Decision {
  readonly view: View;
  readonly legal: readonly LegalAction[];
  readonly ruleset: Ruleset;
  readonly mayHold?: MayHold;
}

/** How the hand went in one playout. Masks of seats have a bit for each. */
export interface Playout {
  /** The points that the seat's side gained in it, less the mean of the others'. */
  readonly points: number;
  /** The team that won the hand, or null for a tie. */
  readonly winner: number | null;
  /** The seat that went out, or null. */
  readonly out: number | null;
  /** Whether the hand ended with nobody able to play. */
  readonly blocked: boolean;
  /** The seats that had another turn, and those of them that could not play at it. */
  readonly hadTurn: number;
  readonly stuckNext: number;
  /** The seats that could not play at some turn. A block is no turn. */
  readonly stuckLater: number;
  /** The seats whose next play scored. */
  readonly scoredNext: number;
  /** A bit for each of the view's first 31 tiles that the seat was left with. */
  readonly left: number;
  /** The match's scores after it, and the turns that the hand took. A line that scores by itself keeps neither. */
  readonly scores?: readonly number[];
  readonly turns?: number;
}

/** A way to weigh guesses at the tiles that a seat cannot see, and to play them out. */
export interface Guesses {
  /** It holds the latest guess. */
  readonly dealer: Dealer;
  /** Whether a playout leaves nothing to chance, so that one for each deal is all there is to know. */
  readonly isExact: boolean;
  /** The chance of the others' moves so far, under the latest guess. */
  read(): number;
  /** After `read`: the chance that the opponents are shedding, under that guess. */
  readonly sheddingShare: number;
  /** Sets the latest guess up to be played out. */
  take(isShedding: boolean): void;
  /** Plays it out from one of the options. */
  playOut(option: number): Playout;
  /** Each option's rating by the policy, as the logarithm of its odds. Absent where the policy does not suit. */
  ratings?(): number[];
}

/** A team's score less the mean of the others', or the other way round where points count against. */
export function leadOf({ rules, seat }: View, scores: readonly number[]): number {
  const own = scores[seat % scores.length] ?? 0;
  const lead = own - (scores.reduce((sum, score) => sum + score, 0) - own) / (scores.length - 1);
  return rules.score.against ? -lead : lead;
}
