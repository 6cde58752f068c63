import type { Bounds } from "./format.js";
import type { TileLayer } from "./layers.js";

/**
 * Moves a layer's tiles by its offset, to the nearest whole tile, and leaves the rest of the offset
 * to be drawn. The map keeps its size and its corner, which saves count from.
 */
export function applyOffset(
  layer: TileLayer,
  map: Bounds,
  [tileWidth, tileHeight]: readonly [number, number],
): TileLayer {
  const { width, height } = layer;
  const columns = Math.round(layer.offset[0] / tileWidth);
  const rows = Math.round(layer.offset[1] / tileHeight);
  if ((columns === 0 && rows === 0) || layer.gids.length === 0) return layer;
  // The layer's rectangle follows as far as it can stay in the map, and its tiles slide the rest.
  const x = Math.min(Math.max(layer.x + columns, map.x), map.x + map.width - width);
  const y = Math.min(Math.max(layer.y + rows, map.y), map.y + map.height - height);
  const [slideX, slideY] = [layer.x + columns - x, layer.y + rows - y];
  const gids = new Uint32Array(layer.gids.length);
  const flips = new Uint8Array(gids.length);
  let lost = 0;
  layer.gids.forEach((gid, from) => {
    if (!gid) return;
    const column = (from % width) + slideX;
    const row = Math.floor(from / width) + slideY;
    if (column >= 0 && row >= 0 && column < width && row < height) {
      gids[row * width + column] = gid;
      flips[row * width + column] = layer.flips[from] ?? 0;
    } else lost++;
  });
  const offset = [
    layer.offset[0] - columns * tileWidth,
    layer.offset[1] - rows * tileHeight,
  ] as const;
  return { ...layer, x, y, gids, flips, offset, lost };
}
