import type { Random } from "@tartaria/core";
import { stockOf } from "../match/deal.js";
import { fitsAny } from "../match/plays.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import { type Tile, tileName } from "../tiles/tile.js";
import { recallGaps } from "./memory.js";

const ATTEMPTS = 200;

/** Deals the tiles that a seat cannot see, in ways that fit the passes that it has seen. */
export class Dealer {
  /** The unseen tiles. Those with the fewest possible holders come first. */
  readonly hidden: readonly Tile[];
  /** Who got each of them in the last deal: a seat, or the number of seats for the boneyard. */
  readonly holders: Int32Array;
  /** By tile, a mask of those who may hold it. */
  private readonly allowed: Int32Array;
  /** By holder, how many unseen tiles it has, and how many it still needs in this deal. */
  private readonly sizes: Int32Array;
  private readonly room: Int32Array;

  constructor(view: View, ruleset: Ruleset) {
    const known = new Set([...view.tiles, ...view.table.map(({ tile }) => tile)].map(tileName));
    const gaps = [...recallGaps(view), []];
    const places = stockOf(ruleset, view.hand)
      .tiles.filter((tile) => !known.has(tileName(tile)))
      .map((tile) => ({
        tile,
        may: [...gaps.keys()].filter((holder) => !fitsAny(ruleset, gaps[holder] ?? [], tile)),
      }))
      .sort((one, other) => one.may.length - other.may.length);
    this.hidden = places.map(({ tile }) => tile);
    this.allowed = Int32Array.from(places, ({ may }) =>
      may.reduce((mask, holder) => mask | (1 << holder), 0),
    );
    this.holders = new Int32Array(places.length);
    this.sizes = Int32Array.from([...view.counts.with(view.seat, 0), view.boneyard]);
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

  // Gives each tile to a free place, at random, among those who may hold it. Returns 0 at a dead end.
  private attempt(random: Random): number {
    const { room, sizes, holders } = this;
    for (let holder = 0; holder < room.length; holder++) room[holder] = sizes[holder] ?? 0;
    let weight = 1;
    for (let index = 0; index < holders.length; index++) {
      const allowed = this.allowed[index] ?? 0;
      // `& -bit` keeps a number if the bit is 1, and makes it 0 otherwise, with no branch.
      let open = 0;
      for (let holder = 0; holder < room.length; holder++) {
        open += (room[holder] ?? 0) & -((allowed >> holder) & 1);
      }
      if (open === 0) return 0;
      weight *= open / (holders.length - index);
      // Find whose place was drawn. `rest >> 31` is -1 once it has been passed, which stops the count.
      let holder = 0;
      for (let other = 0, rest = random.below(open); other < room.length; other++) {
        rest -= (room[other] ?? 0) & -((allowed >> other) & 1);
        holder += 1 + (rest >> 31);
      }
      holders[index] = holder;
      room[holder] = (room[holder] ?? 0) - 1;
    }
    return weight;
  }
}
