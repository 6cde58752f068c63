import type { Mood } from "../moods.js";
import { type Frame, INK, type Painter, scatter } from "./painter.js";

interface Drift {
  /** Pixels of screen to each. */
  readonly room: number;
  /** In px a tick. */
  readonly wind: readonly [x: number, y: number];
  readonly colors: readonly string[];
  /** The sizes that each goes through, as it flutters or blinks. */
  readonly shapes: readonly (readonly [width: number, height: number])[];
  readonly ticksPerShape: number;
}

const DRIFTS: Readonly<Record<NonNullable<Mood["air"]>, Drift>> = {
  butterflies: {
    room: 22_000,
    wind: [0.12, -0.04],
    colors: [INK.white, INK.yellow, INK.sky],
    shapes: [
      [3, 2],
      [1, 2],
    ],
    ticksPerShape: 7,
  },
  leaves: {
    room: 6000,
    wind: [-0.22, 0.26],
    colors: [INK.green, INK.yellow],
    shapes: [
      [2, 1],
      [2, 2],
      [1, 2],
    ],
    ticksPerShape: 14,
  },
  fireflies: {
    room: 4500,
    wind: [0.05, -0.05],
    colors: [INK.yellow, INK.green],
    shapes: [
      [1, 1],
      [2, 2],
      [1, 1],
      [0, 0],
      [0, 0],
    ],
    ticksPerShape: 22,
  },
  dust: {
    room: 7000,
    wind: [0.03, -0.07],
    colors: ["#90dcf080"],
    shapes: [
      [1, 1],
      [1, 1],
      [0, 0],
    ],
    ticksPerShape: 50,
  },
  petals: {
    room: 1800,
    wind: [0.08, 0.35],
    colors: [INK.pink, INK.yellow, INK.red, INK.sky],
    shapes: [
      [2, 1],
      [2, 2],
      [1, 2],
    ],
    ticksPerShape: 9,
  },
};

/** What drifts over a place. Where each speck is follows from the time alone. */
export function drawAir(painter: Painter, frame: Frame, time: number, { air }: Mood): void {
  if (!air) return;
  const { room, wind, colors, shapes, ticksPerShape } = DRIFTS[air];
  const wrap = (value: number, size: number): number => ((value % size) + size) % size;
  for (let index = 0; index < (frame.width * frame.height) / room; index++) {
    const haste = time * (0.6 + scatter(index, 1));
    const x = 999 * scatter(index, 2) + wind[0] * haste + 9 * Math.sin(haste / 45 + index);
    const y = 999 * scatter(index, 3) + wind[1] * haste + 5 * Math.cos(haste / 31 + index);
    const shape = Math.floor(haste / ticksPerShape + index) % shapes.length;
    const [width, height] = shapes[shape] ?? [0, 0];
    const left = frame.x + wrap(x - frame.x, frame.width) - width / 2;
    const top = frame.y + wrap(y - frame.y, frame.height);
    painter.box(colors[index % colors.length] ?? INK.white, left, top, width, height);
  }
}
