import boxes from "@tartaria/adventure/world/sprites.json";
import spritesUrl from "@tartaria/adventure/world/sprites.png";
import tilesetUrl from "@tartaria/adventure/world/tileset.png";

/** The pictures that the game is drawn from. */
export interface Sheets {
  readonly tiles: ImageBitmap;
  readonly sprites: ImageBitmap;
  /** The sprites in solid white, for the flash of a hit. */
  readonly flashes: HTMLCanvasElement;
}

/** Where a frame is on the sheet of sprites. */
export type Box = readonly [x: number, y: number, width: number, height: number];

const RUNS = new Map(Object.entries(boxes)) as unknown as ReadonlyMap<string, readonly Box[]>;

/** Whether there is a sprite of a name. */
export function hasSprite(name: string): boolean {
  return RUNS.has(name);
}

/** A frame of a sprite. Frames go round and round. */
export function boxOf(name: string, frame = 0): Box | undefined {
  const run = RUNS.get(name);
  return run?.[Math.floor(frame) % run.length];
}

/** A canvas of a size, to draw on. */
export function surface(
  width: number,
  height: number,
  canvas = document.createElement("canvas"),
): CanvasRenderingContext2D {
  const context = Object.assign(canvas, { width, height }).getContext("2d");
  if (!context) throw new Error("The browser gave no canvas to draw on.");
  context.imageSmoothingEnabled = false;
  return context;
}

/** Fetches the pictures. */
export async function loadSheets(): Promise<Sheets> {
  const [tiles, sprites] = await Promise.all([load(tilesetUrl), load(spritesUrl)]);
  const white = surface(sprites.width, sprites.height);
  white.drawImage(sprites, 0, 0);
  white.globalCompositeOperation = "source-in";
  white.fillStyle = "#fff";
  white.fillRect(0, 0, sprites.width, sprites.height);
  return { tiles, sprites, flashes: white.canvas };
}

async function load(src: string): Promise<ImageBitmap> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return createImageBitmap(image);
}
