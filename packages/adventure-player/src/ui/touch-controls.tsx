import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { BINDINGS } from "../input/actions.js";
import type { Controls } from "../input/controls.js";
import { useDirector, useSession, useWords } from "./context.js";
import { Sprite } from "./parts.js";

/** How far the knob goes from the middle of the stick, in CSS pixels. */
const THROW = 36;

/** A stick that goes to wherever the left thumb lands, and two buttons for the right. */
export function TouchControls({ controls }: { readonly controls: Controls }): JSX.Element | null {
  const { play } = useSession();
  const { say } = useWords();
  const { device } = useDirector().host;
  // A panel that opens takes these away, and then no finger is heard to leave them.
  useEffect(
    () => () => {
      controls.lean("thumb", 0, 0);
      for (const action of ["use", "shoot"]) controls.release(`finger ${action}`);
    },
    [controls],
  );
  if (device.value !== "touch") return null;
  const { inReach, fishing } = play.shown.value;
  const { bow } = play.game.state.worn;
  const button = (action: "use" | "shoot", icon: string, lit: boolean): JSX.Element => (
    <button
      type="button"
      class={`thumb-button ${action}${lit ? " lit" : ""}`}
      data-keep-clear
      aria-label={say(BINDINGS[action].name)}
      onPointerDown={(event) => {
        capture(event);
        controls.press(`finger ${action}`, action);
      }}
      onLostPointerCapture={() => controls.release(`finger ${action}`)}
      // Or the tap would end in a click on whatever it has opened.
      onTouchEnd={(event) => event.cancelable && event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Sprite name={icon} />
    </button>
  );
  return (
    <>
      <Stick controls={controls} />
      {button("use", "icon-hand", inReach !== null || fishing !== null)}
      {button("shoot", bow ? `item-${bow}` : "icon-short-bow", false)}
    </>
  );
}

function Stick({ controls }: { readonly controls: Controls }): JSX.Element {
  const thumb = useSignal<
    { id: number; left: number; top: number; x: number; y: number } | undefined
  >(undefined);
  const land = (event: PointerEvent): void => {
    const { pointerId: id, offsetX: left, offsetY: top } = event;
    capture(event);
    thumb.value ??= { id, left, top, x: 0, y: 0 };
  };
  const drag = ({ pointerId: id, offsetX, offsetY }: PointerEvent): void => {
    if (thumb.value?.id !== id) return;
    const [across, down] = [offsetX - thumb.value.left, offsetY - thumb.value.top];
    // A thumb that goes too far pulls the stick along, so that turning back is always a short move.
    const share = Math.min(1, THROW / Math.hypot(across, down));
    const [x, y] = [across * share, down * share];
    thumb.value = { id, left: offsetX - x, top: offsetY - y, x, y };
    controls.lean("thumb", x / THROW, y / THROW);
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    if (thumb.value?.id !== pointerId) return;
    thumb.value = undefined;
    controls.lean("thumb", 0, 0);
  };
  const { left, top, x = 0, y = 0 } = thumb.value ?? {};
  return (
    <div class="thumb-room" onPointerDown={land} onPointerMove={drag} onLostPointerCapture={lift}>
      <div
        class="stick"
        data-keep-clear
        style={thumb.value && { left: `${left}px`, top: `${top}px` }}
      >
        <div style={{ translate: `${x}px ${y}px` }} />
      </div>
    </div>
  );
}

// A control is let go when it loses its pointer. A browser captures a finger by itself, but not a mouse.
function capture({ currentTarget, pointerId }: PointerEvent): void {
  (currentTarget as Element).setPointerCapture(pointerId);
}
