import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Journey, makeJournal, restore, start } from "@tartaria/adventure";
import { makeSave, readBookmarks, summarize } from "@tartaria/adventure/front-end";
import { parseJson, TartariaError } from "@tartaria/core";
import { createRecord } from "@tartaria/log-store";
import { defaultLogPath } from "@tartaria/log-store/node";
import { Controller } from "@tartaria/terminal/adventure/controller";
import { runInTerminal } from "@tartaria/terminal/adventure/loop";
import { choose } from "@tartaria/terminal/choose";
import { commandLine } from "@tartaria/terminal/command-line";
import { parseFile } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { isReadOnly, replaceFile, writing } from "@tartaria/terminal/writing";
import { playAndSave } from "../logs/save.js";
import { seedOrDrawn } from "../program/seed.js";
import { FILE_LIMIT, loadWorld } from "./files.js";

interface PlayOptions {
  readonly seed?: string;
  readonly load?: string;
  readonly world?: string;
  readonly plugin?: readonly string[];
  readonly log?: boolean;
}

/** `adventure play`. However it ends, the game is saved and its journal goes to the log. */
export async function playAdventure(io: Io, options: PlayOptions): Promise<void> {
  const world = await loadWorld(options.world);
  const { load } = options;
  const loaded =
    load === undefined
      ? undefined
      : await parseFile(load, FILE_LIMIT, (content) => {
          const save = parseJson(content);
          return { game: restore(save, world), bookmarks: readBookmarks(save) };
        });
  if (!io.interactive) {
    throw new TartariaError("no-terminal", {
      en: 'The adventure needs a terminal. Without one, "tartaria adventure autoplay" has a bot play it.',
      es: 'La aventura necesita un terminal. Sin él, "tartaria adventure autoplay" deja que juegue un bot.',
    });
  }
  const game = loaded?.game ?? start({ seed: seedOrDrawn(io, options.seed), world });
  const path = load === undefined || isReadOnly(load) ? newSavePath(game, options) : load;
  if (load !== undefined && path !== load) {
    io.warn({
      en: `${load} is read-only, so the game is saved to ${path}`,
      es: `${load} es de solo lectura, así que la partida se guarda en ${path}`,
    });
  }
  const save = (): void => {
    writing(path, () => mkdirSync(dirname(path), { recursive: true }));
    replaceFile(path, `${JSON.stringify(makeSave(game, controller.bookmarks))}\n`);
  };
  const controller = new Controller(game, io.language, save, loaded?.bookmarks);
  await playAndSave(io, options, {
    play: async () => {
      try {
        await runInTerminal(io, controller);
      } finally {
        save();
        const inWorld = options.world ? ["--world", options.world] : [];
        const plugins = (options.plugin ?? []).flatMap((file) => ["--plugin", file]);
        const again = commandLine("adventure", "play", "--load", path, ...inWorld, ...plugins);
        io.note({
          en: `Saved. To go on:\n  ${again}`,
          es: `Partida guardada. Para seguir:\n  ${again}`,
        });
      }
    },
    record: async () =>
      createRecord({
        game: "adventure",
        summary: summarize(game)[io.language],
        text: makeJournal(game, io.language),
      }),
  });
}

/** The menu's entry: offers to go on with the last game of Tartaria, if there is one. */
export async function chooseAndPlay(io: Io): Promise<void> {
  const folder = saveFolder();
  const [latest] = (io.interactive && existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /^tartaria-\d+\.json$/.test(name))
    .map((name) => join(folder, name))
    .sort((one, other) => statSync(other).mtimeMs - statSync(one).mtimeMs);
  const choices = [
    {
      key: "1",
      label: io.say({ en: "Go on with the last game", es: "Seguir la última partida" }),
      value: latest,
    },
    {
      key: "2",
      label: io.say({ en: "Start a new one", es: "Empezar una nueva" }),
      value: undefined,
    },
  ];
  await playAdventure(io, { load: latest && (await choose(io, "", choices)) });
}

function saveFolder(): string {
  return join(dirname(defaultLogPath()), "saves");
}

// A new game never takes the file of an older one.
function newSavePath({ state }: Journey, { world }: PlayOptions): string {
  // Any world can take Tartaria's id, and the menu would offer its save as the last game of Tartaria.
  const name = world !== undefined && state.world === "tartaria" ? "tartaria-copy" : state.world;
  for (let number = 1; ; number++) {
    const path = join(saveFolder(), `${name}-${number}.json`);
    if (!existsSync(path)) return path;
  }
}
