import { type Rate, rateOf } from "@tartaria/core";
import { countIn } from "@tartaria/core/engine";

/** How a race fared in the rounds that ended in a death, against other races. */
export interface RaceTally {
  /** The rounds in which it killed. */
  readonly won: number;
  /** Those in which it died. */
  readonly lost: number;
}

/** The counts of some matches of a run. `mergeTallies` adds two together. */
export interface Tally {
  /** How many were played. */
  readonly matches: number;
  /** Their rounds. */
  readonly rounds: number;
  /** The rounds with no death. */
  readonly drawnRounds: number;
  /** Their attacks, dodged ones too. */
  readonly attacks: number;
  /** The matches that each player won. */
  readonly wins: readonly [number, number];
  /** The matches won by the player who started the first round. */
  readonly starterWins: number;
  /** By the key of each race. */
  readonly races: Readonly<Record<string, RaceTally>>;
  /** By the number of rounds, how many matches had it. */
  readonly lengths: readonly number[];
}

/** A {@link Tally}, and its counts as shares. */
export interface Summary extends Tally {
  /** Each with its 95% interval. A race's is of its decided rounds, and the others of matches. */
  readonly rates: {
    readonly players: readonly Rate[];
    readonly starter: Rate;
    readonly races: Readonly<Record<string, Rate>>;
  };
}

/** Adds rates and their intervals to a tally. */
export function summarize(tally: Tally): Summary {
  const races = Object.entries(tally.races).map(([race, { won, lost }]) => [
    race,
    rateOf(won, won + lost),
  ]);
  const rates = {
    players: tally.wins.map((wins) => rateOf(wins, tally.matches)),
    starter: rateOf(tally.starterWins, tally.matches),
    races: Object.fromEntries(races),
  };
  return { ...tally, rates };
}

/** Keeps the counts of a run. A race is known here by its place among the rules'. */
export class Counter {
  private readonly races: readonly string[];
  /** By the killer's race, and then the victim's. */
  private readonly kills: Float64Array;
  /** By the winner, and then the first starter. */
  private readonly wins = new Float64Array(4);
  private readonly lengths: number[] = [];
  private attacks = 0;

  constructor(races: readonly string[]) {
    this.races = races;
    this.kills = new Float64Array(races.length ** 2);
  }

  kill(killer: number, victim: number): void {
    const place = killer * this.races.length + victim;
    this.kills[place] = (this.kills[place] ?? 0) + 1;
  }

  match(winner: number, starter: number, rounds: number, attacks: number): void {
    this.wins[2 * winner + starter] = (this.wins[2 * winner + starter] ?? 0) + 1;
    this.attacks += attacks;
    countIn(this.lengths, rounds);
  }

  tally(): Tally {
    const { races, kills, attacks, lengths } = this;
    const [firstLeading = 0, firstFollowing = 0, secondFollowing = 0, secondLeading = 0] =
      this.wins;
    const wins = [firstLeading + firstFollowing, secondFollowing + secondLeading] as const;
    const rounds = lengths.reduce((sum, count, length) => sum + count * length, 0);
    const fared = races.map((key, race) => {
      const others = [...races.keys()].filter((other) => other !== race);
      const total = (place: (other: number) => number): number =>
        others.reduce((sum, other) => sum + (kills[place(other)] ?? 0), 0);
      const won = total((other) => race * races.length + other);
      return [key, { won, lost: total((other) => other * races.length + race) }];
    });
    return {
      matches: wins[0] + wins[1],
      rounds,
      drawnRounds: rounds - kills.reduce((sum, count) => sum + count, 0),
      attacks,
      wins,
      starterWins: firstLeading + secondLeading,
      races: Object.fromEntries(fared),
      lengths,
    };
  }
}
