// A game at the terminal, and the file that it is saved in.
import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Difficulty, Journey } from "@tartaria/adventure";
import {
  DIFFICULTY_NAMES,
  DIFFICULTY_NOTES,
  formatSave,
  type SavedGame,
} from "@tartaria/adventure/front-end";
import { defaultLogPath } from "@tartaria/log-store/node";
import { choose } from "../choose.js";
import { commandLine } from "../command-line.js";
import type { Io } from "../io.js";
import { isReadOnly, replaceFile, writing } from "../writing.js";
import { Controller } from "./controller.js";
import { runInTerminal } from "./loop.js";

/** The flags that a game was opened with, which going on with it takes too. */
export interface SaveFlags {
  readonly load?: string;
  readonly world?: string;
  readonly plugin?: readonly string[];
}

/** Plays a game until the player leaves. However that happens, it is saved, and the way to go on is told. */
export async function playAtTerminal(io: Io, saved: SavedGame, flags: SaveFlags): Promise<void> {
  const { game } = saved;
  const { load, world, plugin = [] } = flags;
  const path = load === undefined || isReadOnly(load) ? newSavePath(game, flags) : load;
  if (load !== undefined && path !== load) {
    io.warn({
      en: `${load} is read-only, so the game is saved to ${path}`,
      es: `${load} es de solo lectura, así que la partida se guarda en ${path}`,
    });
  }
  const save = (): void => {
    writing(path, () => mkdirSync(dirname(path), { recursive: true }));
    replaceFile(path, `${formatSave({ game, bookmarks: controller.bookmarks })}\n`);
  };
  const controller = new Controller(game, io.language, save, saved.bookmarks);
  try {
    await runInTerminal(io, controller);
  } finally {
    save();
    const inWorld = world ? ["--world", world] : [];
    const plugins = plugin.flatMap((file) => ["--plugin", file]);
    const again = commandLine("adventure", "play", "--load", path, ...inWorld, ...plugins);
    io.note({
      en: `Saved. To go on:\n  ${again}`,
      es: `Partida guardada. Para seguir:\n  ${again}`,
    });
  }
}

/** Offers to go on with the last game of Tartaria, if there is one. Gives its file, or nothing for a new game. */
export async function chooseSave(io: Io): Promise<string | undefined> {
  const folder = saveFolder();
  const [latest] = (io.interactive && existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /^tartaria-\d+\.json$/.test(name))
    .map((name) => join(folder, name))
    .sort((one, other) => statSync(other).mtimeMs - statSync(one).mtimeMs);
  const choices = [
    { label: { en: "Go on with the last game", es: "Seguir la última partida" }, value: latest },
    { label: { en: "Start a new one", es: "Empezar una nueva" }, value: undefined },
  ];
  return latest && choose(io, "", choices);
}

/** Asks how hard a new game should be. Enter alone takes the usual difficulty. */
export function chooseDifficulty(io: Io): Promise<Difficulty> {
  const choices = (["normal", "story", "hard"] as const).map((value) => ({
    label: `${io.say(DIFFICULTY_NAMES[value])}: ${io.say(DIFFICULTY_NOTES[value])}`,
    value,
  }));
  const question = {
    en: "How hard? The key O changes it at any time.",
    es: "¿Qué dificultad? La tecla O la cambia cuando quieras.",
  };
  return choose(io, question, choices);
}

function saveFolder(): string {
  return join(dirname(defaultLogPath()), "saves");
}

// A new game never takes the file of an older one.
function newSavePath({ state }: Journey, { world }: SaveFlags): string {
  // Any world can take Tartaria's id, and the menu would offer its save as the last game of Tartaria.
  const name = world !== undefined && state.world === "tartaria" ? "tartaria-copy" : state.world;
  for (let number = 1; ; number++) {
    const path = join(saveFolder(), `${name}-${number}.json`);
    if (!existsSync(path)) return path;
  }
}
