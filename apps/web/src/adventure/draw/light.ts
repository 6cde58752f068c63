import type { Area, Point } from "@tartaria/adventure";
import { bossIn } from "../world.js";
import type { Shot } from "./figures.js";
import { isNear, type Painter, tileMiddle, toPixels } from "./painter.js";
import { gidAt } from "./scenery.js";
import { surface } from "./sheets.js";

interface Source extends Point {
  readonly radius: number;
  readonly tint: string;
}

const FIRE = "#ff9030";
const MAGIC = "#40b0ff";
const SOURCES: ReadonlyMap<string, Omit<Source, keyof Point>> = new Map([
  ["brazier", { radius: 44, tint: FIRE }],
  ["torch", { radius: 38, tint: FIRE }],
  ["lamp", { radius: 34, tint: FIRE }],
  ["crystal", { radius: 30, tint: MAGIC }],
  ["portal", { radius: 36, tint: MAGIC }],
  ["mushroom", { radius: 24, tint: MAGIC }],
]);
/** How far the hero sees clearly where it is only dim. */
const DUSK_SIGHT = 120;
const NIGHT = "#0c0820";
/** A light's rings from the outside in: the share of its radius, and of the dark that it lifts. */
const RINGS = [
  [1.25, 0.2],
  [1.1, 0.35],
  [0.92, 0.55],
  [0.7, 0.9],
] as const;

const discs = new Map<string, HTMLCanvasElement>();

/** The dark of a map, and the lights in it. */
export class Lighting {
  private readonly fixed: Source[] = [];
  private veil = surface(1, 1);

  constructor({ width, height, tiled }: Area) {
    for (const layer of tiled.layers) {
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const gid = gidAt(layer, x, y);
          const source = gid > 0 && SOURCES.get(tiled.tiles.get(gid)?.look ?? "");
          if (source) this.fixed.push({ ...source, ...tileMiddle({ x, y }) });
        }
      }
    }
  }

  /** Darkens the frame by a share from 0 to 1, except round the hero and each light. */
  draw({ context }: Painter, shot: Shot, darkness: number): void {
    if (darkness < 0.02) return;
    const { frame, view, time } = shot;
    if (this.veil.canvas.width !== frame.width || this.veil.canvas.height !== frame.height)
      this.veil = surface(frame.width, frame.height);
    const { veil } = this;
    const shine = (
      on: CanvasRenderingContext2D,
      { x, y }: Point,
      picture: HTMLCanvasElement,
    ): void => on.drawImage(picture, x - picture.width / 2, y - picture.height / 2);
    const sources = [...this.fixed, ...movingSources(shot)].filter((one) => isNear(frame, one, 60));
    veil.setTransform(1, 0, 0, 1, -frame.x, -frame.y);
    veil.globalCompositeOperation = "copy";
    veil.fillStyle = NIGHT;
    veil.fillRect(frame.x, frame.y, frame.width, frame.height);
    veil.globalCompositeOperation = "destination-out";
    shine(veil, toPixels(view.hero), disc(view.light ?? DUSK_SIGHT, NIGHT));
    for (const source of sources) {
      const flicker = Math.round(Math.sin(time / 7 + source.x + source.y));
      shine(veil, source, disc(source.radius + flicker, NIGHT));
    }
    context.globalAlpha = darkness;
    context.drawImage(veil.canvas, frame.x, frame.y);
    context.globalCompositeOperation = "lighter";
    context.globalAlpha = 0.06 + darkness * 0.08;
    for (const source of sources) shine(context, source, disc(source.radius >> 1, source.tint));
    context.globalCompositeOperation = "source-over";
    context.globalAlpha = 1;
  }
}

function movingSources({ view }: Shot): Source[] {
  const boss = bossIn(view);
  return [
    ...view.things.flatMap((thing) => {
      const source = SOURCES.get(thing.look);
      return source ? { ...source, ...tileMiddle(thing) } : [];
    }),
    ...(boss ? [{ ...toPixels(boss), radius: 52, tint: MAGIC }] : []),
  ];
}

// Rings drawn row by row, so that their edges are whole pixels like the rest of the art.
function disc(radius: number, color: string): HTMLCanvasElement {
  const key = `${radius}${color}`;
  const known = discs.get(key);
  if (known) return known;
  const middle = Math.ceil(radius * RINGS[0][0]);
  const context = surface(2 * middle, 2 * middle);
  context.fillStyle = color;
  for (const [share, strength] of RINGS) {
    const reach = Math.round(radius * share);
    context.globalAlpha = strength;
    for (let y = -reach; y < reach; y++) {
      const half = Math.round(Math.sqrt(reach ** 2 - (y + 0.5) ** 2));
      context.fillRect(middle - half, middle + y, 2 * half, 1);
    }
  }
  discs.set(key, context.canvas);
  return context.canvas;
}
