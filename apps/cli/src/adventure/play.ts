import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Journey, makeJournal, restore, start } from "@tartaria/adventure";
import { recordJourney } from "@tartaria/app-kit/adventure";
import { parseJson, TartariaError } from "@tartaria/core";
import { defaultLogPath } from "@tartaria/log-store/node";
import { choose } from "../io/choose.js";
import { parseFile } from "../io/files.js";
import type { Io } from "../io/io.js";
import { seedOrDrawn } from "../io/seed.js";
import { playAndSave } from "../logs/save.js";
import { FILE_LIMIT, loadWorld, replaceFile, writing } from "./files.js";
import { Controller } from "./terminal/controller.js";
import { runInTerminal } from "./terminal/loop.js";

interface PlayOptions {
  readonly seed?: string;
  readonly load?: string;
  readonly world?: string;
  readonly log?: boolean;
}

/** `adventure play`. However it ends, the game is saved and its journal goes to the log. */
export async function playAdventure(io: Io, options: PlayOptions): Promise<void> {
  const world = await loadWorld(options.world);
  const { load } = options;
  const loaded =
    load === undefined
      ? undefined
      : await parseFile(load, FILE_LIMIT, (content) => restore(parseJson(content), world));
  if (!io.interactive) {
    throw new TartariaError("no-terminal", {
      en: 'The adventure needs a terminal. Without one, "tartaria adventure autoplay" has a bot play it.',
      es: 'La aventura necesita un terminal. Sin él, "tartaria adventure autoplay" deja que juegue un bot.',
    });
  }
  const game = loaded ?? start({ seed: seedOrDrawn(io, options.seed), world });
  const path = load ?? newSavePath(game);
  const save = (): void => {
    writing(path, () => mkdirSync(dirname(path), { recursive: true }));
    replaceFile(path, `${JSON.stringify(game.snapshot())}\n`);
  };
  await playAndSave(io, options, {
    play: async () => {
      try {
        await runInTerminal(io, new Controller(game, io.language, save));
      } finally {
        save();
        const again = `tartaria adventure play --load ${path}${options.world ? ` --world ${options.world}` : ""}`;
        io.note({
          en: `Saved. To go on:\n  ${again}`,
          es: `Partida guardada. Para seguir:\n  ${again}`,
        });
      }
    },
    record: async () => recordJourney(game, makeJournal(game, io.language), io.language),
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
function newSavePath({ state }: Journey): string {
  for (let number = 1; ; number++) {
    const path = join(saveFolder(), `${state.world}-${number}.json`);
    if (!existsSync(path)) return path;
  }
}
