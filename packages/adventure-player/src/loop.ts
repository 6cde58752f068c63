import { Clock } from "@tartaria/adventure/front-end";
import { windowOf } from "@tartaria/element-kit";
import { goBack } from "./commands.js";
import type { Director } from "./director.js";
import type { Renderer } from "./draw/renderer.js";
import type { Controls } from "./input/controls.js";
import { watchGamepads } from "./input/gamepad.js";
import { listenToKeys } from "./input/keyboard.js";

/** Joins the game to the browser's frames, devices and focus. Returns the function that parts them. */
export function run(
  director: Director,
  controls: Controls,
  renderer: Renderer,
  viewport: HTMLElement,
): () => void {
  const { host } = director;
  const { attention, device, mixer } = host;
  const view = windowOf(viewport);
  const running = new AbortController();
  const options = { signal: running.signal };
  const clock = new Clock();
  const readGamepads = watchGamepads(view.navigator, controls, device, () => goBack(director));
  const advance = (ticks: number): void => {
    try {
      director.advance(ticks, controls, renderer);
    } catch (error) {
      // A page that hears of an event may remove the element in the middle of a frame.
      if (!running.signal.aborted) host.fail(error);
    }
  };
  const resizing = new view.ResizeObserver(() => {
    // An element that is hidden has no size.
    renderer.resize(viewport.clientWidth || 1, viewport.clientHeight || 1);
    advance(0);
  });
  const frame = (now: number): void => {
    if (running.signal.aborted) return;
    view.requestAnimationFrame(frame);
    if (attention.isHeld) readGamepads();
    const ticks = clock.ticksAt(now);
    if (ticks > 0) advance(ticks);
  };
  const lookAway = (): void => {
    controls.releaseAll();
    director.pause();
  };
  const point = ({ pointerType }: PointerEvent): void => {
    if (pointerType === "touch") device.value = "touch";
    director.isWaiting = false;
  };
  // After a click on the rest of the page, such as on its language, the keys are the game's again.
  const takeKeysBack = ({ detail }: MouseEvent): void => {
    const isTyping = view.document.activeElement?.matches(
      "input, select, textarea, [contenteditable]",
    );
    if (attention.isFullPage && detail > 0 && !isTyping && !viewport.matches(":focus-within"))
      viewport.focus({ preventScroll: true });
  };
  const stopFollowing = attention.isInside.subscribe(() => {
    if (attention.isHeld) return;
    mixer.sleep();
    lookAway();
  });

  listenToKeys(director, controls, running.signal);
  director.saves.watch(running.signal);
  view.addEventListener("blur", lookAway, options);
  view.addEventListener("pagehide", () => director.save(), options);
  view.document.addEventListener(
    "visibilitychange",
    () => view.document.hidden && lookAway(),
    options,
  );
  viewport.addEventListener("pointerdown", point, options);
  // Browsers allow sound only after a gesture.
  view.addEventListener("pointerup", () => attention.isHeld && mixer.wake(), options);
  view.addEventListener("click", takeKeysBack, options);
  resizing.observe(viewport);
  view.requestAnimationFrame(frame);
  return () => {
    running.abort();
    stopFollowing();
    resizing.disconnect();
    director.save();
    mixer.sleep();
  };
}
