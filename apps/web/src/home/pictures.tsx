// The picture on each game's door.
import archer from "icon:bowman";
import ruins from "icon:castle-ruins";
import "@tartaria/combat-board/art";
import { TileShape } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";

/** Two cards before the throne. */
export function CombatPicture(): JSX.Element {
  return (
    <div class="door-picture combat-picture">
      <tartaria-throne />
      <tartaria-portrait race="elf" name="Aelith" armor={4} />
      <tartaria-portrait race="orc" name="Grukka" armor={3} />
    </div>
  );
}

const CHAIN = [
  [-1, 2, [1, 4], false],
  [3, 2, [4, 6], false],
  [7, 1, [6, 6], true],
  [9, 2, [6, 3], false],
  [11, 4, [3, 5], true],
  [7, 6, [2, 5], false],
  [3, 6, [0, 2], false],
  [3, 8, [0, 5], true],
] as const;

/** A chain on the felt. */
export function DominoPicture(): JSX.Element {
  return (
    <svg
      class="door-picture domino-picture"
      viewBox="0 0 15 10"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <g transform="rotate(-9 7 5) translate(.2 .4)">
        {CHAIN.map(([x, y, heads, upright]) => (
          <g key={String(heads)} transform={`translate(${x} ${y})`}>
            <TileShape heads={heads} upright={upright} />
          </g>
        ))}
      </g>
    </svg>
  );
}

const pines = (places: readonly (readonly [number, number, number])[]): string =>
  places
    .map(
      ([x, y, s]) =>
        `M${x} ${y - 6 * s}l${s} ${2 * s}h${-s / 2}l${s} ${2 * s}h${-s / 2}l${s} ${2 * s}v40h${-4 * s}v-40l${s} ${-2 * s}h${-s / 2}l${s} ${-2 * s}h${-s / 2}z`,
    )
    .join("");

/** An archer above the forest, with ruins beyond it. */
export function AdventurePicture(): JSX.Element {
  return (
    <svg
      class="door-picture adventure-picture"
      viewBox="0 0 300 200"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <circle cx="196" cy="92" r="46" fill="#ffe9b0" />
      <path d="M0 132l44-40 30 24 26-14 50 34 60-12 50-30 40 28v78H0z" fill="#a8628a" />
      <path d={ruins} transform="translate(164 62) scale(.14)" fill="#5c3d73" />
      <path d="M90 170q60-46 110-42t100 22v50H90z" fill="#5c3d73" />
      <path
        d={pines([
          [128, 176, 5],
          [150, 182, 6],
          [178, 184, 5],
          [204, 186, 6],
          [232, 180, 6],
          [258, 178, 7],
          [288, 170, 9],
        ])}
        fill="#2c3558"
      />
      <path d="M0 150q60-8 112 4l18 24 60 22H0z" fill="#171a30" />
      <path d={archer} transform="translate(28 62) scale(.19)" fill="#171a30" />
    </svg>
  );
}
