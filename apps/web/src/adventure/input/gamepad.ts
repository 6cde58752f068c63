import type { Action } from "./actions.js";
import { type Controls, device } from "./controls.js";

/** What each button of the standard layout means. */
const BUTTONS: ReadonlyMap<number, Action | "back"> = new Map([
  [0, "use"],
  [1, "back"],
  [2, "shoot"],
  [3, "heal"],
  [4, "journal"],
  [5, "bag"],
  [7, "shoot"],
  [8, "map"],
  [9, "pause"],
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
] as const);

/** What is printed on those buttons. */
export const BUTTON_NAMES: Partial<Record<Action, string>> = {
  use: "A",
  shoot: "X",
  heal: "Y",
  journal: "LB",
  bag: "RB",
  map: "Select",
  pause: "Start",
};

/** Gives a function that reads every gamepad, to be called on each frame. */
export function watchGamepads(controls: Controls, goBack: () => void): () => void {
  const down = new Set<number>();
  return () => {
    // Browsers give no gamepads to a page that is not secure.
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const lean = (axis: number): number =>
      pads.reduce((sum, { axes }) => sum + (axes[axis] ?? 0), 0);
    if (Math.hypot(lean(0), lean(1)) > 0.5) device.value = "gamepad";
    controls.lean("stick", lean(0), lean(1));
    for (const [button, action] of BUTTONS) {
      if (!pads.some(({ buttons }) => buttons[button]?.pressed)) {
        if (down.delete(button)) controls.release(`button ${button}`);
      } else if (!down.has(button)) {
        down.add(button);
        device.value = "gamepad";
        if (action === "back") goBack();
        else controls.press(`button ${button}`, action);
      }
    }
  };
}
