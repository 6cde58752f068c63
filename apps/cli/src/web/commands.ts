import { PLUGIN } from "../bots/flags.js";
import {
  command,
  type Definition,
  type Flag,
  type Values,
  wholeNumber,
} from "../program/define.js";
import { JSON_OUTPUT } from "../program/flags.js";

const STORE = {
  flags: "--store <URL>",
  en: "where tables are kept: a folder, or redis://… or redis+cluster://…, which servers can share; by default TARTARIA_STORE, or else beside the log",
  es: "dónde se guardan las mesas: una carpeta, o redis://… o redis+cluster://…, que varios servidores pueden compartir; si no, TARTARIA_STORE, o junto al registro",
} as const satisfies Flag;

// An empty host would mean every address.
const HOST: Values<string> = {
  allowed: { en: "an address or a name", es: "una dirección o un nombre" },
  read: (text) => text.trim().replace(/^\[(.*)\]$/, "$1") || undefined,
};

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
      takes: HOST,
    },
    STORE,
    {
      flags: "--public-url <URL>",
      en: "the address that players use, when a proxy stands in front; by default TARTARIA_PUBLIC_URL",
      es: "la dirección que usan los jugadores, cuando hay un proxy delante; si no, TARTARIA_PUBLIC_URL",
    },
    {
      flags: "--trust-proxy <RANGE,...>",
      en: "proxies outside this network that say whom they forward for, such as a CDN's 203.0.113.0/24",
      es: "proxies ajenos a esta red que dicen a quién representan, como el 203.0.113.0/24 de una CDN",
    },
    {
      flags: "--limits <NAME=N,...>",
      en: "limits of the tables to change, such as onlookers=500",
      es: "límites de las mesas que cambiar, como onlookers=500",
      takes: { allowed: { en: "a list of NAME=N", es: "una lista de NOMBRE=N" }, read: readLimits },
    },
    {
      flags: "--server-log <FILE>",
      en: "add a line of JSON for each table opened, match ended, refusal by a limit and fault; - for stdout",
      es: "añadir una línea de JSON por cada mesa abierta, partida acabada, rechazo por un límite y fallo; - para stdout",
    },
    {
      flags: "--metrics-port <N>",
      en: "serve metrics for Prometheus on this port, at /metrics",
      es: "servir métricas para Prometheus en este puerto, en /metrics",
      takes: wholeNumber(0, 65_535),
    },
    {
      flags: "--metrics-host <H>",
      en: "the address that those listen on; by default 127.0.0.1",
      es: "la dirección en la que escuchan estas; si no, 127.0.0.1",
      takes: HOST,
    },
    {
      flags: "--world <DIR|FILE>",
      en: "serve just this world's folder or zip, and reload it whenever a file is saved",
      es: "servir solo la carpeta o el zip de este mundo, y recargarlo al guardar un archivo",
      conflicts: [
        "store",
        "publicUrl",
        "trustProxy",
        "limits",
        "serverLog",
        "metricsPort",
        "metricsHost",
      ],
    },
    JSON_OUTPUT,
    PLUGIN,
  ],
  load: async () => (await import("./serve.js")).serveSite,
});

/** `tartaria tables`. */
export const TABLES: Definition = {
  usage: "tables",
  en: 'List and remove the online tables of "tartaria web", even while it runs',
  es: 'Listar y eliminar las mesas en línea de "tartaria web", incluso en marcha',
  examples: ["tables list"],
  commands: [
    command({
      usage: "list",
      en: "List the tables, the latest to have changed first",
      es: "Listar las mesas, empezando por la última que ha cambiado",
      examples: ["tables list --public", "tables list --last 1000 --json"],
      flags: [
        STORE,
        {
          flags: "--public",
          en: "only those that anyone may find",
          es: "solo las que cualquiera puede encontrar",
        },
        {
          flags: "--last <N>",
          en: "how many at most; by default 100",
          es: "cuántas como mucho; si no, 100",
          takes: wholeNumber(1, 1_000_000),
        },
        JSON_OUTPUT,
        PLUGIN,
      ],
      load: async () => (await import("./bundle.js")).loadServer().listTables,
    }),
    command({
      usage: "remove <ID>",
      en: "Delete a table for good, by its invitation, its id or the start of that, and turn its players away",
      es: "Borrar una mesa para siempre, por su invitación, su id o el principio de este, y echar a sus jugadores",
      examples: ["tables remove 3bybc3"],
      flags: [STORE, JSON_OUTPUT, PLUGIN],
      load: async () => (await import("./bundle.js")).loadServer().removeTable,
    }),
  ],
};

function readLimits(text: string): Record<string, number> | undefined {
  const pairs = text.split(",").map((pair) => /^\s*(\w+)=(\d+)\s*$/.exec(pair));
  if (pairs.includes(null)) return undefined;
  return Object.fromEntries(pairs.map((pair) => [pair?.[1], Number(pair?.[2])]));
}
