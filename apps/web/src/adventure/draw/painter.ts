import { PIXEL, type Point } from "@tartaria/adventure";
import { boxOf, hasSprite, type Sheets } from "./sheets.js";

/** The side of a tile, in px. */
export const SIDE = 16;

/** The colours of the art that are also drawn directly. */
export const INK = {
  white: "#fff8e8",
  red: "#dc4440",
  pink: "#f4a4ac",
  yellow: "#f8dc5c",
  green: "#7cbc50",
  moss: "#34845c",
  sky: "#90dcf0",
  sand: "#ecd4ac",
  black: "#1c1628",
} as const;

/** The part of a map that is on the screen, in px. */
export interface Frame extends Point {
  readonly width: number;
  readonly height: number;
}

interface Style {
  readonly flip?: boolean;
  readonly flash?: boolean;
  readonly alpha?: number;
}

/** A place of the model's, in whole px. */
export function toPixels({ x, y }: Point): Point {
  return { x: Math.round(x / PIXEL), y: Math.round(y / PIXEL) };
}

/** The middle of a tile, in px. */
export function tileMiddle({ x, y }: Point): Point {
  return { x: (x + 0.5) * SIDE, y: (y + 0.5) * SIDE };
}

/** Which of 16 directions, clockwise from the right, is nearest to one. */
export function bearing({ x, y }: Point): number {
  return (Math.round((Math.atan2(y, x) * 8) / Math.PI) + 16) % 16;
}

/** Whether a place is in a frame, or within a margin of it. */
export function isNear(frame: Frame, { x, y }: Point, margin: number): boolean {
  const [across, down] = [x - frame.x, y - frame.y];
  return (
    Math.min(across, down) > -margin && Math.max(across - frame.width, down - frame.height) < margin
  );
}

/** A number from 0 to 1 that looks random, and is always the same for two others. */
export function scatter(one: number, other: number): number {
  const mixed = Math.imul(one * 7919 + other * 104729 + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / 2 ** 24;
}

/** Draws tiles and sprites on a canvas, always on whole pixels. */
export class Painter {
  readonly context: CanvasRenderingContext2D;
  readonly sheets: Sheets;

  constructor(context: CanvasRenderingContext2D, sheets: Sheets) {
    this.context = context;
    this.sheets = sheets;
  }

  /** A tile by its top left corner. Returns whether it is one that moves. */
  tile(gid: number, x: number, y: number, moment = 0): boolean {
    const { tiles, sprites } = this.sheets;
    const moving = boxOf(`tile-${gid}`, moment);
    const columns = tiles.width / SIDE;
    const [left, top] = moving ?? [
      ((gid - 1) % columns) * SIDE,
      Math.floor((gid - 1) / columns) * SIDE,
    ];
    this.context.drawImage(moving ? sprites : tiles, left, top, SIDE, SIDE, x, y, SIDE, SIDE);
    return moving !== undefined;
  }

  /** A sprite by its middle. */
  sprite(name: string, frame: number, x: number, y: number, style: Style = {}): void {
    const box = boxOf(name, frame);
    if (!box) return;
    const { context, sheets } = this;
    const [, , width, height] = box;
    const [left, top] = [Math.round(x) - (width >> 1), Math.round(y) - (height >> 1)];
    const sheet = style.flash ? sheets.flashes : sheets.sprites;
    context.globalAlpha = style.alpha ?? 1;
    if (style.flip) context.scale(-1, 1);
    context.drawImage(sheet, ...box, style.flip ? -left - width : left, top, width, height);
    if (style.flip) context.scale(-1, 1);
    context.globalAlpha = 1;
  }

  /** A sprite by the place where it stands. */
  figure(name: string, frame: number, x: number, feet: number, style?: Style): void {
    this.sprite(name, frame, x, feet - Math.ceil((boxOf(name, frame)?.[3] ?? 0) / 2), style);
  }

  /** A rectangle of a colour. */
  box(color: string, x: number, y: number, width: number, height = width): void {
    this.context.fillStyle = color;
    this.context.fillRect(Math.round(x), Math.round(y), width, height);
  }
}

/** The first of some names that is a sprite's. */
export function firstSprite(...names: string[]): string {
  return names.find(hasSprite) ?? "";
}
