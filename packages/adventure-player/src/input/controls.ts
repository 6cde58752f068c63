import type { Action } from "./actions.js";

/** What the player is playing with. */
export type Device = "keyboard" | "gamepad" | "touch";

/** What the player is holding in one tick. */
export interface Intent {
  readonly x: number;
  readonly y: number;
  readonly draw: boolean;
}

/** A stick must lean this far, of 1. */
const DEAD_ZONE = 0.3;
/** The sine of 22.5°, which gives each of the eight directions an equal share. */
const SECTOR = 0.383;

/** Every device's presses, as one set of actions. */
export class Controls {
  /** Each finger, key or button that is down, with what it means. */
  private readonly held = new Map<string, Action>();
  /** What has been pressed since the last tick, so that the briefest tap still counts. */
  private readonly tapped = new Set<Action>();
  private readonly onPress: (action: Action) => boolean;

  /** `onPress` returns whether a menu took the press, which then means nothing to the hero. */
  constructor(onPress: (action: Action) => boolean) {
    this.onPress = onPress;
  }

  press(source: string, action: Action): void {
    const taken = this.onPress(action);
    if (!taken) this.tapped.add(action);
    if (!taken || action !== "shoot") this.held.set(source, action);
  }

  release(source: string): void {
    this.held.delete(source);
  }

  releaseAll(): void {
    this.held.clear();
    this.tapped.clear();
  }

  /** A stick leans, by up to 1 on each axis. */
  lean(stick: string, x: number, y: number): void {
    const length = Math.hypot(x, y);
    for (const [action, share] of [
      ["left", -x],
      ["right", x],
      ["up", -y],
      ["down", y],
    ] as const) {
      const source = `${stick} ${action}`;
      if (length < DEAD_ZONE || share < SECTOR * length) this.release(source);
      else if (!this.held.has(source)) this.press(source, action);
    }
  }

  /** What to do in this tick. */
  take(): Intent {
    const active = new Set([...this.held.values(), ...this.tapped]);
    const axis = (less: Action, more: Action): number =>
      Number(active.has(more)) - Number(active.has(less));
    this.tapped.clear();
    return { x: axis("left", "right"), y: axis("up", "down"), draw: active.has("shoot") };
  }
}
