import type { Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type { LegalAction } from "../actions.js";
import { NONE, ON_NEWER, ROW } from "../line/layout.js";
import { Line, moveOf } from "../line/line.js";
import { Policy } from "../line/policy.js";
import { WEIGHTS } from "../line/weights.js";
import type { Ruleset } from "../ruleset.js";
import type { Tile } from "../tile.js";
import type { View } from "../view.js";
import { Dealer } from "./dealer.js";
import type { Guesses, Style } from "./ratings.js";

const PASS = -1;
// How closely others are taken to follow the policy, and how often to ignore it.
const TRUST = { partner: 0.6, opponent: 0.4 };
const WHIM = 0.1;
// Many people just lay their heaviest tile. Opponents are taken for such as far as their moves fit.
const SHEDDING = { share: 0.25, whim: 0.05 };

/** Guesses in the packed form. A purposeful one weighs as much as it explains the moves so far. */
export class LineGuesses implements Guesses {
  private readonly view: View;
  private readonly random: Random;
  private readonly style: Style;
  private readonly dealer: Dealer;
  private readonly line: Line;
  private readonly policy: Policy;
  /** By seat, the tiles that it has laid and then, for the viewer, those that it holds. */
  private readonly known: Tile[][];
  private readonly turns: number[] = [];
  private readonly options: readonly number[];
  private readonly filled = new Int32Array(ROW);
  private readonly position = new Int32Array(ROW);
  private readonly shown = new Int32Array(ROW);
  /** A bit for each seat. */
  private readonly opponents: number;
  private shedders = 0;

  constructor(
    view: View,
    legal: readonly LegalAction[],
    random: Random,
    ruleset: Ruleset,
    style: Style,
  ) {
    this.view = view;
    this.random = random;
    this.style = style;
    this.dealer = new Dealer(view, ruleset);
    this.line = new Line(ruleset, view.order);
    this.policy = new Policy(this.line, ruleset, new Int32Array(WEIGHTS));
    this.opponents = view.order
      .filter((seat) => (seat - view.seat) % view.teams.length !== 0)
      .reduce((mask, seat) => mask | (1 << seat), 0);
    this.known = view.players.map((): Tile[] => []);
    let ends: number[] = [];
    for (const seen of view.history) {
      if (seen.type === "pass") this.turns.push(PASS);
      if (seen.type !== "play") continue;
      // Of two equal faces the policy lists only the older.
      const side = seen.index === 1 && ends[0] !== ends[1] ? ON_NEWER : 0;
      this.turns.push(at(this.known, seen.seat).push(seen.tile) - 1 + side);
      ends = seen.faces.map(({ value }) => value);
    }
    const own = at(this.known, view.seat);
    const laid = own.length;
    own.push(...view.tiles);
    this.options = legal.map((action) => laid + moveOf(view.tiles, action));
  }

  next(): number {
    const { line, dealer, filled, known } = this;
    const weight = dealer.deal(this.random);
    for (let seat = 0; seat < line.players; seat++) {
      line.fill(seat, known[seat] as Tile[]);
      filled[seat] = (known[seat] as Tile[]).length;
    }
    for (let index = 0; index < dealer.holders.length; index++) {
      const seat = dealer.holders[index] ?? 0;
      if (seat === line.players) continue;
      const tile = dealer.hidden[index] as Tile;
      line.give(seat, filled[seat] ?? 0, tile[0] ?? 0, tile[1] ?? 0);
      filled[seat] = (filled[seat] ?? 0) + 1;
    }
    const likelihood = this.retrace();
    line.remember(this.position);
    this.policy.remember(this.shown);
    return weight * likelihood;
  }

  playOut(option: number): number {
    const { line, policy, style } = this;
    const { seat } = this.view;
    line.recall(this.position);
    policy.recall(this.shown);
    let out = seat;
    if (!policy.play(this.options[option] ?? 0)) {
      out = style.purposeful ? policy.playOut(this.shedders) : line.playAtRandom(this.random);
    }
    const gain = line.settle(out) + style.winBonus;
    if (line.winner === NONE) return 0;
    return line.winner === seat % line.teams ? gain : -gain / (line.teams - 1);
  }

  // Plays the hand so far with the guessed tiles, and returns the odds of the others' choices.
  private retrace(): number {
    const { line, policy, view } = this;
    let partners = 1;
    let thoughtful = 1 - SHEDDING.share;
    let shedding = SHEDDING.share;
    policy.restart(view.order[0] ?? 0);
    for (const move of this.turns) {
      if (move === PASS) {
        policy.pass();
        continue;
      }
      const tells = this.style.purposeful && line.seat !== view.seat && this.wasFree();
      const count = tells ? policy.list() : 0;
      if (count > 1 && ((this.opponents >> line.seat) & 1) === 1) {
        thoughtful *= this.oddsOf(move, count, TRUST.opponent);
        shedding *= this.oddsOfShedding(move, count);
      } else if (count > 1) partners *= this.oddsOf(move, count, TRUST.partner);
      policy.play(move);
    }
    const either = thoughtful + shedding;
    const sheds = this.style.purposeful && either * this.random.below(1024) < shedding * 1024;
    this.shedders = sheds ? this.opponents : 0;
    return partners * either;
  }

  // An opening that the rules dictate says nothing of the player's taste.
  private wasFree(): boolean {
    const { first, later } = this.view.rules.seats;
    return this.line.older !== NONE || (this.view.hand === 1 ? first : later).tile === "any";
  }

  private oddsOf(move: number, count: number, trust: number): number {
    const { policy } = this;
    let chosen = 0;
    let total = 0;
    for (let index = 0; index < count; index++) {
      const odds = exponential((trust / 100) * (policy.ratings[index] ?? 0));
      total += odds;
      if (policy.moves[index] === move) chosen = odds;
    }
    return ((1 - WHIM) * chosen) / total + WHIM / count;
  }

  private oddsOfShedding(move: number, count: number): number {
    const { policy } = this;
    const pips = policy.pipsOf(move);
    let equals = 0;
    for (let index = 0; index < count; index++) {
      const other = policy.pipsOf(policy.moves[index] ?? 0);
      if (other > pips) return SHEDDING.whim / count;
      if (other === pips) equals++;
    }
    return (1 - SHEDDING.whim) / equals + SHEDDING.whim / count;
  }
}

// Near enough to Math.exp, whose last digit differs between runtimes and so could change a move.
function exponential(power: number): number {
  let result = 1 + power / 256;
  for (let squarings = 0; squarings < 8; squarings++) result *= result;
  return result;
}
