import type { KnownFacts, TableState } from "@tartaria/domino";
import { IconButton, SIGNS, useWords } from "@tartaria/element-kit";
import { TileShape } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { MOST_ZOOM, useCamera } from "./camera.js";
import { type Box, cellAt, overlap } from "./layout/geometry.js";
import { fitInto, layOut, type Placed } from "./layout/layout.js";
import type { Targets } from "./pending-move.js";

/** What every way of drawing the tiles on the table is given. */
export interface TableProps {
  readonly state: TableState;
  /** The seat at the bottom of the screen. Its tiles come from there, and its train is the nearest. */
  readonly bottom: number;
  readonly targets: Targets | undefined;
  readonly known: KnownFacts | undefined;
}

const BUTTON = 46;
/** The side of an open face's square, in the layout's units, and the least that it has on screen. */
const SPOT = { side: 1.6, leastPx: 18, leastLitPx: 24 };
const PANS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [40, 0],
  ArrowRight: [-40, 0],
  ArrowUp: [0, 40],
  ArrowDown: [0, -40],
};

/** The tiles on the table, which always fit it until the player zooms in. */
export function Chain({ state, bottom, targets }: TableProps): JSX.Element {
  const { table, hand, handOver } = state;
  const { say } = useWords();
  const box = useRef<HTMLDivElement>(null);
  const { width, height, frame, view, zoomBy, panBy, reset, confine } = useCamera(box);
  // Not by its own height, which changes with what the player is asked and would lay the chain anew.
  const aspect = useMemo(() => Math.max(0.5, width / (height || 1)), [width, frame, hand]);
  const last = table.at(-1);
  // The last play's faces stand for the whole table, so other events lay nothing out again.
  const layout = useMemo(() => layOut(table, aspect), [last?.faces, aspect]);
  useEffect(reset, [hand]);
  const { x, y, scale } = fitInto(layout.bounds, width, height);
  const spots = last ? layout.spots : [];
  // Enlarged spots may overlap, and those that can be played on must be on top.
  const isLit = (face: number): number => Number(targets?.faces.includes(face) ?? false);
  const litLast = [...spots.entries()].sort(([one], [other]) => isLit(one) - isLit(other));
  const ends = last?.faces.map(({ value }) => value).join(", ") ?? "";
  const onScreen = (place: Box): Box => ({
    x: x + scale * place.x,
    y: y + scale * place.y,
    width: scale * place.width,
    height: scale * place.height,
  });
  useEffect(() => confine(onScreen(layout.bounds)), [layout, width, height]);
  const corner = clearestCorner(width, height, [
    layout.tiles.map(onScreen),
    spots.flatMap((place) => (place ? onScreen(place) : [])),
  ]);
  const pan = (event: KeyboardEvent): void => {
    const step = PANS[event.key];
    if (!step || view.k === 1) return;
    event.preventDefault();
    panBy(...step);
  };
  const spot = (place: Box, face: number): JSX.Element => (
    <Spot
      key={face}
      place={place}
      face={face}
      value={last?.faces[face]?.value}
      targets={targets}
      scale={scale * view.k}
    />
  );
  return (
    <div part="table" class="chain">
      <div ref={box} class={view.k > 1 ? "lens zoomed" : "lens"}>
        <svg
          role="img"
          aria-label={say(
            last
              ? {
                  en: `Tiles laid: ${table.length}. Open ends: ${ends}.`,
                  es: `Fichas puestas: ${table.length}. Extremos: ${ends}.`,
                }
              : { en: "The table is empty.", es: "La mesa está vacía." },
          )}
        >
          {width > 0 && (
            <g transform={view.toString()}>
              <g class="fitted" style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}>
                {layout.tiles.map(
                  ({ cord, number }) =>
                    cord && (
                      <path
                        key={number}
                        class="cord"
                        d={`M${cord.map((end) => `${end.x + 1} ${end.y + 1}`).join("L")}`}
                      />
                    ),
                )}
                {layout.tiles.map((tile) => (
                  <LaidTile
                    key={`${hand} ${tile.number} ${tile.heads}`}
                    tile={tile}
                    look={lookOf(table, tile.number, bottom)}
                  />
                ))}
                {layout.tiles.map(
                  ({ joint, heads, number }) =>
                    joint &&
                    heads.length > 2 && (
                      <circle key={number} class="joint" cx={joint.x} cy={joint.y} r={0.22} />
                    ),
                )}
                {!handOver && litLast.map(([face, place]) => place && spot(place, face))}
                {!last && targets && spot(cellAt({ x: -1, y: -1 }), -1)}
              </g>
            </g>
          )}
        </svg>
      </div>
      {(view.k > 1 || scale < 14) && width > 0 && (
        // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of its buttons.
        <div class={`zoom ${corner}`} data-repeats onKeyDown={pan}>
          {view.k > 1 && (
            <IconButton
              shape={SIGNS.fit}
              label={say({ en: "Show the whole table", es: "Ver toda la mesa" })}
              onClick={reset}
            />
          )}
          <IconButton
            shape={SIGNS.plus}
            label={say({
              en: "Zoom in; the arrow keys then pan",
              es: "Acercar; después, las flechas desplazan",
            })}
            disabled={view.k >= MOST_ZOOM}
            onClick={() => zoomBy(1.6)}
          />
        </div>
      )}
    </div>
  );
}

