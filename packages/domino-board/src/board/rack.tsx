import { sameTile, type Tile, tileName } from "@tartaria/domino";
import { useAttention, useKeys, useWords } from "@tartaria/element-kit";
import { TilePicture } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useScene } from "./scene.js";

const DRAG_FROM = 10;
const KEYS = "1234567890";

/** A person's tiles, to tap, drag or choose by key. While no move is asked for, they are only to be looked at. */
export function Rack({ tiles }: { tiles: readonly Tile[] }): JSX.Element {
  const { move } = useScene();
  const { say } = useWords();
  const attention = useAttention();
  const first = tiles.find((tile) => move?.canUse(tile));
  const box = useRef<HTMLDivElement>(null);
  const isAwake = first !== undefined;
  useEffect(() => attention.bringIntoView(isAwake ? box.current : null), [isAwake, tiles.length]);
  return (
    <div
      ref={box}
      class={isAwake ? "rack awake" : "rack"}
      role="toolbar"
      aria-label={say({ en: "Your tiles", es: "Tus fichas" })}
      onKeyDown={moveFocus}
    >
      {tiles.map((tile, place) => (
        <RackTile key={String(tile)} tile={tile} place={place} isFirst={tile === first} />
      ))}
    </div>
  );
}

function RackTile({
  tile,
  place,
  isFirst,
}: {
  tile: Tile;
  place: number;
  isFirst: boolean;
}): JSX.Element {
  const { move } = useScene();
  const usable = move?.canUse(tile) ?? false;
  const shortcut = KEYS[place];
  useKeys(shortcut && usable ? { [shortcut]: () => move?.press(tile) } : {});
  const { percent } = useWords();
  const { takeFocus } = useAttention();
  const chance = move?.chanceOf(tile);
  const [shift, setShift] = useState<string>();
  const grip = useRef<{ x: number; y: number; held: boolean; dragged: boolean }>(undefined);
  const grab = (event: PointerEvent): void => {
    const held = usable && event.button === 0;
    grip.current = { x: event.clientX, y: event.clientY, held, dragged: false };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const follow = (event: PointerEvent): void => {
    const hold = grip.current;
    if (!hold?.held || !move || move.discards) return;
    const [x, y] = [event.clientX - hold.x, event.clientY - hold.y];
    hold.dragged ||= Math.hypot(x, y) > DRAG_FROM;
    hold.held = event.type === "pointermove";
    if (!hold.dragged) return;
    setShift(hold.held ? `${x}px ${y}px` : undefined);
    move.drag(tile, event.type === "pointercancel" ? undefined : nearestFace(event), !hold.held);
  };
  const press = ({ detail }: MouseEvent): void => {
    // The end of a drag is a click too, but a key's click has no count.
    if (!(grip.current?.dragged && detail > 0)) move?.press(tile);
  };
  return (
    <button
      ref={isFirst ? takeFocus : undefined}
      type="button"
      class={shift ? "held dragged" : "held"}
      style={{ translate: shift }}
      data-key={shortcut}
      aria-label={tileName(tile)}
      aria-description={chance === undefined ? undefined : percent(chance)}
      aria-disabled={!usable}
      aria-pressed={move?.raised.value.some((other) => sameTile(other, tile)) ?? false}
      tabIndex={usable ? 0 : -1}
      onClick={press}
      onPointerDown={grab}
      onPointerMove={follow}
      onPointerUp={follow}
      onPointerCancel={follow}
    >
      <TilePicture heads={tile} upright />
      {chance !== undefined && <span class="chance" data-chance={percent(chance)} />}
    </button>
  );
}

function nearestFace({ clientX: x, clientY: y, currentTarget }: PointerEvent): number | undefined {
  const root = (currentTarget as Element).getRootNode() as ShadowRoot;
  const table = root.querySelector(".chain")?.getBoundingClientRect();
  if (!table || x < table.left || x > table.right || y < table.top || y > table.bottom)
    return undefined;
  const [nearest] = Array.from(root.querySelectorAll<SVGElement>(".spot.lit"), (spot) => {
    const { left, top, width, height } = spot.getBoundingClientRect();
    return { spot, distance: Math.hypot(left + width / 2 - x, top + height / 2 - y) };
  }).sort((one, other) => one.distance - other.distance);
  return nearest && Number(nearest.spot.dataset.face);
}

/** Has the left and right arrows move among the usable buttons of the element that hears them. */
export function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const group = event.currentTarget as Element;
  const buttons = [...group.querySelectorAll<HTMLElement>("button:not([aria-disabled=true])")];
  if (!step || buttons.length === 0) return;
  event.preventDefault();
  buttons.at((buttons.indexOf(event.target as HTMLElement) + step) % buttons.length)?.focus();
}
