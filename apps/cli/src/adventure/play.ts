import { type Difficulty, makeJournal, start } from "@tartaria/adventure";
import { parseSave } from "@tartaria/adventure/front-end";
import { TartariaError } from "@tartaria/core";
import {
  chooseDifficulty,
  chooseSave,
  playAtTerminal,
  type SaveFlags,
} from "@tartaria/terminal/adventure/play";
import { recordOf } from "@tartaria/terminal/adventure/story";
import { parseFile } from "@tartaria/terminal/files";
import type { Io } from "@tartaria/terminal/io";
import { playAndSave } from "../logs/save.js";
import { seedOrDrawn } from "../program/seed.js";
import { FILE_LIMIT, loadWorld } from "./files.js";

interface PlayOptions extends SaveFlags {
  readonly seed?: string;
  /** For a new game, or to change a loaded one to. */
  readonly difficulty?: Difficulty;
  readonly log?: boolean;
}

/** `adventure play`. However it ends, the game is saved and its journal goes to the log. */
export async function playAdventure(io: Io, options: PlayOptions): Promise<void> {
  const { load, seed, difficulty } = options;
  const world = await loadWorld(options);
  const loaded =
    load === undefined
      ? undefined
      : await parseFile(load, FILE_LIMIT, (content) => parseSave(content, world));
  if (!io.interactive) {
    throw new TartariaError("no-terminal", {
      en: 'The adventure needs a terminal. Without one, "tartaria adventure autoplay" has a bot play it.',
      es: 'La aventura necesita un terminal. Sin él, "tartaria adventure autoplay" deja que juegue un bot.',
    });
  }
  const saved = loaded ?? {
    game: start({ seed: seedOrDrawn(io, seed), world, difficulty }),
    bookmarks: {},
  };
  const change = difficulty && ({ type: "difficulty", id: difficulty } as const);
  if (change && saved.game.allows(change)) saved.game.apply(change);
  await playAndSave(io, options, {
    play: () => playAtTerminal(io, saved, options),
    record: async () => recordOf(io, saved.game, makeJournal(saved.game, io.language)),
  });
}

/** The menu's entry. */
export async function chooseAndPlay(io: Io): Promise<void> {
  const load = await chooseSave(io);
  const isNew = load === undefined && io.interactive;
  await playAdventure(io, { load, difficulty: isNew ? await chooseDifficulty(io) : undefined });
}
