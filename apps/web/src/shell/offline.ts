import { registerSW } from "virtual:pwa-register";
import { notify } from "./notices.js";

/** Keeps the whole site in the browser. A new version waits, so that it cannot change under a game. */
export function workOffline(): void {
  try {
    if (!navigator.serviceWorker) return;
  } catch {
    // Where storage is blocked, even asking throws.
    return;
  }
  const update = registerSW({
    onNeedRefresh: () =>
      notify(
        { en: "A new version of Tartaria is ready.", es: "Hay una versión nueva de Tartaria." },
        { label: { en: "Reload", es: "Recargar" }, run: () => void update() },
      ),
  });
}
