import type { BotOf } from "@tartaria/core";
import { at, countIn } from "@tartaria/core/engine";
import type { Action } from "../actions.js";
import type { Character } from "../character.js";
import type { Event } from "../events.js";
import type { Match } from "../match.js";
import type { Rules } from "../rules.js";
import { countEvents } from "../simulate.js";
import { Counter, type RaceTally } from "../tally.js";
import type { View } from "../view.js";

/** How often something was open to a bot, and how often it was chosen. */
export interface Usage {
  /** The turns at which it was legal. */
  readonly offered: number;
  /** Those at which it was chosen. */
  readonly taken: number;
}

/** How the matches of a contest were played. */
export interface PlayTally {
  /** The matches won by the player who chose first: the first drafter, or else the first starter. */
  readonly firstWins: number;
  /** By the number of turns that a player had in a match, how many players had it. */
  readonly decisions: readonly number[];
  /** A's use of `parry`, of `take` where it could have parried, and of each ability of the rules. */
  readonly usage: Readonly<Record<string, Usage>>;
  /** By race, the rounds against other races that ended in a death. */
  readonly races: Readonly<Record<string, RaceTally>>;
}

/** Keeps a {@link PlayTally}, one match after another. */
export class Ledger {
  private readonly races: string[];
  private readonly counter: Counter;
  private readonly usage = new Map<string, { offered: number; taken: number }>();
  private readonly decisions: number[] = [];
  private firstWins = 0;
  /** The seat that chose at each turn of the match in progress. */
  private turns: number[] = [];

  constructor({ races, blows }: Rules) {
    this.races = Object.keys(races);
    this.counter = new Counter(this.races);
    const abilities = Object.values(races).flatMap(({ ability }) => ability ?? []);
    const choices = blows === "dealt" ? ["parry", "take", ...abilities] : [];
    for (const choice of choices) this.usage.set(choice, { offered: 0, taken: 0 });
  }

  /** The same bot, with its turns counted, and its choices too if `closely`. */
  watch(bot: BotOf<Match>, closely: boolean): BotOf<Match> {
    return (view, legal, random, seat) => {
      this.turns.push(seat);
      const count = (action: Action): Action => {
        if (closely) this.countChoice(view, legal, action);
        return action;
      };
      const answer = bot(view, legal, random, seat);
      return answer instanceof Promise ? answer.then(count) : count(answer);
    };
  }

  /** Counts a match that has ended. */
  close(events: readonly Event[], characters: readonly Character[]): void {
    const races = characters.map(({ race }) => this.races.indexOf(race));
    countEvents(events, races, this.counter);
    const last = events.at(-1);
    if (last?.type === "match-ended" && last.winner === this.turns[0]) this.firstWins++;
    for (const seat of [0, 1]) {
      countIn(this.decisions, this.turns.filter((turn) => turn === seat).length);
    }
    this.turns = [];
  }

  tally(): PlayTally {
    const { firstWins, decisions } = this;
    const usage = Object.fromEntries(this.usage);
    return { firstWins, decisions, usage, races: this.counter.tally().races };
  }

  private countChoice(
    { seat, players, fight }: View,
    legal: readonly Action[],
    made: Action,
  ): void {
    const count = (name: string, type: Action["type"]): void => {
      const usage = this.usage.get(name);
      if (!usage) return;
      usage.offered++;
      if (made?.type === type) usage.taken++;
    };
    if (legal.some(({ type }) => type === "parry")) {
      count("parry", "parry");
      count("take", "take");
    }
    if (legal.some(({ type }) => type === "ability")) {
      const card = at(players, seat).cards.find(({ id }) => id === fight?.cards[seat]);
      count(card?.ability ?? "", "ability");
    }
  }
}
