// Decides what each of a world's people, enemies and items looks like.
import { listSpriteSheets, type SpriteSheet, type World } from "@tartaria/adventure";
import boxes from "@tartaria/adventure/world/sprites.json";
import type { Piece } from "./cutouts.js";
import { readableSurface } from "./surface.js";
import { type Tile, type TileImages, Tiles } from "./tiles.js";
import { SIDE } from "./units.js";

/** One frame of a sprite. */
export interface SpriteFrame extends Piece {
  /** Its width and height on the map, in px. */
  readonly size: readonly [number, number];
  /** Whether it is one of ours, is from a sheet of the world's, or is the tile of a person's object. */
  readonly origin: "ours" | "sheet" | "tile";
}

/** The frames of a sprite, in order. */
export type Run = readonly SpriteFrame[];

const ENEMY_POSES = ["walk", "windup", "strike", "recover"];
const SINGULAR = { people: "person", items: "item", skills: "skill" } as const;

/**
 * Every sprite of a world, by name: `hero-POSE`, `person-ID`, `enemy-ID-POSE`, `item-ID`, `skill-ID`,
 * and all of ours. Whatever has no usable picture of its own gets one of ours.
 */
export function chooseSprites(
  world: World,
  ourSheet: ImageBitmap,
  images: TileImages,
): ReadonlyMap<string, Run> {
  const ours = cutOurSheet(ourSheet);
  const firstOf = (...names: string[]): Run =>
    names.map((name) => ours.get(name)).find(Boolean) ?? [];
  const runs = new Map(ours);
  const { people, items, skills, enemies } = world.content;
  const tiles = findPeopleTiles(world, images);
  for (const id of Object.keys(people)) {
    const name = `person-${id}`;
    const tile = tiles.get(id);
    // Our own people have a sprite that breathes, as well as a tile.
    const usesTile = tile && !(tile.isOurs && ours.has(name));
    runs.set(name, usesTile ? [tile] : firstOf(name, "plain-person"));
  }
  for (const [id, { slot }] of Object.entries(items))
    runs.set(`item-${id}`, firstOf(`icon-${id}`, slot === "bow" ? "plain-bow" : "plain-item"));
  for (const id of Object.keys(skills))
    runs.set(`skill-${id}`, firstOf(`icon-${id}`, "plain-skill"));
  for (const [id, { look }] of Object.entries(enemies)) {
    for (const pose of ENEMY_POSES) {
      const run = firstOf(`${look}-${pose}`, `${look}-walk`, `monster-${pose}`);
      runs.set(`enemy-${id}-${pose}`, run);
    }
  }
  const cut = new Map<string, Run[]>();
  for (const sheet of listSpriteSheets(world)) {
    const image = images.own.get(sheet.image);
    if (!image) continue;
    const key = [sheet.section, sheet.frame, sheet.image].join();
    const rows = cut.get(key) ?? cutOwnSheet(sheet, image);
    cut.set(key, rows);
    const firstDrawn = rows.find((run) => run.length > 0);
    if (!firstDrawn) continue;
    for (const [row, pose] of sheet.poses.entries())
      runs.set(nameOf(sheet, pose), rows[row]?.length ? rows[row] : firstDrawn);
  }
  return runs;
}

function nameOf({ section, id }: SpriteSheet, pose: string): string {
  if (section === "hero") return `hero-${pose}`;
  return section === "enemies" ? `enemy-${id}-${pose}` : `${SINGULAR[section]}-${id}`;
}

function cutOurSheet(image: ImageBitmap): Map<string, Run> {
  const frameOf = ([x = 0, y = 0, width = 0, height = 0]: readonly number[]): SpriteFrame => {
    return { image, x, y, width, height, size: [width, height], origin: "ours" };
  };
  return new Map(Object.entries(boxes).map(([name, run]) => [name, run.map(frameOf)]));
}

/** The rows of a sheet, or none if its frames do not fit it. */
function cutOwnSheet({ section, frame, tileSize, poses }: SpriteSheet, image: ImageBitmap): Run[] {
  const [width, height] = frame ?? [image.width, image.height];
  const rows = image.height / height;
  if (image.width % width !== 0 || !Number.isInteger(rows) || rows > poses.length) return [];
  const isIcon = section === "items" || section === "skills";
  // An icon is never shown larger than a tile.
  const iconSide = Math.max(width, height, tileSize[0]);
  const [across, down] = isIcon ? [iconSide, iconSide] : tileSize;
  const size = [(width * SIDE) / across, (height * SIDE) / down] as const;
  return Array.from({ length: rows }, (_, row) => {
    const y = row * height;
    const length = Math.ceil(paintedWidth(image, y, height) / width);
    const shared = { image, y, width, height, size, origin: "sheet" } as const;
    return Array.from({ length }, (_, column) => ({ ...shared, x: column * width }));
  });
}

/** How far right some rows of an image have any paint. A pose with fewer frames leaves the rest clear. */
function paintedWidth(image: ImageBitmap, top: number, height: number): number {
  const context = readableSurface(image.width, height);
  context.drawImage(image, 0, -top);
  const { data } = context.getImageData(0, 0, image.width, height);
  let painted = 0;
  for (let pixel = 0; 4 * pixel < data.length; pixel++) {
    if (data[4 * pixel + 3]) painted = Math.max(painted, (pixel % image.width) + 1);
  }
  return painted;
}

/** The tile that each person is first shown as on a map. */
function findPeopleTiles({ areas }: World, images: TileImages): Map<string, SpriteFrame & Tile> {
  const found = new Map<string, SpriteFrame & Tile>();
  for (const { tiled, things } of areas.values()) {
    const tiles = new Tiles(tiled, images);
    const [across, down] = tiled.tileSize;
    for (const { kind, person, gid } of things) {
      const tile = kind === "person" && tiles.get(gid);
      if (!tile || !person || found.has(person)) continue;
      const size = [(tile.width * SIDE) / across, (tile.height * SIDE) / down] as const;
      found.set(person, { ...tile, size, origin: "tile" });
    }
  }
  return found;
}
