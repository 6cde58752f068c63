// Tartaria's tileset, as Tiled reads it.
import type { PNG } from "pngjs";
import { type Picture, type Piece, SIDE, times } from "./picture.js";
import { render } from "./sheet.js";
import { TILES, type Tile } from "./tiles.js";

/** A tile in its place in the set. */
interface Placed extends Omit<Tile, "frames"> {
  readonly id: number;
  readonly picture: Picture;
  readonly animation?: readonly { readonly tileid: number; readonly duration: number }[];
}

const COLUMNS = 16;
/** The later frames of animations start at this id, which leaves room for new tiles before them. */
const FIRST_FRAME_ID = 960;
const FRAME_MS = 183;

/** The tileset's image, and its JSON. */
export function makeTileset(): { image: PNG; description: object } {
  const placed = placeTiles();
  const rows = Math.ceil((Math.max(...placed.map(({ id }) => id)) + 1) / COLUMNS);
  const pieces = placed.map(
    ({ id, picture }): Piece => [picture, (id % COLUMNS) * SIDE, Math.floor(id / COLUMNS) * SIDE],
  );
  const image = render(COLUMNS * SIDE, rows * SIDE, pieces);
  const tiles = placed.flatMap(({ id, look, terrain, animation }) => {
    const properties = terrain && [{ name: "terrain", type: "string", value: terrain }];
    return look ? { id, type: look, properties, animation } : [];
  });
  const description = {
    type: "tileset",
    version: "1.8",
    name: "tartaria",
    image: "tileset.png",
    imagewidth: image.width,
    imageheight: image.height,
    tilewidth: SIDE,
    tileheight: SIDE,
    margin: 0,
    spacing: 0,
    columns: COLUMNS,
    tilecount: COLUMNS * rows,
    tiles,
  };
  return { image, description };
}

// A frame has its tile's class and terrain, so that water is water whichever frame it is painted with.
function placeTiles(): Placed[] {
  if (TILES.length > FIRST_FRAME_ID) throw new Error("The tiles have reached the frames' ids.");
  const later: Placed[] = [];
  const first = TILES.flatMap(({ frames, ...tile }, id): Placed[] => {
    const [picture] = frames;
    if (!picture) return [];
    const ids = new Map([[pixelsOf(picture), id]]);
    const animation = frames.map((frame) => {
      const pixels = pixelsOf(frame);
      const tileid = ids.get(pixels) ?? FIRST_FRAME_ID + later.length;
      if (!ids.has(pixels)) later.push({ ...tile, id: tileid, picture: frame });
      ids.set(pixels, tileid);
      return { tileid, duration: FRAME_MS };
    });
    return [{ ...tile, id, picture, animation: ids.size > 1 ? animation : undefined }];
  });
  return [...first, ...later];
}

function pixelsOf({ at }: Picture): string {
  return times(SIDE * SIDE, (index) => at(index % SIDE, Math.floor(index / SIDE))).join();
}
