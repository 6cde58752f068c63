import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { describeSystemError, type Localized, quote, TartariaError } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";

/** Where to listen. */
export interface Address {
  readonly port: number;
  readonly host: string;
}

/** A site, being served. */
export interface Site {
  readonly server: Server;
  readonly url: string;
  /** Its addresses for other devices, if it listens on them all. */
  readonly networkUrls: readonly string[];
  readonly metricsUrl?: string;
  readonly close: () => Promise<void>;
}

/** The address that only this computer can reach. */
export const LOOPBACK = "127.0.0.1";
const EVERY_ADDRESS = ["0.0.0.0", "::"];

/**
 * Starts a server that answers nothing yet. Rejects with `port-taken` or `listen-failed`.
 *
 * @param flag - The one that chooses its port.
 */
export async function listen(io: Io, { port, host }: Address, flag = "--port"): Promise<Site> {
  const server = createServer();
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw listenFailure(error, { port, host }, flag);
  }
  const bound = server.address() as AddressInfo;
  const urlOf = (name: string): string =>
    `http://${name.includes(":") ? `[${name}]` : name}:${bound.port}/`;
  const isOpen = EVERY_ADDRESS.includes(bound.address);
  const networkUrls = isOpen ? networkAddresses().map(urlOf) : [];
  server.on("error", (error) => io.warn(describeSystemError(error)));
  const close = async (): Promise<void> => server.close().closeAllConnections();
  return { server, url: urlOf(isOpen ? "localhost" : host), networkUrls, close };
}

// A home network's address first: the others are often a container's or a VPN's.
function networkAddresses(): string[] {
  const isHome = (address: string): number => Number(address.startsWith("192.168."));
  return Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .sort((one, other) => isHome(other) - isHome(one));
}

function listenFailure(error: unknown, { port, host }: Address, flag: string): TartariaError {
  const { code } = error as NodeJS.ErrnoException;
  if (code === "EADDRINUSE") {
    return new TartariaError("port-taken", {
      en: `Port ${port} is taken by another program. Stop it, or choose another port with ${flag}.`,
      es: `Otro programa ocupa el puerto ${port}. Detenlo, o elige otro puerto con ${flag}.`,
    });
  }
  const cause: Localized = ["EADDRNOTAVAIL", "ENOTFOUND", "EAI_AGAIN"].includes(code ?? "")
    ? { en: "this computer has no such address", es: "este ordenador no tiene esa dirección" }
    : describeSystemError(error);
  return new TartariaError("listen-failed", {
    en: `Could not listen on ${quote(host)}, port ${port}: ${cause.en}.`,
    es: `No se pudo escuchar en ${quote(host)}, puerto ${port}: ${cause.es}.`,
  });
}
