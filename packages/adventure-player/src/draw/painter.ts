import { type Bounds, PIXEL, type Point } from "@tartaria/adventure";
import type { Piece, Recoloring } from "./cutouts.js";
import type { Sheets } from "./sheets.js";
import type { SpriteFrame } from "./sprites.js";
import { type Box, setSmoothing } from "./surface.js";
import { SIDE } from "./units.js";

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
  purple: "#8c54c0",
  black: "#1c1628",
} as const;

/** The part of a map that is on the screen, in px. */
export type Frame = Bounds;

interface Style extends Recoloring {
  readonly flip?: boolean;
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

/** Draws on a canvas, in px, and always on whole pixels. */
export class Painter {
  readonly context: CanvasRenderingContext2D;
  readonly sheets: Sheets;
  /** The canvas's pixels to a px. */
  readonly detail: number;

  constructor(context: CanvasRenderingContext2D, sheets: Sheets, detail: number) {
    this.context = context;
    this.sheets = sheets;
    this.detail = detail;
  }

  /** Puts a place at the canvas's top left corner. */
  lookFrom(x: number, y: number): void {
    const { detail } = this;
    const [left, top] = [Math.round(x * detail), Math.round(y * detail)];
    this.context.setTransform(detail, 0, 0, detail, -left, -top);
  }

  /** The nearest measure that is a whole number of the canvas's pixels. */
  snap(px: number): number {
    return Math.round(px * this.detail) / this.detail;
  }

  /** A piece of an image, stretched over a rectangle. */
  copy(piece: Piece, box: Box, recoloring: Recoloring): void {
    const { context } = this;
    if (piece.transparent || recoloring.tint || recoloring.flash)
      context.drawImage(this.sheets.cutouts.get(piece, recoloring), ...box);
    else context.drawImage(piece.image, piece.x, piece.y, piece.width, piece.height, ...box);
  }

  /** A sprite by its middle. */
  sprite(name: string, frame: number, x: number, y: number, style: Style = {}): void {
    const shown = this.sheets.frameOf(name, frame);
    if (shown) this.hang(shown, x, Math.round(y) - Math.floor(shown.size[1] / 2), style);
  }

  /** A sprite by the place where it stands. */
  figure(name: string, frame: number, x: number, feet: number, style: Style = {}): void {
    const shown = this.sheets.frameOf(name, frame);
    if (shown) this.hang(shown, x, Math.round(feet) - shown.size[1], style);
  }

  /** A rectangle of a colour. */
  box(color: string, x: number, y: number, width: number, height = width): void {
    const [left, top] = [this.snap(Math.round(x)), this.snap(Math.round(y))];
    const right = this.snap(Math.round(x) + width);
    const bottom = this.snap(Math.round(y) + height);
    this.context.fillStyle = color;
    this.context.fillRect(left, top, right - left, bottom - top);
  }

  /** A square of a colour round each of some places. */
  dots(color: string, places: readonly Point[], size: number): void {
    const { context } = this;
    const corner = (middle: number): number => this.snap(Math.round(middle - size / 2));
    context.fillStyle = color;
    for (const { x, y } of places)
      context.fillRect(corner(x), corner(y), this.snap(size), this.snap(size));
  }

  // By the middle of its top edge.
  private hang(frame: SpriteFrame, x: number, top: number, style: Style): void {
    const { context } = this;
    const left = this.snap(Math.round(x) - Math.floor(frame.size[0] / 2));
    const [width, height] = [this.snap(frame.size[0]), this.snap(frame.size[1])];
    const shrinks = frame.width > Math.round(width * this.detail);
    context.globalAlpha = style.alpha ?? 1;
    if (shrinks) setSmoothing(context, true);
    if (style.flip) context.scale(-1, 1);
    this.copy(frame, [style.flip ? -left - width : left, this.snap(top), width, height], style);
    if (style.flip) context.scale(-1, 1);
    if (shrinks) setSmoothing(context, false);
    context.globalAlpha = 1;
  }
}
