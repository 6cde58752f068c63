import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { TileShape } from "../art/tile.js";
import { IconButton, SIGNS } from "../shell/icon.js";
import { say } from "../shell/language.js";
import { MOST_ZOOM, useCamera } from "./camera.js";
import { type Box, cellAt, overlap } from "./layout/geometry.js";
import { fitInto, layOut, type Placed } from "./layout/layout.js";
import type { Scene } from "./scene.js";
import "./chain.css";

/** The faces that a tile can go on now, by their index. An empty table has the one face -1. */
export interface Targets {
  readonly faces: readonly number[];
  /** Those that stand out among them. */
  readonly stressed: readonly number[];
  readonly choose: (face: number) => void;
}

interface ChainProps {
  readonly scene: Scene;
  /** The seat at the bottom of the screen, whose tiles come from there. */
  readonly bottom: number;
  readonly targets: Targets | undefined;
}

const BUTTON = 46;
const PANS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [40, 0],
  ArrowRight: [-40, 0],
  ArrowUp: [0, 40],
  ArrowDown: [0, -40],
};

/** The tiles on the table, which always fit it until the player zooms in. */
export function Chain({ scene: { table, hand, ended }, bottom, targets }: ChainProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const { width, height, view, zoomBy, panBy, reset, confine } = useCamera(box);
  // Not by the height, which changes with what the player is asked and would lay the chain anew.
  const aspect = useMemo(() => Math.max(0.5, width / (height || 1)), [width, hand]);
  const last = table.at(-1);
  // The last tile tells one table from another, and the scene is new at every event.
  const layout = useMemo(() => layOut(table, aspect), [last?.faces, aspect]);
  useEffect(reset, [hand]);
  const { x, y, scale } = fitInto(layout.bounds, width, height);
  const spots = last ? layout.spots : [];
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
    <div class="chain">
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
                {!ended && spots.map((place, face) => place && spot(place, face))}
                {!last && targets && spot(cellAt({ x: -1, y: -1 }), -1)}
              </g>
            </g>
          )}
        </svg>
      </div>
      {(view.k > 1 || scale < 14) && width > 0 && (
        // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of its buttons.
        <div class={`zoom ${corner}`} onKeyDown={pan}>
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

function lookOf(table: Scene["table"], number: number, bottom: number): string {
  const seat = table[number]?.seat;
  if (seat === undefined) return "earlier";
  if (number < table.length - 1) return "";
  return seat === bottom ? "newest own" : "newest";
}

function LaidTile({ tile, look }: { readonly tile: Placed; readonly look: string }): JSX.Element {
  const { x, y, width, height, heads } = tile;
  return (
    <g class={`laid ${look}`} style={{ transform: `translate(${x}px, ${y}px)` }}>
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
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: see above.
    <g
      class={look}
      data-face={face}
      transform={`translate(${place.x + 1} ${place.y + 1})`}
      onClick={lit ? () => targets?.choose(face) : undefined}
    >
      {lit && <circle r={Math.max(1, 22 / scale)} fill="transparent" />}
      <rect x={-0.8} y={-0.8} width={1.6} height={1.6} rx={0.4} />
      {/* Browsers round or refuse a font of one pixel. */}
      <text transform="scale(.06)">{value}</text>
    </g>
  );
}
