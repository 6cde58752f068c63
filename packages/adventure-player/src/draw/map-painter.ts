// Draws layers and tile objects as Tiled does, in the map's own pixels.

import type { Bounds, ImageLayer, TileLayer } from "@tartaria/adventure";
import { gidAt } from "@tartaria/adventure/front-end";
import type { Piece } from "./cutouts.js";
import type { Layer, MapArt, Placed } from "./map-art.js";
import type { Painter } from "./painter.js";
import { setSmoothing } from "./surface.js";
import type { Rhythm, Tile } from "./tiles.js";
import { SIDE } from "./units.js";

const FLIPPED = { horizontally: 8, vertically: 4, diagonally: 2 } as const;

/** Draws the parts of a map as they are at one time. */
export class MapPainter {
  /** The animations among what it has drawn. */
  readonly rhythms = new Set<Rhythm>();
  /** Whether it has drawn anything. */
  hasDrawn = false;
  private readonly painter: Painter;
  private readonly art: MapArt;
  private readonly milliseconds: number;

  constructor(painter: Painter, art: MapArt, milliseconds: number) {
    this.painter = painter;
    this.art = art;
    this.milliseconds = milliseconds;
  }

  /** All that some layers show within a rectangle of cells, counted from the map's corner. */
  layers(layers: readonly Layer[], cells: Bounds): void {
    const { tiled } = this.art.area;
    const [across, down] = tiled.tileSize;
    const room = {
      x: (tiled.x + cells.x) * across,
      y: (tiled.y + cells.y) * down,
      width: Math.min(cells.width, tiled.width - cells.x) * across,
      height: Math.min(cells.height, tiled.height - cells.y) * down,
    };
    this.inMapPixels((context) => {
      context.beginPath();
      context.rect(room.x, room.y, room.width, room.height);
      context.clip();
      for (const layer of layers) {
        context.globalAlpha = layer.opacity;
        if (layer.type === "tiles") this.tileLayer(layer, cells);
        else if (layer.type === "image") this.imageLayer(layer, room);
        else {
          for (const object of layer.objects) {
            const tile = mayTouch(object, room) && this.art.tiles.get(object.gid);
            if (tile) this.tileObject({ object, tint: layer.tint }, tile);
          }
        }
      }
    });
  }

  /** A tile in the place of a tile object, moved right by some px. */
  object(placed: Placed, tile: Tile, aside = 0): void {
    this.inMapPixels(() => this.tileObject(placed, tile), aside);
  }

  private inMapPixels(draw: (context: CanvasRenderingContext2D) => void, aside = 0): void {
    const { context, detail } = this.painter;
    const { x, y, tileSize } = this.art.area.tiled;
    context.save();
    context.translate(this.painter.snap(aside) - x * SIDE, -y * SIDE);
    context.scale(SIDE / tileSize[0], SIDE / tileSize[1]);
    setSmoothing(context, Math.max(...tileSize) > SIDE * detail);
    draw(context);
    context.restore();
  }

  private tileLayer(layer: TileLayer, cells: Bounds): void {
    const { area, overhang } = this.art;
    const { tiled } = area;
    const margin = overhang + (layer.offset.some(Boolean) ? 1 : 0);
    const span = (from: number, count: number, isReversed: boolean): number[] => {
      const all = Array.from({ length: count + 2 * margin }, (_, index) => from - margin + index);
      return isReversed ? all.reverse() : all;
    };
    const columns = span(cells.x, cells.width, tiled.renderOrder.startsWith("left"));
    for (const row of span(cells.y, cells.height, tiled.renderOrder.endsWith("up"))) {
      for (const column of columns) {
        const gid = gidAt(tiled, layer, column, row);
        if (gid) this.cell(layer, gid, tiled.x + column, tiled.y + row);
      }
    }
  }

  // A tile stands on the bottom left corner of its cell, whatever its size.
  private cell(layer: TileLayer, gid: number, column: number, row: number): void {
    const [across, down] = this.art.area.tiled.tileSize;
    const [left, bottom] = [column * across + layer.offset[0], (row + 1) * down + layer.offset[1]];
    const tile = this.art.tiles.get(gid);
    if (!tile) {
      const standIn = this.standInFor(layer, gid);
      if (standIn) this.put(standIn, { x: left, y: bottom - down, width: across, height: down });
      return;
    }
    const flips = layer.flips[(row - layer.y) * layer.width + column - layer.x] ?? 0;
    const { size, offset } = tile;
    const [width, height] = flips & FLIPPED.diagonally ? [size[1], size[0]] : size;
    const box = { x: left + offset[0], y: bottom - height + offset[1], width, height };
    this.put(this.frameOf(tile), box, layer.tint, flips);
  }

