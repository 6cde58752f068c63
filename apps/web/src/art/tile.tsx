import type { JSX } from "preact";

interface TileShapeProps {
  /** From left to right, or from top to bottom. A tile with none lies face down. */
  readonly heads: readonly number[];
  readonly upright?: boolean;
  /** How many heads long a face-down tile is. */
  readonly length?: number;
}

// Each value has its colour, as in large sets, where pips are hard to count at a glance.
const COLOURS =
  "#222 #1f5fa8 #1c7a3c #c0262d #7a4a1e #5a3fa8 #232030 #b3317f #0d7480 #b85a00".split(" ");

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

/** A tile for an SVG, with its corner at the origin. A head is a square of 2. */
export function TileShape({ heads, upright, length = 2 }: TileShapeProps): JSX.Element {
  const long = 2 * (heads.length || length);
  const [width, height] = upright ? [2, long] : [long, 2];
  const body = { x: 0.08, width: width - 0.16, height: height - 0.2, rx: 0.26 };
  const down = heads.length === 0;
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
          <path
            d={pipsOf(value)
              .map(([x, y]) => `M${x} ${y}h0`)
              .join("")}
            stroke={COLOURS[value % COLOURS.length]}
            stroke-width={value > 12 ? 0.24 : value > 9 ? 0.3 : 0.36}
            stroke-linecap="round"
          />
        </g>
      ))}
    </>
  );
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
