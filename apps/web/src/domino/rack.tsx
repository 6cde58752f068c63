import { type Tile, tileName } from "@tartaria/domino";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { TilePicture } from "../art/tile.js";
import { takeFocus } from "../shell/focus.js";
import { useKeys } from "../shell/keys.js";
import { say } from "../shell/language.js";
import { sameTile } from "./scene.js";

interface RackProps {
  readonly tiles: readonly Tile[];
  /** Those that can be chosen now. */
  readonly usable: readonly Tile[];
  readonly raised: readonly Tile[];
  readonly onPress: (tile: Tile) => void;
  /** Hears of a drag, with the lit face that the tile is nearest while it is over the table. */
  readonly onDrag?: (tile: Tile, face: number | undefined, dropped: boolean) => void;
}

const DRAG_FROM = 10;

/** A person's tiles, to tap, drag or choose by key. */
export function Rack({ tiles, usable, raised, onPress, onDrag }: RackProps): JSX.Element {
  const isUsable = (tile: Tile): boolean => usable.some((other) => sameTile(other, tile));
  const numbered = tiles
    .slice(0, 10)
    .map((tile, place) => [
      String((place + 1) % 10),
      isUsable(tile) ? () => onPress(tile) : undefined,
    ]);
  useKeys(Object.fromEntries(numbered));
  return (
    <div
      class={usable.length > 0 ? "rack awake" : "rack"}
      role="toolbar"
      aria-label={say({ en: "Your tiles", es: "Tus fichas" })}
      onKeyDown={moveFocus}
    >
      {tiles.map((tile, place) => (
        <HeldTile
          key={String(tile)}
          tile={tile}
          shortcut={place < 10 ? (place + 1) % 10 : undefined}
          usable={isUsable(tile)}
          first={tile === tiles.find(isUsable)}
          raised={raised.some((other) => sameTile(other, tile))}
          onPress={onPress}
          onDrag={onDrag}
        />
      ))}
    </div>
  );
}

interface HeldTileProps extends Pick<RackProps, "onPress" | "onDrag"> {
  readonly tile: Tile;
  readonly shortcut: number | undefined;
  readonly usable: boolean;
  readonly first: boolean;
  readonly raised: boolean;
}

function HeldTile({
  tile,
  shortcut,
  usable,
  first,
  raised,
  onPress,
  onDrag,
}: HeldTileProps): JSX.Element {
  const [shift, setShift] = useState<string>();
  const grip = useRef<{ x: number; y: number; held: boolean; dragged: boolean }>(undefined);
  const grab = (event: PointerEvent): void => {
    grip.current = {
      x: event.clientX,
      y: event.clientY,
      held: usable && event.button === 0,
      dragged: false,
    };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const follow = (event: PointerEvent): void => {
    const hold = grip.current;
    if (!hold?.held || !onDrag) return;
    const [x, y] = [event.clientX - hold.x, event.clientY - hold.y];
    hold.dragged ||= Math.hypot(x, y) > DRAG_FROM;
    hold.held = event.type === "pointermove";
    if (!hold.dragged) return;
    setShift(hold.held ? `${x}px ${y}px` : undefined);
    onDrag(tile, event.type === "pointercancel" ? undefined : nearestFace(event), !hold.held);
  };
  const press = ({ detail }: MouseEvent): void => {
    // The end of a drag is a click too, but a key's click has no count.
    if (usable && !(grip.current?.dragged && detail > 0)) onPress(tile);
  };
  return (
    <button
      ref={first ? takeFocus : undefined}
      type="button"
      class={shift ? "held dragged" : "held"}
      style={{ translate: shift }}
      data-key={shortcut}
      aria-label={tileName(tile)}
      aria-disabled={!usable}
      aria-pressed={raised}
      tabIndex={usable ? 0 : -1}
      onClick={press}
      onPointerDown={grab}
      onPointerMove={follow}
      onPointerUp={follow}
      onPointerCancel={follow}
    >
      <TilePicture heads={tile} upright />
    </button>
  );
}

function nearestFace({ clientX: x, clientY: y }: PointerEvent): number | undefined {
  const table = document.querySelector(".chain")?.getBoundingClientRect();
  if (!table || x < table.left || x > table.right || y < table.top || y > table.bottom)
    return undefined;
  const [nearest] = Array.from(document.querySelectorAll<SVGElement>(".spot.lit"), (spot) => {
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
