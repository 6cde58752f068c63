/** A tile's heads, lowest first. An action may give them in any order. */
export type Tile = readonly number[];

/** The sum of a tile's heads. */
export function pips(tile: Tile): number {
  let sum = 0;
  for (const head of tile) sum += head;
  return sum;
}

/** Whether all of a tile's heads are equal. */
export function isDouble(tile: Tile): boolean {
  for (let place = 1; place < tile.length; place++) if (tile[place] !== tile[0]) return false;
  return true;
}

/** A tile as people write it, such as `[2|3]`. */
export function tileName(tile: Tile): string {
  return `[${tile.join("|")}]`;
}

/** Whether two tiles have the same heads, in any order. */
export function sameTile(one: Tile, other: Tile): boolean {
  return one === other || (pips(one) === pips(other) && tileKey(one) === tileKey(other));
}

/** A text that is the same for one tile with its heads in any order, or "" for what is no tile. */
export function tileKey(tile: unknown): string {
  if (!Array.isArray(tile) || tile.length > 4 || !tile.every(Number.isInteger)) return "";
  return tileName(tile.toSorted((one, other) => one - other));
}

/** The tile of a list that an unchecked value names. */
export function findTile(tiles: readonly Tile[], named: unknown): Tile | undefined {
  const key = tileKey(named);
  return tiles.find((tile) => tileName(tile) === key);
}

/** The highest double, else the heaviest tile; of two as heavy, the one with the higher head. */
export function highestTile(tiles: readonly Tile[]): Tile | undefined {
  let best: Tile | undefined;
  let top = -1;
  for (const tile of tiles) {
    const rank = rankOf(tile);
    if (rank > top) best = tile;
    top = Math.max(top, rank);
  }
  return best;
}

/** The lowest double, else the lightest tile; of two as light, the one with the lower head. */
export function lowestTile(tiles: readonly Tile[]): Tile | undefined {
  const rank = (tile: Tile): number =>
    tile.reduce((sum, head) => sum * 32 + head, pips(tile) + (isDouble(tile) ? 0 : 100));
  return tiles.toSorted((one, other) => rank(one) - rank(other))[0];
}

/** A number that is greater for a tile that {@link highestTile} prefers. */
export function rankOf(tile: Tile): number {
  let rank = pips(tile) + (isDouble(tile) ? 100 : 0);
  for (let head = tile.length - 1; head >= 0; head--) rank = rank * 32 + (tile[head] ?? 0);
  return rank;
}

/** How many tiles a set has with its doubles: the ways to choose its heads, repeats allowed. */
export function countTiles(highest: number, heads: number): number {
  let count = 1;
  for (let head = 1; head <= heads; head++) count = (count * (highest + head)) / head;
  return count;
}

/** Every tile of a set, in order. */
export function allTiles(highest: number, heads: number): Tile[] {
  const tiles: Tile[] = [];
  const next = [0, 0, 0, 0].slice(0, heads);
  for (;;) {
    tiles.push(next.slice());
    let place = heads - 1;
    while (next[place] === highest) place--;
    if (place < 0) return tiles;
    const value = (next[place] ?? 0) + 1;
    for (; place < heads; place++) next[place] = value;
  }
}
