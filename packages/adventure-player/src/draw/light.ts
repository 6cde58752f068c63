import type { Area, Point } from "@tartaria/adventure";
import { bossIn, tilesAt } from "@tartaria/adventure/front-end";
import { type Frame, isNear, type Painter, tileMiddle, toPixels } from "./painter.js";
import type { Shot } from "./shot.js";
import { surface } from "./surface.js";
import { SIDE } from "./units.js";

interface Source extends Point {
  readonly radius: number;
  readonly tint: string;
  /** Whether it ends sharply at its radius, as a light that the rules know of must. */
  readonly isExact?: boolean;
}

const FIRE = "#ff9030";
const MAGIC = "#40b0ff";
const SOURCES: ReadonlyMap<string, Omit<Source, keyof Point>> = new Map([
  ["brazier", { radius: 44, tint: FIRE }],
  ["torch", { radius: 38, tint: FIRE }],
  ["lamp", { radius: 34, tint: FIRE }],
  ["crystal", { radius: 30, tint: MAGIC }],
  ["portal", { radius: 36, tint: MAGIC }],
  ["waystone", { radius: 30, tint: MAGIC }],
  ["mushroom", { radius: 24, tint: MAGIC }],
]);
/** Every switch, and every enemy with a shield, has a glimmer, so that it can be found. */
const GLIMMER = { off: { radius: 13, tint: MAGIC }, on: { radius: 26, tint: FIRE } };
/** The share of the dark that is lifted from a trap's ground. */
const TRAP_LIGHT = { resting: 0.45, warning: 1, striking: 1 };
/** How far the hero sees clearly where it is only dim. */
const DUSK_SIGHT = 120;
/** A light this large fills any screen. */
const FULL_SIGHT = 600;
/** How far outside the frame a light still shows in it. */
const MARGIN = 60;
/** Lights are searched for in whole squares of this many cells, so that few frames need a new search. */
const BLOCK = 8;
const NIGHT = "#0c0820";
/** A light's rings from the outside in: the share of its radius, and of the dark that it lifts. */
const RINGS = [
  [1.25, 0.2],
  [1.1, 0.35],
  [0.92, 0.55],
  [0.7, 0.9],
] as const;
const EXACT_RINGS = [
  [1, 0.8],
  [0.7, 0.7],
] as const;

/** The dark of a map, and the lights in it. */
export class Lighting {
  private readonly area: Area;
  private readonly discs = new Map<string, HTMLCanvasElement>();
  private veil = surface(1, 1);
  /** The tiles that give light, among the cells that were last searched. */
  private fixed: { readonly cells: string; readonly sources: Source[] } | undefined;

  constructor(area: Area) {
    this.area = area;
  }

  /** Darkens the frame by a share from 0 to 1, except round the hero and each light. */
  draw(painter: Painter, shot: Shot, darkness: number): void {
    if (darkness < 0.02) return;
    const { frame, view, time } = shot;
    const { context } = painter;
    // The canvas may end part of the way through one more px.
    const [width, height] = [frame.width + 1, frame.height + 1];
    if (this.veil.canvas.width !== width || this.veil.canvas.height !== height)
      this.veil = surface(width, height);
    const { veil } = this;
    const disc = this.disc.bind(this);
    const shine = (
      on: CanvasRenderingContext2D,
      { x, y }: Point,
      picture: HTMLCanvasElement,
    ): void => on.drawImage(picture, x - picture.width / 2, y - picture.height / 2);
    const sources = [...this.fixedNear(frame), ...movingSources(shot)].filter((one) =>
      isNear(frame, one, Math.max(MARGIN, one.radius)),
    );
    veil.setTransform(1, 0, 0, 1, -frame.x, -frame.y);
    veil.globalCompositeOperation = "copy";
    veil.fillStyle = NIGHT;
    veil.fillRect(frame.x, frame.y, width, height);
    veil.globalCompositeOperation = "destination-out";
    shine(veil, toPixels(view.hero), disc(Math.min(view.light ?? DUSK_SIGHT, FULL_SIGHT), NIGHT));
    for (const source of sources) {
      const flicker = source.isExact ? 0 : Math.round(Math.sin(time / 7 + source.x + source.y));
      shine(veil, source, disc(source.radius + flicker, NIGHT, source.isExact));
    }
    for (const { x, y, stage } of shot.traps) {
      veil.globalAlpha = TRAP_LIGHT[stage];
      veil.fillRect(x * SIDE, y * SIDE, SIDE, SIDE);
    }
    veil.globalAlpha = 1;
    context.globalAlpha = darkness;
    context.drawImage(veil.canvas, painter.snap(frame.x), painter.snap(frame.y));
    context.globalCompositeOperation = "lighter";
    context.globalAlpha = 0.06 + darkness * 0.08;
    for (const source of sources) {
      const { radius, tint, isExact } = source;
      shine(context, source, disc(isExact ? radius : radius >> 1, tint, isExact));
    }
    context.globalCompositeOperation = "source-over";
    context.globalAlpha = 1;
  }

