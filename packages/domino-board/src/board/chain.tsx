import { IconButton, SIGNS, useWords } from "@tartaria/element-kit";
import { TileShape } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { MOST_ZOOM, useCamera } from "./camera.js";
import { type Box, overlap, type Point } from "./layout/geometry.js";
import { fitInto, layOut, type Placed } from "./layout/layout.js";
import { useScene, useSpot } from "./scene.js";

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
export function Chain(): JSX.Element {
  const { state, move } = useScene();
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
  const spots = (last ? layout.spots : []).flatMap((place, face) =>
    place ? { ...place, face, isLit: Boolean(move?.isLit(face)) } : [],
  );
  // Enlarged spots may overlap, and those that can be played on must be on top.
  spots.sort((one, other) => Number(one.isLit) - Number(other.isLit));
  const ends = last?.faces.map(({ value }) => value).join(", ") ?? "";
  const onScreen = (place: Box): Box => ({
    x: x + scale * place.x,
    y: y + scale * place.y,
    width: scale * place.width,
    height: scale * place.height,
  });
  useEffect(() => confine(onScreen(layout.bounds)), [layout, width, height]);
  const corner = clearestCorner(width, height, layout.tiles.map(onScreen), spots.map(onScreen));
  const pan = (event: KeyboardEvent): void => {
    const step = PANS[event.key];
    if (!step || view.k === 1) return;
    event.preventDefault();
    panBy(...step);
  };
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
                  <LaidTile key={`${hand} ${tile.number} ${tile.heads}`} {...tile} />
                ))}
                {layout.tiles.map(
                  ({ joint, heads, number }) =>
                    joint &&
                    heads.length > 2 && (
                      <circle key={number} class="joint" cx={joint.x} cy={joint.y} r={0.22} />
                    ),
                )}
                {!handOver &&
                  spots.map((spot) => <Spot key={spot.face} {...spot} scale={scale * view.k} />)}
                {!last && move?.isLit(-1) && (
                  <Spot x={-1} y={-1} face={-1} scale={scale * view.k} />
                )}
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
              icon={SIGNS.fit}
              en="Show the whole table"
              es="Ver toda la mesa"
              onClick={reset}
            />
          )}
          <IconButton
            icon={SIGNS.plus}
            en="Zoom in; the arrow keys then pan"
            es="Acercar; después, las flechas desplazan"
            disabled={view.k >= MOST_ZOOM}
            onClick={() => zoomBy(1.6)}
          />
        </div>
      )}
    </div>
  );
}

// The zoom button goes where it covers no open face and, if it can, no tile.
function clearestCorner(width: number, height: number, tiles: Box[], spots: Box[]): string {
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

function LaidTile({ x, y, width, height, heads, number }: Placed): JSX.Element {
  const { state, bottom } = useScene();
  // The tile that a transcript joins in mid-hand was laid by nobody.
  const seat = state.table[number]?.seat ?? -1;
  const isNewest = seat >= 0 && number === state.table.length - 1;
  const look = seat < 0 ? "earlier" : !isNewest ? "" : seat === bottom ? "newest own" : "newest";
  return (
    <g class={`laid ${look}`} data-keep-clear style={{ transform: `translate(${x}px, ${y}px)` }}>
      <TileShape heads={heads} upright={height > width} />
      {isNewest && <rect class="glow" width={width} height={height} rx={0.3} />}
    </g>
  );
}

// Its scale is in pixels to a unit.
function Spot({ x, y, face, scale }: Point & { face: number; scale: number }): JSX.Element {
  const value = useScene().state.table.at(-1)?.faces[face]?.value;
  const { look, onClick } = useSpot(face);
  const enlarged = Math.max(1, (onClick ? SPOT.leastLitPx : SPOT.leastPx) / (SPOT.side * scale));
  const transform = `translate(${x + 1} ${y + 1}) scale(${enlarged})`;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has the buttons over the rack.
    <g class={look} data-face={face} transform={transform} onClick={onClick}>
      {onClick && <circle r={Math.max(1, 22 / (scale * enlarged))} fill="transparent" />}
      <rect x={-SPOT.side / 2} y={-SPOT.side / 2} width={SPOT.side} height={SPOT.side} rx={0.4} />
      {/* Browsers round or refuse a font of one pixel. */}
      <text transform="scale(.06)">{value}</text>
    </g>
  );
}
