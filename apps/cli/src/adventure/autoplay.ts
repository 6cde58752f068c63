import {
  createRecorder,
  type Difficulty,
  type Event,
  type Progress,
  progressOf,
  type Recorder,
  start,
  TICKS_PER_SECOND,
} from "@tartaria/adventure";
import { type BotSkill, createBot } from "@tartaria/adventure/bots";
import { findName, quote, TartariaError } from "@tartaria/core";
import { recordOf, tellStory } from "@tartaria/terminal/adventure/story";
import type { Io } from "@tartaria/terminal/io";
import { replaceFile } from "@tartaria/terminal/writing";
import { loadGame } from "../games.js";
import { playAndSave } from "../logs/save.js";
import { seedOrDrawn } from "../program/seed.js";
import { loadWorld, type WorldFlags } from "./files.js";

interface AutoplayOptions extends WorldFlags {
  readonly seed?: string;
  readonly bot?: string;
  readonly complete?: boolean;
  readonly skill?: BotSkill;
  readonly difficulty?: Difficulty;
  readonly record?: string;
  readonly log?: boolean;
  readonly json?: boolean;
}

/** `adventure autoplay`. It exits 1 if the bot cannot do all that was asked. */
export async function autoplay(io: Io, options: AutoplayOptions): Promise<void> {
  const { bots = {} } = await loadGame("adventure", options);
  const bot = options.bot === undefined ? createBot : findBot(bots, options.bot);
  const world = await loadWorld(options);
  const { complete, skill, difficulty } = options;
  const game = start({ seed: seedOrDrawn(io, options.seed), world, difficulty });
  const recorder = options.record === undefined ? undefined : createRecorder(game);
  const events: Event[] = [];
  let story = "";
  await playAndSave(io, options, {
    play: async () => {
      const began = performance.now();
      for await (const input of bot(game, { complete, skill })) {
        for (const event of (recorder ?? game).apply(input)) events.push(event);
        if (io.signals.due) await io.signals.hearNow();
        if (io.signals.signal.aborted) break;
      }
      const seconds = Math.round(performance.now() - began) / 1000;
      const progress = progressOf(game);
      const { livesLost, falls, ticks } = progress;
      const losses = io.say({
        en: `; lives lost ${livesLost}, falls ${falls}`,
        es: `; vidas perdidas ${livesLost}, caídas ${falls}`,
      });
      story = tellStory(io, { game, events }, losses);
      io.signals.signal.throwIfAborted();
      checkThoroughness(io, options, progress);
      const minutes = Math.round((10 * ticks) / (60 * TICKS_PER_SECOND)) / 10;
      if (options.record !== "-")
        await (options.json ? io.printJson({ ...progress, seconds, minutes }) : io.print(story));
      if (recorder && options.record) await writeRecording(io, recorder, options.record);
    },
    record: async () => recordOf(io, game, story),
  });
}

function findBot<Bot>(bots: Readonly<Record<string, Bot>>, name: string): Bot {
  const bot = bots[findName(name, Object.keys(bots)) ?? ""];
  if (bot) return bot;
  const list = Object.keys(bots).join(", ") || "–";
  throw new TartariaError("bad-usage", {
    en: `--bot: found ${quote(name)}; expected one of the adventure's bots that --plugin brings: ${list}.`,
    es: `--bot: se encontró ${quote(name)}; se esperaba uno de los bots de aventura que trae --plugin: ${list}.`,
  });
}

function checkThoroughness(io: Io, { complete }: AutoplayOptions, progress: Progress): void {
  const { finished, quests, chests, secrets } = progress;
  const thorough = [quests, chests, secrets].every(({ done, total }) => done === total);
  if (finished && (thorough || !complete)) return;
  io.exitCode = 1;
  io.note({
    en: 'The bot found no way on. "tartaria adventure check" may tell why.',
    es: 'El bot no encontró cómo seguir. Quizá "tartaria adventure check" diga por qué.',
  });
}

async function writeRecording(io: Io, recorder: Recorder, path: string): Promise<void> {
  if (recorder.full) {
    io.warn({
      en: "The recording holds only the first ten hours, which is the most that can be replayed.",
      es: "La grabación tiene solo las primeras diez horas, que es lo más que se puede repetir.",
    });
  }
  const content = `${JSON.stringify(recorder.recording())}\n`;
  if (path === "-") await io.print(content);
  else replaceFile(path, content);
}
