import { type Definition, wholeNumber } from "../program/define.js";
import { JSON_OUTPUT } from "../program/flags.js";

/** `tartaria web`. */
export const WEB: Definition = {
  usage: "web",
  about: {
    en: "Serve the web app, with all three games, until Ctrl-C",
    es: "Servir la aplicación web, con los tres juegos, hasta pulsar Ctrl-C",
  },
  examples: ["web", "web --port 3000 --host 0.0.0.0"],
  flags: [
    {
      flags: "--port <N>",
      about: {
        en: "by default 8277; 0 for any free one",
        es: "si no, el 8277; 0 para cualquiera libre",
      },
      takes: wholeNumber(0, 65_535),
    },
    {
      flags: "--host <H>",
      about: {
        en: "the address to listen on; by default 127.0.0.1, which only this computer can reach",
        es: "la dirección en la que escuchar; si no, 127.0.0.1, solo para este ordenador",
      },
      // An empty host would mean every address.
      takes: {
        allowed: { en: "an address or a name", es: "una dirección o un nombre" },
        read: (text) => text.trim().replace(/^\[(.*)\]$/, "$1") || undefined,
      },
    },
    JSON_OUTPUT,
  ],
  load: async () => (await import("./serve.js")).serveSite,
};
