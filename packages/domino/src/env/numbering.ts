import type { LegalAction } from "../match/actions.js";
import { BUILT_IN } from "../rules/built-in-choices.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { Face } from "../tiles/faces.js";
import type { Tile } from "../tiles/tile.js";

const KINDS = { plain: 0, double: 1, spinner: 2, arm: 3 } as const;

/**
 * A fixed number for every action that some rules can offer. A play's is
 * `(tile × heads + head) × places + place`. Discards follow by tile, and `keep` is last.
 */
export class Numbering {
  /** How many numbers there are. */
  readonly count: number;
  /** How many owners a face can have: with trains, each seat and nobody. */
  readonly owners: number;
  /** By its `key`, each tile's place in the set. */
  private readonly tiles: Int32Array;
  private readonly base: number;
  private readonly players: number;
  private readonly heads: number;
  /** How many values of face one head can fit, and how many kinds of face there are. */
  private readonly values: number;
  private readonly kinds: number;
  /** Where old faces close, their order matters, so a place is just a face's index. */
  private readonly byIndex: boolean;
  /** How many different faces one head can go on. */
  private readonly places: number;
  private readonly plays: number;

  constructor({ rules, tiles, fits, spinners, play }: Ruleset, players: number) {
    this.base = rules.set.highest + 1;
    this.tiles = new Int32Array(this.base ** rules.set.heads);
    for (const [number, tile] of tiles.entries()) this.tiles[this.key(tile)] = number;
    this.players = players;
    this.heads = rules.set.heads;
    this.values = fits === BUILT_IN.matcher.equal ? 1 : rules.set.highest + 1;
    const lastKind = spinners !== BUILT_IN.spinners.none ? "arm" : play ? "double" : "plain";
    this.kinds = KINDS[lastKind] + 1;
    this.owners = rules.centre?.trains ? players + 1 : 1;
    this.byIndex = rules.table.faces !== null;
    this.places = rules.table.faces ?? this.values * this.kinds * this.owners;
    this.plays = tiles.length * this.heads * this.places;
    this.count = this.plays + (rules.redeal || rules.exchange ? tiles.length + 1 : 0);
  }

  /** The place in the set of a tile that the engine dealt. */
  tileNumber(tile: Tile): number {
    return this.tiles[this.key(tile)] ?? 0;
  }

  /** Whose train a face ends, counted in seats from this one. Nobody's is last. */
  ownerOf({ owner }: Face, seat: number): number {
    if (owner === undefined) return 0;
    return owner === null ? this.players : (owner - seat + this.players) % this.players;
  }

  /** The number of an action that is legal for a seat, on a table with these faces. */
  numberOf(action: LegalAction, faces: readonly Face[], seat: number): number {
    if (action.type === "discard") return this.plays + this.tileNumber(action.tile);
    if (action.type !== "play") return this.count - 1;
    const { tile, head, index } = action;
    const first = (this.tileNumber(tile) * this.heads + tile.indexOf(head)) * this.places;
    if (index === null || this.places === 1) return first;
    if (this.byIndex) return first + index;
    const face = faces[index] as Face;
    const value = this.values === 1 ? 0 : face.value;
    return first + (value * this.kinds + KINDS[face.kind]) * this.owners + this.ownerOf(face, seat);
  }

  // A tile's heads, read as the digits of one number.
  private key(tile: Tile): number {
    let key = 0;
    for (let place = 0; place < tile.length; place++) key = key * this.base + (tile[place] ?? 0);
    return key;
  }
}
