import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Io } from "../io/io.js";
import { hasCode } from "../io/stops.js";
import { openSite, type Site } from "./server.js";

interface WebOptions {
  readonly port?: number;
  readonly host?: string;
  readonly json?: boolean;
}

// A browser keeps its storage by port, so the usual one must never change.
const USUAL_PORT = 8277;
const LOOPBACK = "127.0.0.1";

let menuSite: Site | undefined;

/** `web`. */
export async function serveSite(io: Io, options: WebOptions): Promise<void> {
  const { server, url } = await openSite(options.port ?? USUAL_PORT, options.host ?? LOOPBACK);
  try {
    await (options.json ? io.printJson({ url }) : announce(io, url));
    io.note({ en: "Ctrl-C stops it.", es: "Ctrl-C la detiene." });
    await io.input.interruptibly(once(server, "close"));
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

/** The menu's entry. The site is served for as long as the menu is open. */
export async function serveFromMenu(io: Io): Promise<void> {
  if (!menuSite) {
    menuSite = await openSite(USUAL_PORT, LOOPBACK).catch((error: unknown) => {
      if (!hasCode(error, "port-taken")) throw error;
      io.warn({
        en: `port ${USUAL_PORT} is taken, so another is used. A browser keeps each port's games apart.`,
        es: `el puerto ${USUAL_PORT} está ocupado y se usa otro. El navegador guarda aparte las partidas de cada puerto.`,
      });
      return openSite(0, LOOPBACK);
    });
    menuSite.server.unref().on("connection", (socket) => socket.unref());
  }
  await announce(io, menuSite.url);
  io.note({ en: "It stops when you leave this menu.", es: "Se detiene al salir de este menú." });
  if (io.interactive) openInBrowser(menuSite.url);
}

function announce(io: Io, url: string): Promise<void> {
  return io.printLine({ en: `The web app is at ${url}`, es: `La aplicación web está en ${url}` });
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