  // Without its image a tile still shows where one can walk. Mere ornament is left out.
  private standInFor(layer: TileLayer, gid: number): Piece | undefined {
    const { tiles, layers } = this.art.area.tiled;
    const terrain = tiles.get(gid)?.terrain ?? (layer === layers[0] ? "ground" : undefined);
    return terrain && this.painter.sheets.frameOf(`plain-${terrain}`);
  }

  private tileObject({ object, tint }: Placed, tile: Tile): void {
    if (!object.visible) return;
    this.painter.context.globalAlpha = object.opacity;
    this.put(this.frameOf(tile), object, tint, object.flips & ~FLIPPED.diagonally, object.rotation);
  }

  private imageLayer(layer: ImageLayer, room: Bounds): void {
    const { context, sheets } = this.painter;
    const image = sheets.tileImages.own.get(layer.image);
    if (!image) return;
    const { transparent, tint, repeat } = layer;
    const { width, height } = image;
    const [x, y] = [Math.round(layer.offset[0]), Math.round(layer.offset[1])];
    const covered = {
      ...(repeat[0] ? { x: room.x, width: room.width } : { x, width }),
      ...(repeat[1] ? { y: room.y, height: room.height } : { y, height }),
    };
    if (!overlaps(covered, room)) return;
    const whole = { image, x: 0, y: 0, width, height, transparent };
    const source = transparent || tint ? sheets.cutouts.get(whole, { tint }) : image;
    const pattern = context.createPattern(source, "repeat");
    if (!pattern) return;
    pattern.setTransform({ e: x, f: y });
    context.fillStyle = pattern;
    context.fillRect(covered.x, covered.y, covered.width, covered.height);
    this.hasDrawn = true;
  }

  private frameOf(tile: Tile): Piece {
    if (tile.rhythm.length > 1) this.rhythms.add(tile.rhythm);
    return this.art.tiles.shownAt(tile, this.milliseconds);
  }

  /** Fills a box with a piece, flipped within it, and then turned clockwise about its middle. */
  private put(piece: Piece, box: Bounds, tint?: string, flips = 0, degrees = 0): void {
    const { painter } = this;
    const { context } = painter;
    const { width, height } = box;
    // Between two pixels, its edges would be blurred.
    const [x, y] = degrees % 90 === 0 ? [Math.round(box.x), Math.round(box.y)] : [box.x, box.y];
    this.hasDrawn = true;
    if (!flips && !degrees) return painter.copy(piece, [x, y, width, height], { tint });
    context.save();
    context.translate(x + width / 2, y + height / 2);
    context.rotate((degrees * Math.PI) / 180);
    context.scale(flips & FLIPPED.horizontally ? -1 : 1, flips & FLIPPED.vertically ? -1 : 1);
    const isTransposed = flips & FLIPPED.diagonally;
    if (isTransposed) context.transform(0, 1, 1, 0, 0, 0);
    const [across, down] = isTransposed ? [height, width] : [width, height];
    painter.copy(piece, [-across / 2, -down / 2, across, down], { tint });
    context.restore();
  }
}

function overlaps(one: Bounds, other: Bounds): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

/** Whether a box could reach into another, however it is turned. */
function mayTouch({ x, y, width, height }: Bounds, room: Bounds): boolean {
  const side = Math.hypot(width, height) + 2;
  const [left, top] = [x + (width - side) / 2, y + (height - side) / 2];
  return overlaps({ x: left, y: top, width: side, height: side }, room);
}

/** Fills the whole of a map with its background colour, if it has one. */
export function drawBackground(painter: Painter, { area }: MapArt): void {
  // Tiled writes the alpha first, and CSS last.
  const color = area.tiled.background?.replace(/^#(..)(.{6})$/, "#$2$1");
  if (color) painter.box(color, 0, 0, area.width * SIDE, area.height * SIDE);
}
