import { fileURLToPath } from "node:url";
import { PLUGIN } from "../bots/flags.js";
import { command, type Definition, wholeNumber } from "../program/define.js";
import { JSON_OUTPUT } from "../program/flags.js";

/** `tartaria web`. */
export const WEB: Definition = command({
  usage: "web",
  en: "Serve the web app, with all three games and online tables, until Ctrl-C",
  es: "Servir la aplicación web, con los tres juegos y mesas en línea, hasta pulsar Ctrl-C",
  examples: [
    "web",
    "web --port 3000 --host 0.0.0.0",
    "web --world my-world",
    "web --store redis://127.0.0.1:6379 --public-url https://games.example.org",
  ],
  flags: [
    {
      flags: "--port <N>",
      en: "by default 8277; 0 for any free one",
      es: "si no, el 8277; 0 para cualquiera libre",
      takes: wholeNumber(0, 65_535),
    },
    {
      flags: "--host <H>",
      en: "the address to listen on; by default 127.0.0.1, which only this computer can reach",
      es: "la dirección en la que escuchar; si no, 127.0.0.1, solo para este ordenador",
      // An empty host would mean every address.
      takes: {
        allowed: { en: "an address or a name", es: "una dirección o un nombre" },
        read: (text: string) => text.trim().replace(/^\[(.*)\]$/, "$1") || undefined,
      },
    },
    {
      flags: "--store <URL>",
      en: "where tables are kept: redis://…, which servers can share, or a folder; by default beside the log",
      es: "dónde se guardan las mesas: redis://…, que varios servidores pueden compartir, o una carpeta; si no, junto al registro",
      takes: {
        allowed: {
          en: "redis://…, rediss://… or a folder",
          es: "redis://…, rediss://… o una carpeta",
        },
        read: readStore,
      },
    },
    {
      flags: "--public-url <URL>",
      en: "the address that players use, when a proxy stands in front",
      es: "la dirección que usan los jugadores, cuando hay un proxy delante",
    },
    {
      flags: "--limits <NAME=N,...>",
      en: "limits of the tables to change, such as onlookers=500",
      es: "límites de las mesas que cambiar, como onlookers=500",
      takes: { allowed: { en: "a list of NAME=N", es: "una lista de NOMBRE=N" }, read: readLimits },
    },
    {
      flags: "--world <DIR|FILE>",
      en: "serve just this world's folder or zip, and reload it whenever a file is saved",
      es: "servir solo la carpeta o el zip de este mundo, y recargarlo al guardar un archivo",
      conflicts: ["store", "publicUrl", "limits"],
    },
    JSON_OUTPUT,
    PLUGIN,
  ],
  load: async () => (await import("./serve.js")).serveSite,
});

function readStore(text: string): string | undefined {
  if (text.startsWith("file://")) {
    try {
      return fileURLToPath(text);
    } catch {
      return undefined;
    }
  }
  const address = text.replace(/^valkey(s?):/, "redis$1:");
  const isServer = /^rediss?:\/\//.test(address) && URL.canParse(address);
  return isServer || (text !== "" && !text.includes("://")) ? address : undefined;
}

function readLimits(text: string): Record<string, number> | undefined {
  const pairs = text.split(",").map((pair) => /^\s*(\w+)=(\d+)\s*$/.exec(pair));
  if (pairs.includes(null)) return undefined;
  return Object.fromEntries(pairs.map((pair) => [pair?.[1], Number(pair?.[2])]));
}
