// What the others' moves say about their tiles, in the packed form. A seat's moves depend on no hand but
// its own, so each hand that is guessed for it is read once, however many deals it is a part of.
import { at } from "@tartaria/core/engine";
import { ON_NEWER, ROW } from "../packed/constants.js";
import type { Policy } from "../packed/policy.js";
import { openerOf, type Ruleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import { pips, sameTile, type Tile } from "../tiles/tile.js";
import type { Dealer } from "./dealer.js";
import { exponential } from "./exponential.js";
import type { Style } from "./guesses.js";

/** A hand's key is a number with a bit for each hidden tile, and a number has this many bits. */
const MOST_KEYED = 53;
const MOST_REMEMBERED = 100_000;

/** The line and the policy, as they stood at some turn. */
class Moment {
  private readonly position = new Int32Array(ROW);
  private readonly shown = new Int32Array(ROW);

  constructor(policy: Policy) {
    policy.line.remember(this.position);
    policy.remember(this.shown);
  }

  restore(policy: Policy): void {
    policy.line.recall(this.position);
    policy.recall(this.shown);
  }
}

/** The chance of a seat's moves, if it follows the policy and if it sheds. */
interface Reading {
  readonly thoughtful: number;
  readonly shedding: number;
}

interface Player {
  readonly seat: number;
  readonly isOpponent: boolean;
  /** The tiles that it has laid and then, for the viewer, those that it holds. They take its first slots. */
  readonly known: Tile[];
  /** The moves that it chose. */
  readonly choices: { readonly before: Moment; readonly move: number }[];
  readonly readings: Map<number, Reading>;
}

/** Puts a dealer's guesses on a line, and tells how well each explains the moves so far. */
export class LineReader {
  /** After `read`: the chance that the opponents are shedding. */
  sheddingShare = 0;
  private readonly dealer: Dealer;
  private readonly policy: Policy;
  private readonly style: Style;
  /** In the order of play. */
  private readonly players: readonly Player[];
  private readonly now: Moment;
  /** By holder, the key of its hand in the guess that is being read. */
  private readonly keys: Float64Array;

  constructor(view: View, ruleset: Ruleset, dealer: Dealer, policy: Policy, style: Style) {
    this.dealer = dealer;
    this.policy = policy;
    this.style = style;
    this.keys = new Float64Array(view.order.length + 1);
    this.players = view.order.map((seat) => ({
      seat,
      isOpponent: (seat - view.seat) % view.teams.length !== 0,
      known: [
        ...view.table.flatMap((play) => (play.seat === seat ? [play.tile] : [])),
        ...(seat === view.seat ? view.tiles : []),
      ],
      choices: [],
      readings: new Map(),
    }));
    this.retrace(view, ruleset);
    this.now = new Moment(policy);
  }

  /** The chance of the others' moves so far, under the dealer's latest guess. */
  read(): number {
    const { keys, style } = this;
    const { holders } = this.dealer;
    for (let holder = 0; holder < keys.length; holder++) keys[holder] = 0;
    for (let index = 0, bit = 1; index < holders.length; index++, bit *= 2) {
      const holder = holders[index] ?? 0;
      keys[holder] = (keys[holder] ?? 0) + bit;
    }
    let partners = 1;
    let thoughtful = 1 - style.sheddingShare;
    let shedding = style.sheddingShare;
    for (const player of this.players) {
      if (player.choices.length === 0) continue;
      const key = keys[player.seat] ?? 0;
      let reading = player.readings.get(key);
      if (!reading) {
        reading = this.readHand(player);
        if (player.readings.size === MOST_REMEMBERED) player.readings.clear();
        if (holders.length <= MOST_KEYED) player.readings.set(key, reading);
      }
      if (player.isOpponent) {
        thoughtful *= reading.thoughtful;
        shedding *= reading.shedding;
      } else partners *= reading.thoughtful;
    }
    this.sheddingShare = shedding / (thoughtful + shedding);
    return partners * (thoughtful + shedding);
  }

  /** Gives every seat its tiles in the dealer's latest guess. */
  fillAll(): void {
    for (const player of this.players) this.fill(player);
  }

  /** Puts the table back as it stands in the view. */
  rewind(): void {
    this.now.restore(this.policy);
  }

  private fill({ seat, known }: Player): void {
    const { line } = this.policy;
    const { holders, hidden } = this.dealer;
    line.fill(seat, known);
    for (let index = 0, slot = known.length; index < holders.length; index++) {
      if (holders[index] !== seat) continue;
      const tile = hidden[index] as Tile;
      line.give(seat, slot++, tile[0] ?? 0, tile[1] ?? 0);
    }
    this.policy.noteDoubles(seat);
  }

  // Plays the hand so far. Only the tiles laid matter to that, so the other slots can stay empty.
  private retrace(view: View, ruleset: Ruleset): void {
    const { policy } = this;
    const { line } = policy;
    for (const { seat, known } of this.players) {
      line.fill(seat, known);
      const laid = view.table.filter((play) => play.seat === seat).length;
      line.held[seat] = (1 << (laid + at(view.counts, seat))) - 1;
    }
    policy.restart(at(view.order, 0));
    for (const seen of view.history) {
      if (seen.type === "pass") policy.pass();
      if (seen.type !== "play") continue;
      const player = at(this.players, view.order.indexOf(seen.seat));
      // Of two equal faces the policy lists only the older.
      const side = seen.index === 1 && line.older !== line.newer ? ON_NEWER : 0;
      const move = player.known.findIndex((tile) => sameTile(tile, seen.tile)) + side;
      const isTelling = seen.face !== null || isFreeOpening(view, ruleset, seen.tile);
      if (this.style.purposeful && seen.seat !== view.seat && isTelling) {
        player.choices.push({ before: new Moment(policy), move });
      }
      policy.play(move);
    }
  }

  private readHand(player: Player): Reading {
    const { policy, style } = this;
    const trust = player.isOpponent ? style.opponentTrust : style.partnerTrust;
    let [thoughtful, shedding] = [1, 1];
    this.fill(player);
    for (const { before, move } of player.choices) {
      before.restore(policy);
      const count = policy.list();
      if (count < 2) continue;
      thoughtful *= this.oddsOf(move, count, trust);
      shedding *= this.oddsOfShedding(move, count);
    }
    return { thoughtful, shedding };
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
    const laid = policy.pipsOf(move);
    let equals = 0;
    for (let index = 0; index < count; index++) {
      const other = policy.pipsOf(policy.moves[index] ?? 0);
      if (other > laid) return whim / count;
      if (other === laid) equals++;
    }
    return (1 - whim) / equals + whim / count;
  }
}

// An opening that the rules dictate is no evidence. The highest double is never taken for a choice, since
// a typed hand does not say whether it was a first hand, in which that tile must open.
function isFreeOpening({ rules, hand, opening }: View, ruleset: Ruleset, tile: Tile): boolean {
  const isAllowed = openerOf(ruleset, hand, opening).tiles(ruleset.tiles);
  return isAllowed.length === ruleset.tiles.length && pips(tile) < 2 * rules.set.highest;
}
