import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Io } from "@tartaria/terminal/io";
import { hasCode } from "@tartaria/terminal/stops";
import { loadServer } from "./bundle.js";
import { LOOPBACK, type Site } from "./listen.js";
import type { SiteOptions } from "./site.js";

interface WebOptions extends Partial<SiteOptions> {
  readonly world?: string;
  readonly json?: boolean;
}

// A browser keeps its storage by port, so the usual one must never change.
const USUAL_PORT = 8277;

let menuSite: Site | undefined;

/** `web`. */
export async function serveSite(io: Io, options: WebOptions): Promise<void> {
  const { port = USUAL_PORT, host = LOOPBACK, world } = options;
  // A log on stdout is all JSON.
  const json = options.json || options.serverLog === "-";
  const { server, url, networkUrls, metricsUrl, close } =
    world === undefined
      ? await loadServer().openSite(io, { ...options, port, host })
      : await (await import("../adventure/design.js")).openPreview(io, world, {
          port,
          host,
        });
  try {
    const network = networkUrls.length > 0 ? networkUrls : undefined;
    await (json ? io.printJson({ url, network, metrics: metricsUrl }) : announce(io, url, world));
    for (const address of json ? [] : networkUrls) {
      await io.printLine({
        en: `Others on this network can use ${address}`,
        es: `Otros en esta red pueden usar ${address}`,
      });
    }
    if (metricsUrl && !json) {
      await io.printLine({
        en: `Its metrics are at ${metricsUrl}`,
        es: `Sus métricas están en ${metricsUrl}`,
      });
    }
    io.note({ en: "Ctrl-C stops it.", es: "Ctrl-C la detiene." });
    await io.signals.interruptibly(once(server, "close"));
  } finally {
    await close();
  }
}

/** The menu's entry. The site is served for as long as the menu is open. */
export async function serveFromMenu(io: Io): Promise<void> {
  if (!menuSite) {
    const { openSite } = loadServer();
    menuSite = await openSite(io, { port: USUAL_PORT, host: LOOPBACK }).catch((error: unknown) => {
      if (!hasCode(error, "port-taken")) throw error;
      io.warn({
        en: `port ${USUAL_PORT} is taken, so another is used. A browser keeps each port's games apart.`,
        es: `el puerto ${USUAL_PORT} está ocupado y se usa otro. El navegador guarda aparte las partidas de cada puerto.`,
      });
      return openSite(io, { port: 0, host: LOOPBACK });
    });
    menuSite.server.unref().on("connection", (socket) => socket.unref());
  }
  await announce(io, menuSite.url);
  io.note({ en: "It stops when you leave this menu.", es: "Se detiene al salir de este menú." });
  if (io.interactive) openInBrowser(menuSite.url);
}

function announce(io: Io, url: string, world?: string): Promise<void> {
  return io.printLine(
    world === undefined
      ? { en: `The web app is at ${url}`, es: `La aplicación web está en ${url}` }
      : {
          en: `Play ${world} at ${url} and save any of its files to see the change.`,
          es: `Juega ${world} en ${url} y guarda cualquiera de sus archivos para ver el cambio.`,
        },
  );
}

// The address is on screen, so a failure here needs no message.
function openInBrowser(url: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  const hasDesktop = process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  const opener = openers[process.platform] ?? (hasDesktop && "xdg-open");
  if (!opener) return;
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
