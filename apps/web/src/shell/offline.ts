import { notices } from "./notices.js";

/** Keeps the whole site in the browser. A new version waits, so that it cannot change under a game. */
export async function workOffline(): Promise<void> {
  try {
    if (import.meta.env.DEV || !navigator.serviceWorker) return;
  } catch {
    // Where storage is blocked, even asking throws.
    return;
  }
  const { Workbox } = await import("workbox-window");
  const site = new Workbox("./sw.js");
  const { serviceWorker } = navigator;
  // Only the tab whose button is pressed reloads. The others may be in mid-game, and keep the offer.
  const reload = async (): Promise<void> => {
    const registration = await serviceWorker.getRegistration();
    if (!registration?.waiting) return location.reload();
    serviceWorker.addEventListener("controllerchange", () => location.reload());
    site.messageSkipWaiting();
  };
  const offer = (): void =>
    notices.notify(
      { en: "A new version of Tartaria is ready.", es: "Hay una versión nueva de Tartaria." },
      { label: { en: "Reload", es: "Recargar" }, run: () => void reload() },
    );
  site.addEventListener("waiting", offer);
  let served = serviceWorker.controller !== null;
  serviceWorker.addEventListener("controllerchange", () => {
    if (served) offer();
    served = true;
  });
  // Without a service worker the site still works, while it is online.
  await site.register().catch(() => undefined);
}
