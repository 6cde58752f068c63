import { Clock } from "./clock.js";
import { goBack } from "./commands.js";
import type { Director } from "./director.js";
import type { Renderer } from "./draw/renderer.js";
import { type Controls, device } from "./input/controls.js";
import { watchGamepads } from "./input/gamepad.js";
import { listenToKeys } from "./input/keyboard.js";

/** Joins the game to the browser's frames, devices and focus. Returns the function that parts them. */
export function run(
  director: Director,
  controls: Controls,
  renderer: Renderer,
  stage: HTMLElement,
): () => void {
  const running = new AbortController();
  const options = { signal: running.signal };
  const clock = new Clock();
  const readGamepads = watchGamepads(controls, () => goBack(director));
  const resizing = new ResizeObserver(() => {
    renderer.resize(stage.clientWidth, stage.clientHeight);
    director.advance(0, controls, renderer);
  });
  const frame = (now: number): void => {
    if (running.signal.aborted) return;
    requestAnimationFrame(frame);
    readGamepads();
    const ticks = clock.ticksAt(now);
    if (ticks > 0) director.advance(ticks, controls, renderer);
  };
  const lookAway = (): void => {
    controls.releaseAll();
    director.save();
    if (!director.panel && !director.session.value?.demo) director.open("pause");
  };
  const point = ({ pointerType }: PointerEvent): void => {
    if (pointerType === "touch") device.value = "touch";
  };

  listenToKeys(controls, stage, running.signal);
  addEventListener("blur", lookAway, options);
  addEventListener("pagehide", () => director.save(), options);
  document.addEventListener("visibilitychange", () => document.hidden && lookAway(), options);
  stage.addEventListener("pointerdown", point, options);
  // Browsers allow sound only after a gesture.
  addEventListener("pointerup", () => director.mixer.wake(), options);
  // After a click on the site's header, such as on the language, the keys are the game's again.
  addEventListener(
    "click",
    ({ detail }) =>
      detail > 0 && !stage.contains(document.activeElement) && stage.focus({ preventScroll: true }),
    options,
  );
  resizing.observe(stage);
  requestAnimationFrame(frame);
  return () => {
    running.abort();
    resizing.disconnect();
    director.save();
    director.mixer.sleep();
  };
}
