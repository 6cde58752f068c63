// What the portraits of each race are drawn from. Paths are in a square from x -60 to 60 and
// y 0 to 120, with the face in the middle; an ear or a horn is the right-hand one.

/** The parts that make a race recognisable. */
export interface Look {
  /** The glow behind the head, and the dark around it. */
  readonly sky: readonly [string, string];
  /** The outline of where it lives. */
  readonly land: string;
  readonly skins: readonly string[];
  readonly hairs: readonly string[];
  readonly eyes: readonly string[];
  /** Half the width of the face, at the eyes and at the jaw. */
  readonly width: readonly [number, number];
  readonly ear: string;
  readonly nose: string;
  readonly cuts: readonly Cut[];
  /** The lengths of beard to draw from; 0 for none. */
  readonly beards: readonly number[];
  readonly tusk?: string;
  /** What it wears on its head: always, or from some armour up. */
  readonly hat?: { readonly kind: "helm" | "horns" | "circlet" | "cone"; readonly armor: number };
}

/** A way to wear hair. */
export type Cut = "short" | "long" | "parted" | "crest" | "wild";

const ROUND_EAR = "M19 54c8-5 9 10 1 13z";
const NOSE = "M-1 58l-3 10q4 3 8 0z";
const FAIR = ["#f2c9a5", "#e0ac82", "#c68a5e", "#96603f", "#f6d7bd"];
const PEAKS = "M-60 120V84l14-26 10 16 8-10 28 30 26-34 10 14 10-22 14 28v40z";

const HUMAN: Look = {
  sky: ["#f7c873", "#a4523a"],
  land: "M-60 120V66h5v5h5v-5h5v5h4v-5h5v24h72V58l10-16 10 16v62z M56 84h4v36h-4z",
  skins: FAIR,
  hairs: ["#3a2a22", "#6b4226", "#b5602c", "#d8ae5a", "#1f1b24"],
  eyes: ["#3d6ea5", "#5a3a22", "#3f7a4f"],
  width: [21, 11],
  ear: ROUND_EAR,
  nose: NOSE,
  cuts: ["short", "long", "parted"],
  beards: [0, 0, 94],
  hat: { kind: "helm", armor: 5 },
};

/** The looks of each race. One of a rules file's own has none. */
export function lookOf(race: string): Look | undefined {
  return LOOKS.get(race);
}

const LOOKS: ReadonlyMap<string, Look> = new Map<string, Look>([
  ["human", HUMAN],
  [
    "elf",
    {
      sky: ["#d5f2b8", "#1f6b5c"],
      land: "M-60 120V70l8-26 8 26h-4l8 20 6-16 8 30h52l8-34 6 16h-3l9-48 14 46v36z",
      skins: ["#f8dfc8", "#ecc9a6", "#c9a6c4", "#b98a66"],
      hairs: ["#f3ecd8", "#e8c35f", "#2a2440", "#b4482e", "#b9c7dd"],
      eyes: ["#2f9c7a", "#7a52c0", "#c8962a"],
      width: [19, 7],
      ear: "M17 54l23-16q-4 22-22 29z",
      nose: "M-.5 58l-2.5 10q3 2 6 0z",
      cuts: ["long", "parted"],
      beards: [0],
      hat: { kind: "circlet", armor: 2 },
    },
  ],
  [
    "orc",
    {
      sky: ["#f59a4a", "#5e1a22"],
      land: "M-60 120V78l4-12 4 14 5-20 5 22 4-12 5 20h66l5-20 4 12 5-22 5 20 4-14 4 12v42z",
      skins: ["#6f9c4a", "#58874f", "#8aa352", "#5f8a6c"],
      hairs: ["#1c1a20", "#3a2620", "#8c2b22"],
      eyes: ["#d9381e", "#e8a51c"],
      width: [24, 18],
      ear: "M22 52l17-6q-2 17-16 21z",
      nose: "M-2 59l-5 8q7 4 14 0l-5-8z",
      cuts: ["crest", "crest", "short"],
      beards: [0],
      tusk: "M7 78l4-12q4 6 2 12z",
      hat: { kind: "horns", armor: 5 },
    },
  ],
  [
    "troll",
    {
      sky: ["#b6dcd2", "#27404f"],
      land: "M-60 0h120v60l-8-28-6 10-6-26-8 6-6-14h-52l-6 16-7-8-7 30-6-12-8 30z",
      skins: ["#7c9aa8", "#8b93ad", "#6f9a94"],
      hairs: ["#3f6b3a", "#c2562b", "#d7dbe0"],
      eyes: ["#e8c51c", "#e8791c"],
      width: [23, 20],
      ear: "M21 50q16-4 25 8-10 13-25 10z",
      nose: "M-3 55c-10 22 16 22 6 0z",
      cuts: ["wild"],
      beards: [0],
      tusk: "M9 79q9-5 9-19 6 15-3 21z",
    },
  ],
  [
    "wizard",
    {
      sky: ["#b9a5f5", "#241a5c"],
      land: "M-48 22l2 5 5 2-5 2-2 5-2-5-5-2 5-2z M46 62l2 4 4 2-4 2-2 4-2-4-4-2 4-2z M-44 70l3 3-3 3-3-3z M44 14l3 3-3 3-3-3z",
      skins: FAIR,
      hairs: ["#eeeae4", "#c3c2cc", "#9a97a6"],
      eyes: ["#3aa0d8", "#7a52c0"],
      width: [20, 10],
      ear: ROUND_EAR,
      nose: "M-1 57l-3 12q4 4 8 0z",
      cuts: ["long"],
      beards: [116, 108],
      hat: { kind: "cone", armor: 0 },
    },
  ],
  [
    "dwarf",
    {
      sky: ["#bfdcf2", "#39507a"],
      land: PEAKS,
      skins: FAIR,
      hairs: ["#b5502a", "#5c3a24", "#d39a3c", "#2a2328"],
      eyes: ["#3d6ea5", "#5a3a22"],
      width: [24, 16],
      ear: "M22 54c9-5 10 11 1 14z",
      nose: "M-2 57c-10 16 14 16 4 0z",
      cuts: ["long", "short"],
      beards: [108, 114],
      hat: { kind: "horns", armor: 2 },
    },
  ],
]);
