import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";

interface TileShapeProps {
  /** From left to right, or from top to bottom. A tile with none lies face down. */
  readonly heads: readonly number[];
  readonly upright?: boolean;
  /** How many heads long a face-down tile is. */
  readonly length?: number;
}

// Each value has its colour, as in large sets, where pips are hard to count at a glance.
const COLOURS =
  "#222 #1f5fa8 #1c7a3c #c0262d #7a4a1e #5a3fa8 #232030 #b3317f #0d7480 #b85a00 #4a6b00 #8c1230 #34506b".split(
    " ",
  );

// The places of up to nine pips in a grid of three by three.
const PLACES = [
  "",
  "4",
  "26",
  "246",
  "0268",
  "02468",
  "012678",
  "0124678",
  "01235678",
  "012345678",
];

// Each digit as strokes in a box of 6 by 10. As drawings, they look alike everywhere and are no text.
const DIGITS = [
  "M3 0 A3 5 0 0 0 3 10 A3 5 0 0 0 3 0 Z",
  "M1 2 L3.6 0 V10",
  "M.3 2.4 C.6 -.8 5.8 -.9 5.7 2.7 C5.6 5 2 7.5 .3 10 H6",
  "M.5 1.3 C2.5 -1.2 6 .2 5.4 2.7 Q5 4.7 2.6 4.7 C7.3 4.7 6.6 10 3 10 Q1.2 10 .2 8.7",
  "M4.5 10 V0 L0 7.2 H6.2",
  "M5.4 0 H1.2 L.7 4.4 C3.5 3 6 4.6 5.9 7 C5.7 10.5 1.6 10.8 .2 8.7",
  "M5 .3 C2 -.8 .1 2 .1 7 A2.9 3 0 0 0 5.9 7 A2.9 3 0 0 0 .1 7",
  "M.1 0 H6 L2.2 10",
  "M3 4.6 A2.4 2.3 0 0 0 3 0 A2.4 2.3 0 0 0 3 4.6 A2.8 2.7 0 0 1 3 10 A2.8 2.7 0 0 1 3 4.6 Z",
  "M1 9.7 C4 10.8 5.9 8 5.9 3 A2.9 3 0 0 0 .1 3 A2.9 3 0 0 0 5.9 3",
];

/** Whether the tiles within show numerals in place of pips. */
export const Numerals = createContext(false);

/** The colour of a value on a tile. */
export function colourOf(value: number): string | undefined {
  return COLOURS[value % COLOURS.length];
}

/** A tile for an SVG, with its corner at the origin. A head is a square of 2. */
export function TileShape({ heads, upright, length = 2 }: TileShapeProps): JSX.Element {
  const long = 2 * (heads.length || length);
  const [width, height] = upright ? [2, long] : [long, 2];
  const body = { x: 0.08, width: width - 0.16, height: height - 0.2, rx: 0.26 };
  const down = heads.length === 0;
  const numerals = useContext(Numerals);
  return (
    <>
      <rect {...body} y={0.17} fill={down ? "#1b1630" : "#a8987a"} />
      <rect {...body} y={0.06} fill={down ? "#453a70" : "#fbf4e2"} />
      {down && <circle cx={width / 2} cy={height / 2} r={0.34} fill="#e9b949" />}
      {heads.map((value, place) => (
        <g
          key={place}
          transform={
            upright ? `translate(2 ${2 * place - 0.04}) rotate(90)` : `translate(${2 * place} -.04)`
          }
        >
          {place > 0 && <path d="M0 .4v1.2" stroke="#b9aa88" stroke-width=".06" />}
          {numerals ? (
            <Numeral value={value} turn={upright ? -90 : 0} />
          ) : (
            <path
              d={pipsOf(value)
                .map(([x, y]) => `M${x} ${y}h0`)
                .join("")}
              stroke={colourOf(value)}
              stroke-width={value > 12 ? 0.24 : value > 9 ? 0.3 : 0.36}
              stroke-linecap="round"
            />
          )}
        </g>
      ))}
    </>
  );
}

/** Whether a game's tiles show numerals by default. Pips are hard to count in a large set, and on the small tiles of a table that branches. */
export function suitsNumerals(rules: {
  set: { highest: number };
  centre?: object | null;
}): boolean {
  return rules.set.highest > (rules.centre ? 6 : 9);
}

/** A tile by itself, as large as its style makes it. */
export function TilePicture(props: TileShapeProps): JSX.Element {
  const long = 2 * (props.heads.length || (props.length ?? 2));
  return (
    <svg
      class="tile"
      viewBox={props.upright ? `0 0 2 ${long}` : `0 0 ${long} 2`}
      aria-hidden="true"
    >
      <TileShape {...props} />
    </svg>
  );
}

function Numeral({ value, turn }: { readonly value: number; readonly turn: number }): JSX.Element {
  const digits = Array.from(String(value).slice(0, 2), Number);
  const scale = digits.length > 1 ? 0.088 : 0.112;
  return (
    <g
      transform={`translate(1 1) rotate(${turn}) scale(${scale}) translate(${1.3 - 4.3 * digits.length} -5)`}
      fill="none"
      stroke={colourOf(value)}
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      {digits.map((digit, place) => (
        <path key={place} d={DIGITS[digit]} transform={`translate(${8.6 * place})`} />
      ))}
    </g>
  );
}

function pipsOf(value: number): (readonly [number, number])[] {
  const places = PLACES[value];
  if (places !== undefined) {
    return Array.from(places, Number).map((at) => [
      0.54 + 0.46 * (at % 3),
      0.54 + 0.46 * Math.floor(at / 3),
    ]);
  }
  // A transcript may name any number, and no set goes past 18.
  const count = Math.max(0, Math.min(value, 20));
  const rows = Math.ceil(count / 4);
  return Array.from({ length: count }, (_, pip) => [
    0.4 + (pip % 4) * 0.4,
    0.4 + (Math.floor(pip / 4) * 1.2) / (rows - 1),
  ]);
}
