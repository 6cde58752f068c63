import type { Area, View } from "@tartaria/adventure";
import { listTrapTiles, type TrapTile } from "@tartaria/adventure/front-end";
import { type Frame, type Painter, tileMiddle } from "./painter.js";
import type { Shot } from "./shot.js";
import { SIDE } from "./units.js";

/** The tiles of traps that show in a frame. */
export function trapTilesIn(frame: Frame, view: View, area: Area): TrapTile[] {
  const [x, y] = [Math.floor(frame.x / SIDE), Math.floor(frame.y / SIDE)];
  const [width, height] = [frame.width / SIDE + 1, frame.height / SIDE + 2];
  return listTrapTiles(view, area, { x, y, width, height });
}

/** The ground of each trap: cracked at rest, framed in red as it warns, and full of roots as it strikes. */
export function drawTraps(painter: Painter, { traps, sway }: Shot): void {
  for (const tile of traps) {
    const { x, y } = tileMiddle(tile);
    painter.figure(`trap-${tile.stage}`, sway / 7, x, y + SIDE / 2);
  }
}
