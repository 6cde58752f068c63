import type { Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import { stockOf } from "../match/deal.js";
import { fitsAny } from "../match/plays.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import { type Tile, tileName } from "../tiles/tile.js";
import { recallGaps } from "./memory.js";

const ATTEMPTS = 200;
const DEALS_TO_ESTIMATE = 16;

/** Whether a holder may have a tile, by what is known besides the view. The boneyard is the number of seats. */
export type MayHold = (holder: number, tile: Tile) => boolean;

/**
 * Deals the tiles that a seat cannot see, in ways that fit the passes that it has seen. If the view has
 * fewer of the seat's own tiles than it holds, the rest of those are dealt too.
 */
export class Dealer {
  /** The unseen tiles. Those with the fewest possible holders come first. */
  readonly hidden: readonly Tile[];
  /** Who got each of them in the last deal: a seat, or the number of seats for the boneyard. */
  readonly holders: Int32Array;
  /** Those who have unseen tiles, in the order of play, so that no deal depends on how the seats are numbered. */
  private readonly takers: Int32Array;
  /** By tile, a mask of the takers who may hold it. */
  private readonly allowed: Int32Array;
  /** By taker, how many unseen tiles it has, and how many it still needs in this deal. */
  private readonly sizes: Int32Array;
  private readonly room: Int32Array;

  constructor(view: View, ruleset: Ruleset, mayHold: MayHold = () => true) {
    const known = new Set([...view.tiles, ...view.table.map(({ tile }) => tile)].map(tileName));
    const gaps = recallGaps(view);
    const sizes = [...view.counts, view.boneyard].map((count, holder) =>
      holder === view.seat ? count - view.tiles.length : count,
    );
    const takers = [...view.order, view.counts.length].filter((holder) => at(sizes, holder) > 0);
    const places = stockOf(ruleset, view.hand)
      .tiles.filter((tile) => !known.has(tileName(tile)))
      .map((tile) => ({
        tile,
        may: takers.flatMap((holder, taker) =>
          mayHold(holder, tile) && !fitsAny(ruleset, gaps[holder] ?? [], tile) ? taker : [],
        ),
      }))
      .sort((one, other) => one.may.length - other.may.length);
    this.hidden = places.map(({ tile }) => tile);
    this.allowed = Int32Array.from(places, ({ may }) =>
      may.reduce((mask, taker) => mask | (1 << taker), 0),
    );
    this.holders = new Int32Array(places.length);
    this.takers = Int32Array.from(takers);
    this.sizes = Int32Array.from(takers, (holder) => at(sizes, holder));
    this.room = this.sizes.slice();
  }

  /** Deals anew, and returns a weight that corrects for some deals coming up more often than others. */
  deal(random: Random): number {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const weight = this.attempt(random);
      if (weight > 0) return weight;
    }
    // Under unusual rules, a seat may hold a tile that it passed on. Let anyone hold anything.
    this.allowed.fill(-1);
    return this.attempt(random);
  }

  /** Roughly how many deals fit. A deal's weight is, on average, the share of all deals that do. */
  estimateDeals(random: Random): number {
    let deals = 0;
    for (let deal = 0; deal < DEALS_TO_ESTIMATE; deal++) deals += this.deal(random);
    let dealt = 0;
    for (const size of this.sizes) for (let held = 1; held <= size; held++) deals *= ++dealt / held;
    return deals / DEALS_TO_ESTIMATE;
  }

  /** Makes every deal that fits, once each, and calls a function after each. */
  dealEach(visit: () => void): void {
    const { room, holders, takers, allowed } = this;
    const give = (index: number): void => {
      if (index === holders.length) visit();
      for (let taker = 0; taker < room.length; taker++) {
        if (room[taker] === 0 || (((allowed[index] ?? 0) >> taker) & 1) === 0) continue;
        holders[index] = takers[taker] ?? 0;
        room[taker] = (room[taker] ?? 0) - 1;
        give(index + 1);
        room[taker] = (room[taker] ?? 0) + 1;
      }
    };
    room.set(this.sizes);
    give(0);
  }

  /** Whether the holders of two hidden tiles are different, and each may hold the other's. */
  maySwap(one: number, other: number): boolean {
    const mayTake = (tile: number, from: number): boolean =>
      (((this.allowed[tile] ?? 0) >> this.takers.indexOf(this.holders[from] ?? 0)) & 1) === 1;
    return this.holders[one] !== this.holders[other] && mayTake(one, other) && mayTake(other, one);
  }

  /** Swaps the holders of two hidden tiles. */
  swap(one: number, other: number): void {
    const holder = this.holders[one] ?? 0;
    this.holders[one] = this.holders[other] ?? 0;
    this.holders[other] = holder;
  }

  // Gives each tile to a free place, at random, among those who may hold it. Returns 0 at a dead end.
  private attempt(random: Random): number {
    const { room, sizes, holders } = this;
    for (let taker = 0; taker < room.length; taker++) room[taker] = sizes[taker] ?? 0;
    let weight = 1;
    for (let index = 0; index < holders.length; index++) {
      const allowed = this.allowed[index] ?? 0;
      // `& -bit` keeps a number if the bit is 1, and makes it 0 otherwise, with no branch.
      let open = 0;
      for (let taker = 0; taker < room.length; taker++) {
        open += (room[taker] ?? 0) & -((allowed >> taker) & 1);
      }
      if (open === 0) return 0;
      weight *= open / (holders.length - index);
      // Find whose place was drawn. `rest >> 31` is -1 once it has been passed, which stops the count.
      let taker = 0;
      for (let other = 0, rest = random.below(open); other < room.length; other++) {
        rest -= (room[other] ?? 0) & -((allowed >> other) & 1);
        taker += 1 + (rest >> 31);
      }
      holders[index] = this.takers[taker] ?? 0;
      room[taker] = (room[taker] ?? 0) - 1;
    }
    return weight;
  }
}
