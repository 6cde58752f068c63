import { Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import { type Character, STATS } from "../character.js";
import { daysInMonth } from "../dates.js";
import { nameStyle } from "../names.js";
import type { Rules } from "../rules.js";

/** What the generator draws from for one race. Names and nicknames are numbers, equal for equal text. */
interface Stock {
  readonly starts: number;
  readonly ends: number;
  readonly names: Int32Array;
  readonly nicknames: Int32Array;
  readonly firstYear: number;
  readonly years: number;
}

/** A match's cards as numbers: those of a roster, or just what the generator would draw. */
export class PackedCards {
  /** By card, its race's place among the rules'. */
  readonly races: Int32Array;
  /** By card, and then in the order of `STATS`: how far each is above its least. */
  readonly stats: Int32Array;
  readonly leasts: Int32Array;
  private readonly isRoster: boolean;
  private readonly stocks: readonly Stock[];
  private readonly spans: Int32Array;
  /** By name, the last deal that used it. */
  private readonly taken: Float64Array;
  private readonly streams: (game: number) => Random;

  constructor(rules: Rules, seed: string, roster: readonly Character[] | undefined) {
    const keys = Object.keys(rules.races);
    this.isRoster = roster !== undefined;
    this.races = new Int32Array(2 * rules.cardsPerPlayer);
    this.stats = new Int32Array(this.races.length * STATS.length);
    this.races.set(roster?.map(({ race }) => keys.indexOf(race)) ?? []);
    this.stats.set(roster?.flatMap((character) => STATS.map((stat) => character[stat])) ?? []);
    this.leasts = Int32Array.from(STATS, (stat) => (roster ? 0 : rules.generator[stat][0]));
    this.spans = this.leasts.map((least, stat) => rules.generator[at(STATS, stat)][1] - least + 1);

    const numbers = new Map<string, number>();
    const numberOf = (name: string): number => {
      if (!numbers.has(name)) numbers.set(name, numbers.size);
      return numbers.get(name) ?? 0;
    };
    this.stocks = Object.entries(rules.races).map(([race, { born }]) => {
      const { starts, ends, nicknames } = nameStyle(race);
      const names = starts.flatMap((start) => ends.map((end) => start + end));
      return {
        starts: starts.length,
        ends: ends.length,
        names: Int32Array.from(names, numberOf),
        nicknames: Int32Array.from(nicknames, numberOf),
        firstYear: born[0],
        years: born[1] - born[0] + 1,
      };
    });
    this.taken = new Float64Array(numbers.size).fill(-1);
    this.streams = Random.series(seed, "combat characters");
  }

  /** Makes the cards of a game. Games must come in rising order. */
  deal(game: number): void {
    if (this.isRoster) return;
    const random = this.streams(game);
    for (let card = 0; card < this.races.length; card++) {
      const race = random.below(this.stocks.length);
      this.races[card] = race;
      this.passOverLife(this.stocks[race] as Stock, game, random);
      random.belowEach(this.spans, this.stats, card * STATS.length);
    }
  }

  // A name and a birth date change no fight, but they come first in the stream.
  private passOverLife(stock: Stock, game: number, random: Random): void {
    const { taken } = this;
    let name: number;
    do name = stock.names[random.below(stock.starts) * stock.ends + random.below(stock.ends)] ?? 0;
    while (taken[name] === game);
    taken[name] = game;
    do name = stock.nicknames[random.below(stock.nicknames.length)] ?? 0;
    while (taken[name] === game);
    taken[name] = game;
    const year = stock.firstYear + random.below(stock.years);
    random.below(daysInMonth(year, 1 + random.below(12)));
  }
}
