import { GUESTS, PLUGIN } from "../bots/flags.js";
import { command, type Definition, wholeNumber } from "../program/define.js";
import { JSON_OUTPUT, LENGTH, NO_LOG, PACE, RULES, SETTINGS } from "../program/flags.js";

const COMMANDS: readonly Definition[] = [
  command({
    usage: "new",
    en: "Open a table, and print its invitation. It starts once its seats are taken",
    es: "Abrir una mesa e imprimir su invitación. Empieza al ocuparse sus asientos",
    examples: [
      "online new --server http://127.0.0.1:8277 --game domino --players human,human,expert,human",
      "online new --server http://127.0.0.1:8277 --game combat --players human,human --clock 30",
    ],
    flags: [
      {
        flags: "--server <URL>",
        en: 'the address that "tartaria web" printed',
        es: 'la dirección que imprimió "tartaria web"',
        required: true,
      },
      {
        flags: "--game <NAME>",
        en: "domino, combat, or a game of the server's plugins",
        es: "domino, combat o un juego de los plugins del servidor",
        required: true,
      },
      RULES,
      SETTINGS,
      {
        flags: "--players <KIND,...>",
        en: "the seats in order, each human or a bot; by default all are for people",
        es: "los asientos en orden, cada uno human o un bot; si no, todos son para personas",
      },
      ...LENGTH,
      {
        flags: "--clock <SECONDS>",
        en: "the time for each move, after which a bot plays until the person is back",
        es: "el tiempo por jugada; al agotarse juega un bot hasta que vuelva la persona",
        takes: wholeNumber(1, 86_400),
      },
      {
        flags: "--public",
        en: "show it in the server's list while someone is at it",
        es: "mostrarla en la lista del servidor mientras haya alguien en ella",
      },
      JSON_OUTPUT,
      PLUGIN,
    ],
    load: async () => (await import("./new.js")).newTable,
  }),
  command({
    usage: "join <URL>",
    en: "Take the first free seat at a table, or your own again, and play",
    es: "Ocupar el primer asiento libre de una mesa, o volver al tuyo, y jugar",
    examples: ['online join "http://127.0.0.1:8277/#/online/…" --name Ana'],
    flags: [
      {
        flags: "--name <NAME>",
        en: "your name at the table",
        es: "tu nombre en la mesa",
      },
      {
        flags: "--as <BOT>",
        en: "have this bot play your seat, from this computer",
        es: "que este bot juegue en tu asiento, desde este ordenador",
      },
      PACE,
      NO_LOG,
      JSON_OUTPUT,
      ...GUESTS,
    ],
    load: async () => (await import("./join.js")).joinTable,
  }),
  command({
    usage: "watch <URL>",
    en: "Watch a table's match from its first event, with no hand shown",
    es: "Mirar la partida de una mesa desde el principio, sin ver ninguna mano",
    examples: ['online watch "http://127.0.0.1:8277/#/online/…"'],
    flags: [PACE, JSON_OUTPUT, PLUGIN],
    load: async () => (await import("./watch.js")).watchTable,
  }),
];

/** `tartaria online`. */
export const ONLINE: Definition = {
  usage: "online",
  en: 'Play with friends, at a table that "tartaria web" serves',
  es: 'Jugar con amigos, en una mesa que sirve "tartaria web"',
  examples: ["online new --server http://127.0.0.1:8277 --game domino"],
  commands: COMMANDS,
};