  private fixedNear(frame: Frame): Source[] {
    const cellOf = (px: number): number => Math.floor(px / SIDE / BLOCK) * BLOCK;
    const [left, top] = [cellOf(frame.x - MARGIN), cellOf(frame.y - MARGIN)];
    const right = cellOf(frame.x + frame.width + MARGIN) + BLOCK;
    const bottom = cellOf(frame.y + frame.height + MARGIN) + BLOCK;
    const cells = [left, top, right, bottom].join();
    if (this.fixed?.cells === cells) return this.fixed.sources;
    const sources: Source[] = [];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const source = lightAt(this.area, x, y);
        if (source) sources.push({ ...source, ...tileMiddle({ x, y }) });
      }
    }
    this.fixed = { cells, sources };
    return sources;
  }

  private disc(radius: number, color: string, isExact = false): HTMLCanvasElement {
    const key = `${radius}${color}${isExact}`;
    const disc = this.discs.get(key) ?? drawDisc(radius, color, isExact);
    this.discs.set(key, disc);
    return disc;
  }
}

function lightAt({ tiled }: Area, x: number, y: number): Omit<Source, keyof Point> | undefined {
  const looks = tilesAt(tiled, x, y).map((gid) => tiled.tiles.get(gid)?.look ?? "");
  return looks.map((look) => SOURCES.get(look)).find(Boolean);
}

function movingSources({ game, view }: Shot): Source[] {
  const boss = bossIn(game, view);
  return [
    ...view.things.flatMap((thing) => {
      const source = SOURCES.get(thing.look);
      return source ? { ...source, ...tileMiddle(thing) } : [];
    }),
    ...view.switches.flatMap(({ thing, left }) =>
      left > 0 && thing.shines ? [] : { ...GLIMMER[left > 0 ? "on" : "off"], ...tileMiddle(thing) },
    ),
    ...view.lights.map((thing) => ({
      ...tileMiddle(thing),
      radius: thing.shines ?? 0,
      tint: FIRE,
      isExact: true,
    })),
    ...view.enemies.flatMap((enemy) =>
      enemy.shield || enemy.dazed ? { ...GLIMMER.off, ...toPixels(enemy) } : [],
    ),
    ...(boss ? [{ ...toPixels(boss), radius: 52, tint: MAGIC }] : []),
  ];
}

// Rings drawn row by row, so that their edges are whole pixels like the rest of the art.
function drawDisc(radius: number, color: string, isExact: boolean): HTMLCanvasElement {
  const middle = Math.ceil(radius * RINGS[0][0]);
  const context = surface(2 * middle, 2 * middle);
  context.fillStyle = color;
  for (const [share, strength] of isExact ? EXACT_RINGS : RINGS) {
    const reach = Math.round(radius * share);
    context.globalAlpha = strength;
    for (let y = -reach; y < reach; y++) {
      const half = Math.round(Math.sqrt(reach ** 2 - (y + 0.5) ** 2));
      context.fillRect(middle - half, middle + y, 2 * half, 1);
    }
  }
  return context.canvas;
}
