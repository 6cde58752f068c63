import type { Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type { LegalAction } from "../match/actions.js";
import { NONE, ON_NEWER, ROW } from "../packed/constants.js";
import { Line, moveOf } from "../packed/line.js";
import { Policy } from "../packed/policy.js";
import { WEIGHTS } from "../packed/weights.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import type { Tile } from "../tiles/tile.js";
import { Dealer } from "./dealer.js";
import { exponential } from "./exponential.js";
import type { Guesses, Style } from "./guesses.js";

const PASS = -1;
const LARGEST_SMALL_SET = 7;

/** Guesses in the packed form. In a purposeful style, one that explains the moves so far weighs more. */
export class LineGuesses implements Guesses {
  private readonly view: View;
  private readonly random: Random;
  private readonly style: Style;
  /** It holds the latest guess. */
  readonly dealer: Dealer;
  private readonly line: Line;
  readonly policy: Policy;
  /** By seat, the tiles that it has laid and then, for the viewer, those that it holds. */
  private readonly known: Tile[][];
  /** Every turn so far, as a move or `PASS`. */
  private readonly turns: number[] = [];
  private readonly options: readonly number[];
  /** By seat, how many of its slots the guess has filled. */
  private readonly filled = new Int32Array(ROW);
  /** The line and the policy as they stand now, from which each playout starts. */
  private readonly position = new Int32Array(ROW);
  private readonly shown = new Int32Array(ROW);
  /** Masks with a bit for each seat: the opponents, and those that this guess takes to be shedding. */
  private readonly opponents: number;
  private shedders = 0;

  constructor(
    view: View,
    legal: readonly LegalAction[],
    random: Random,
    ruleset: Ruleset,
    style: Style,
    Playing: typeof Policy = Policy,
  ) {
    this.view = view;
    this.random = random;
    this.style = style;
    this.dealer = new Dealer(view, ruleset);
    this.line = new Line(ruleset, view.order);
    this.policy = new Playing(this.line, ruleset, new Int32Array(weightsFor(ruleset, this.line)));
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
      const slots = at(this.known, seen.seat);
      this.turns.push(slots.length + side);
      slots.push(seen.tile);
      ends = seen.faces.map(({ value }) => value);
    }
    const own = at(this.known, view.seat);
    const laid = own.length;
    own.push(...view.tiles);
    this.options = legal.map((action) => laid + moveOf(view.tiles, action));
  }

  next(): number {
    return this.dealer.deal(this.random) * this.read();
  }

  /** Takes up the dealer's latest guess, and returns the chance of the others' moves so far under it. */
  read(): number {
    const { line, dealer, filled, known } = this;
    for (let seat = 0; seat < line.players; seat++) {
      line.fill(seat, known[seat] as Tile[]);
      filled[seat] = (known[seat] as Tile[]).length;
    }
    for (let index = 0; index < dealer.holders.length; index++) {
      const seat = dealer.holders[index] ?? 0;
      const isBoneyard = seat === line.players;
      if (isBoneyard) continue;
      const tile = dealer.hidden[index] as Tile;
      line.give(seat, filled[seat] ?? 0, tile[0] ?? 0, tile[1] ?? 0);
      filled[seat] = (filled[seat] ?? 0) + 1;
    }
    const likelihood = this.retrace();
    line.remember(this.position);
    this.policy.remember(this.shown);
    return likelihood;
  }

  ratings(): number[] {
    const { policy } = this;
    // A rating depends on no hidden tile, so any guess will do.
    this.next();
    const moves = policy.moves.subarray(0, policy.list());
    return this.options.map((move) => (policy.ratings[moves.indexOf(move)] ?? 0) / 100);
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

  winner(): number | null {
    return this.line.winner === NONE ? null : this.line.winner;
  }

  // Plays the hand so far with the guessed tiles, and returns the odds of the others' choices.
  private retrace(): number {
    const { line, policy, view, style } = this;
    let partners = 1;
    let thoughtful = 1 - style.sheddingShare;
    let shedding = style.sheddingShare;
    policy.restart(view.order[0] ?? 0);
    for (const move of this.turns) {
      if (move === PASS) {
        policy.pass();
        continue;
      }
      const isEvidence = this.style.purposeful && line.seat !== view.seat && this.wasFree();
      const count = isEvidence ? policy.list() : 0;
      if (count > 1 && ((this.opponents >> line.seat) & 1) === 1) {
        thoughtful *= this.oddsOf(move, count, style.opponentTrust);
        shedding *= this.oddsOfShedding(move, count);
      } else if (count > 1) partners *= this.oddsOf(move, count, style.partnerTrust);
      policy.play(move);
    }
    const either = thoughtful + shedding;
    const sheds = this.style.purposeful && either * this.random.below(1024) < shedding * 1024;
    this.shedders = sheds ? this.opponents : 0;
    return partners * either;
  }

  // Whether the mover had a free choice. An opening that the rules dictate is no evidence.
  private wasFree(): boolean {
    const { first, later } = this.view.rules.seats;
    return this.line.older !== NONE || (this.view.hand === 1 ? first : later).tile === "any";
  }

  // The chance that a player who follows the policy makes this move: a softmax of the ratings.
  private oddsOf(move: number, count: number, trust: number): number {
    const { policy } = this;
    let chosen = 0;
    let total = 0;
    for (let index = 0; index < count; index++) {
      const odds = exponential((trust / 100) * (policy.ratings[index] ?? 0));
      total += odds;
      if (policy.moves[index] === move) chosen = odds;
    }
    const { whim } = this.style;
    return ((1 - whim) * chosen) / total + whim / count;
  }

  // The chance that a player who lays their heaviest tile makes this move.
  private oddsOfShedding(move: number, count: number): number {
    const { policy } = this;
    const whim = this.style.sheddingWhim;
    const pips = policy.pipsOf(move);
    let equals = 0;
    for (let index = 0; index < count; index++) {
      const other = policy.pipsOf(policy.moves[index] ?? 0);
      if (other > pips) return whim / count;
      if (other === pips) equals++;
    }
    return (1 - whim) / equals + whim / count;
  }
}

// The weights that were tuned on the game most like this one.
function weightsFor({ rules }: Ruleset, { teams, players }: Line): readonly number[] {
  if (teams === players) return WEIGHTS.alone;
  return rules.set.highest > LARGEST_SMALL_SET ? WEIGHTS.largeSet : WEIGHTS.pairs;
}
