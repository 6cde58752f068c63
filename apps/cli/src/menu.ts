import type { Localized } from "@tartaria/core";
import { askChoice } from "@tartaria/terminal/choose";
import type { Io } from "@tartaria/terminal/io";
import { hasCode } from "@tartaria/terminal/stops";
import { report } from "./program/report.js";

interface Entry {
  readonly key: string;
  readonly label: Localized;
  /** Absent for the way out. */
  readonly run?: (io: Io) => Promise<void>;
}

const ENTRIES: readonly Entry[] = [
  {
    key: "1",
    label: {
      en: "Iron Throne, with six random characters",
      es: "Trono de Hierro, con seis personajes al azar",
    },
    run: async (io) => (await import("./combat/play.js")).playCombat(io, {}),
  },
  {
    key: "2",
    label: {
      en: "Iron Throne, with characters you enter",
      es: "Trono de Hierro, con tus propios personajes",
    },
    run: async (io) => (await import("./combat/play.js")).playCombat(io, { manual: true }),
  },
  {
    key: "3",
    label: { en: "Read the logs of all games", es: "Leer los registros de todas las partidas" },
    run: async (io) => (await import("./logs/show.js")).showLogs(io, {}),
  },
  {
    key: "4",
    label: { en: "Delete the log file", es: "Borrar el archivo de registro" },
    run: async (io) => (await import("./logs/clear.js")).askAndClear(io, {}),
  },
  {
    key: "5",
    label: { en: "Dominoes", es: "Dominó" },
    run: async (io) => (await import("./domino/menu.js")).chooseAndPlay(io),
  },
  {
    key: "6",
    label: { en: "Max's journey", es: "El viaje de Max" },
    run: async (io) => (await import("./adventure/play.js")).chooseAndPlay(io),
  },
  {
    key: "7",
    label: { en: "Open the web app", es: "Abrir la aplicación web" },
    run: async (io) => (await import("./web/serve.js")).serveFromMenu(io),
  },
  {
    key: "8",
    label: {
      en: "Iron Throne: conquest, where you draft, strike and parry",
      es: "Trono de Hierro: conquista, donde reclutas, atacas y paras",
    },
    run: async (io) => (await import("./combat/menu.js")).chooseAndPlay(io),
  },
  { key: "0", label: { en: "Exit", es: "Salir" } },
];

const BANNER = [
  "▀█▀ ▄▀▄ █▀▄ ▀█▀ ▄▀▄ █▀▄ █ ▄▀▄",
  " █  █▀█ █▀▄  █  █▀█ █▀▄ █ █▀█",
  " ▀  ▀ ▀ ▀ ▀  ▀  ▀ ▀ ▀ ▀ ▀ ▀ ▀",
];

/** Offers the menu until the user leaves it or the input ends. A failed entry comes back to it. */
export async function runMenu(io: Io): Promise<void> {
  if (io.terminal) await io.print(io.colors.yellow(`\n   ${BANNER.join("\n   ")}\n`));
  for (let first = true; !io.closed && !io.signals.signal.aborted; first = false) {
    try {
      const { run } = await chooseEntry(io, first);
      if (!run) return;
      await run(io);
      await io.print("\n");
    } catch (error) {
      if (hasCode(error, "input-ended")) return;
      if (hasCode(error, "interrupted", "too-large")) throw error;
      if (report(io, error) === 1) io.exitCode = 1;
    } finally {
      io.endWarnings();
    }
  }
}

async function chooseEntry(io: Io, first: boolean): Promise<Entry> {
  const choices = ENTRIES.map((value) => ({ key: value.key, label: io.say(value.label), value }));
  const title = io.say({ en: "What will it be?", es: "¿Qué quieres hacer?" });
  // After an entry the list stays folded until a key is pressed, so that it pushes no result off the screen.
  if (io.interactive)
    return (await import("@tartaria/terminal/select")).select(io, title, choices, !first);
  await io.print(`Tartaria\n${choices.map(({ key, label }) => `  ${key}  ${label}\n`).join("")}`);
  return askChoice(io, choices);
}
