import type { Signal } from "@preact/signals";
import { ACTIONS, type Action, BINDINGS } from "./actions.js";
import type { Controls, Device } from "./controls.js";

/** What each button of the standard layout means. */
const BUTTONS = new Map<number, Action | "back">([
  ...ACTIONS.flatMap(
    (action) => BINDINGS[action].pad?.map((button) => [button, action] as const) ?? [],
  ),
  [1, "back"],
]);

/** An axis that reads less than this, of 1, is at its middle. */
const CENTRED = 0.3;

/** What a device is holding: its stick's two axes, and the numbers of its buttons. */
interface Reading {
  readonly axes: readonly number[];
  readonly buttons: readonly number[];
}

/** Gives a function that reads every gamepad, to be called on each frame. */
export function watchGamepads(
  navigator: Navigator,
  controls: Controls,
  device: Signal<Device>,
  goBack: () => void,
): () => void {
  const down = new Set<number>();
  const strangers = new Map<string, UnmappedDevice>();
  const read = (pad: Gamepad): Reading => {
    const buttons = pad.buttons.flatMap(({ pressed }, button) => (pressed ? button : []));
    const reading = { axes: pad.axes.slice(0, 2), buttons };
    if (pad.mapping === "standard") return reading;
    const name = `${pad.index} ${pad.id}`;
    const stranger = strangers.get(name) ?? new UnmappedDevice(reading);
    strangers.set(name, stranger);
    return stranger.filter(reading);
  };
  if (!hasGamepads(navigator)) return () => undefined;
  return () => {
    const pads = navigator
      .getGamepads()
      .filter((pad) => pad !== null)
      .map(read);
    const lean = (axis: number): number =>
      pads.reduce((sum, { axes }) => sum + (axes[axis] ?? 0), 0);
    if (Math.hypot(lean(0), lean(1)) > 0.5) device.value = "gamepad";
    controls.lean("stick", lean(0), lean(1));
    for (const [button, action] of BUTTONS) {
      if (!pads.some(({ buttons }) => buttons.includes(button))) {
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

// A page that is not secure has no `getGamepads`, and it throws where a permissions policy forbids it.
function hasGamepads(navigator: Navigator): boolean {
  try {
    navigator.getGamepads();
    return true;
  } catch {
    return false;
  }
}

/**
 * A device with no standard layout. It may be a plain gamepad, or pedals or a throttle, whose axes
 * rest at one end and whose switches stay on. So a button counts once it has been seen released,
 * and an axis once it has been at its middle while the player pressed such a button.
 */
class UnmappedDevice {
  private stuckButtons: readonly number[];
  private readonly liveAxes = new Set<number>();

  constructor(first: Reading) {
    this.stuckButtons = first.buttons;
  }

  /** The part of a reading that is the player's doing. */
  filter(reading: Reading): Reading {
    this.stuckButtons = this.stuckButtons.filter((button) => reading.buttons.includes(button));
    const buttons = reading.buttons.filter((button) => !this.stuckButtons.includes(button));
    for (const [axis, lean] of reading.axes.entries())
      if (buttons.length > 0 && Math.abs(lean) < CENTRED) this.liveAxes.add(axis);
    return {
      buttons,
      axes: reading.axes.map((lean, axis) => (this.liveAxes.has(axis) ? lean : 0)),
    };
  }
}
