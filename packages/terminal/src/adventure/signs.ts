// How shields, switches, lights and traps are shown. Each has a glyph of its own, so none needs colour.
import type { Shield, SwitchView, TrapStage } from "@tartaria/adventure";
import type { Localized } from "@tartaria/core";
import { type Cell, isKnown, lookOf } from "./looks.js";
import { LANDED, WARNING } from "./marks.js";

/** The sign that follows an enemy's first letter, the colour behind both, and what the legend says of it. */
interface Badge {
  readonly sign: string;
  readonly paper: number;
  readonly name: Localized;
}

/** The badge of each kind of shield, and that of an enemy whose shield is broken. */
export const BADGES: Readonly<Record<Shield["until"] | "dazed", Badge>> = {
  crash: {
    sign: "#",
    paper: 179,
    name: {
      en: "shielded until its charge hits something",
      es: "con escudo hasta que choque al embestir",
    },
  },
  light: {
    sign: "☼",
    paper: 141,
    name: { en: "shielded until it is in the light", es: "con escudo hasta que entre en la luz" },
  },
  switches: {
    sign: "♪",
    paper: 117,
    name: {
      en: "shielded until all that its threads lead to is on",
      es: "con escudo hasta activar todo lo que señalan sus hilos",
    },
  },
  alone: {
    sign: "&",
    paper: 218,
    name: {
      en: "shielded by the enemy that its thread leads to",
      es: "protegido por el enemigo al que lleva su hilo",
    },
  },
  dazed: {
    sign: "z",
    paper: 226,
    name: { en: "dazed: shoot it now", es: "aturdido: dispara ahora" },
  },
};

/** A step of a thread that leads to something to shoot. */
export const THREAD: Cell = { glyph: "• ", ink: 231 };

/** Ground that a light reaches. */
export const LIT_GROUND: Cell = { glyph: "░░", ink: 222, paper: 136 };

/** The ground of a trap. */
export const TRAP_CELLS: Readonly<Record<TrapStage, Cell>> = {
  resting: { glyph: "^^", ink: 180, paper: 236 },
  warning: WARNING,
  striking: LANDED,
};

const GAUGE = "▁▂▃▄▅▆▇█";

/** An enemy's cell with a badge. */
export function withBadge({ glyph }: Cell, { sign, paper }: Badge): Cell {
  return { glyph: glyph.charAt(0) + sign, ink: 16, paper };
}

/** The looks of a switch, off and on. One with no glyphs of its own is a plain `switch`. */
export function looksOfSwitch({ thing: { look } }: SwitchView): [off: string, on: string] {
  return isKnown(`lit-${look}`) ? [look, `lit-${look}`] : ["switch", "lit-switch"];
}

/** A switch. While it is on, its right half is a gauge of the time that is left. */
export function switchCell(view: SwitchView): Cell {
  const [off, on] = looksOfSwitch(view);
  if (view.left === 0) return lookOf(off);
  const cell = lookOf(on);
  return { ...cell, glyph: cell.glyph.charAt(0) + GAUGE[Math.ceil(view.left * GAUGE.length) - 1] };
}