// The zoom button goes where it covers no open face and, if it can, no tile.
function clearestCorner(width: number, height: number, [tiles = [], spots = []]: Box[][]): string {
  const [right, low] = [width - BUTTON, height - BUTTON];
  const corners = [
    ["low right", right, low],
    ["low left", 0, low],
    ["high right", right, 0],
    ["high left", 0, 0],
  ] as const;
  const clearOf = (boxes: readonly Box[]): string | undefined =>
    corners.find(
      ([, x, y]) => !boxes.some((box) => overlap(box, { x, y, width: BUTTON, height: BUTTON })),
    )?.[0];
  return clearOf([...tiles, ...spots]) ?? clearOf(spots) ?? corners[0][0];
}

function lookOf(table: TableState["table"], number: number, bottom: number): string {
  const seat = table[number]?.seat;
  if (seat === undefined || seat < 0) return "earlier";
  if (number < table.length - 1) return "";
  return seat === bottom ? "newest own" : "newest";
}

function LaidTile({ tile, look }: { readonly tile: Placed; readonly look: string }): JSX.Element {
  const { x, y, width, height, heads } = tile;
  return (
    <g class={`laid ${look}`} data-keep-clear style={{ transform: `translate(${x}px, ${y}px)` }}>
      <TileShape heads={heads} upright={height > width} />
      {look.startsWith("newest") && <rect class="glow" width={width} height={height} rx={0.3} />}
    </g>
  );
}

interface SpotProps {
  readonly place: Box;
  readonly face: number;
  readonly value: number | undefined;
  readonly targets: Targets | undefined;
  /** Pixels to a unit. */
  readonly scale: number;
}

// The keyboard reaches the same plays through the buttons over the rack.
function Spot({ place, face, value, targets, scale }: SpotProps): JSX.Element {
  const lit = targets?.faces.includes(face);
  const look = lit ? (targets?.stressed.includes(face) ? "spot lit stressed" : "spot lit") : "spot";
  const enlarged = Math.max(1, (lit ? SPOT.leastLitPx : SPOT.leastPx) / (SPOT.side * scale));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: see above.
    <g
      class={look}
      data-face={face}
      transform={`translate(${place.x + 1} ${place.y + 1}) scale(${enlarged})`}
      onClick={lit ? () => targets?.choose(face) : undefined}
    >
      {lit && <circle r={Math.max(1, 22 / (scale * enlarged))} fill="transparent" />}
      <rect x={-SPOT.side / 2} y={-SPOT.side / 2} width={SPOT.side} height={SPOT.side} rx={0.4} />
      {/* Browsers round or refuse a font of one pixel. */}
      <text transform="scale(.06)">{value}</text>
    </g>
  );
}
