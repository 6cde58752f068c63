import {
  createRecorder,
  type Event,
  type Journey,
  narrate,
  progressOf,
  type Recorder,
  start,
  TICKS_PER_SECOND,
} from "@tartaria/adventure";
import { createBot } from "@tartaria/adventure/bots";
import { summarize } from "@tartaria/adventure/front-end";
import { findName, quote, TartariaError } from "@tartaria/core";
import { createRecord } from "@tartaria/log-store";
import type { Io } from "@tartaria/terminal/io";
import { replaceFile } from "@tartaria/terminal/writing";
import { PLUGGED } from "../bots/plugged.js";
import { playAndSave } from "../logs/save.js";
import { seedOrDrawn } from "../program/seed.js";
import { loadWorld } from "./files.js";

interface AutoplayOptions {
  readonly seed?: string;
  readonly bot?: string;
  readonly world?: string;
  readonly complete?: boolean;
  readonly record?: string;
  readonly log?: boolean;
  readonly json?: boolean;
}

/** `adventure autoplay`. It exits 1 if the bot cannot do all that was asked. */
export async function autoplay(io: Io, options: AutoplayOptions): Promise<void> {
  const bot = findBot(options.bot);
  const world = await loadWorld(options.world);
  const game = start({ seed: seedOrDrawn(io, options.seed), world });
  const recorder = options.record === undefined ? undefined : createRecorder(game);
  const events: Event[] = [];
  let story = "";
  await playAndSave(io, options, {
    play: async () => {
      const began = performance.now();
      for await (const input of bot(game, { complete: options.complete })) {
        for (const event of (recorder ?? game).apply(input)) events.push(event);
        if (io.signals.due) await io.signals.hearNow();
        if (io.signals.signal.aborted) break;
      }
      const seconds = Math.round(performance.now() - began) / 1000;
      story = tell(io, game, events);
      io.signals.signal.throwIfAborted();
      checkThoroughness(io, options, game);
      if (options.record !== "-") await printResult(io, options, game, story, seconds);
      if (recorder && options.record) await writeRecording(io, recorder, options.record);
    },
    record: async () =>
      createRecord({ game: "adventure", summary: summarize(game)[io.language], text: story }),
  });
}

function findBot(name: string | undefined): (typeof PLUGGED.adventure.bots)[string] {
  const { bots } = PLUGGED.adventure;
  if (name === undefined) return createBot;
  const bot = bots[findName(name, Object.keys(bots)) ?? ""];
  if (bot) return bot;
  const list = Object.keys(bots).join(", ") || "–";
  throw new TartariaError("bad-usage", {
    en: `--bot: found ${quote(name)}; expected one of the adventure's bots that --plugin brings: ${list}.`,
    es: `--bot: se encontró ${quote(name)}; se esperaba uno de los bots de aventura que trae --plugin: ${list}.`,
  });
}

function tell(io: Io, game: Journey, events: readonly Event[]): string {
  const { livesLost, falls } = progressOf(game);
  const losses = io.say({
    en: `lives lost ${livesLost}, falls ${falls}`,
    es: `vidas perdidas ${livesLost}, caídas ${falls}`,
  });
  return `${narrate(events, io.language, game.world)}\n${io.say(summarize(game))}; ${losses}.\n`;
}

function checkThoroughness(io: Io, { complete }: AutoplayOptions, game: Journey): void {
  const { finished, quests, chests, secrets } = progressOf(game);
  const thorough = [quests, chests, secrets].every(({ done, total }) => done === total);
  if (finished && (thorough || !complete)) return;
  io.exitCode = 1;
  io.note({
    en: 'The bot found no way on. "tartaria adventure check" may tell why.',
    es: 'El bot no encontró cómo seguir. Quizá "tartaria adventure check" diga por qué.',
  });
}

function printResult(
  io: Io,
  { json }: AutoplayOptions,
  game: Journey,
  story: string,
  seconds: number,
): Promise<void> {
  const progress = progressOf(game);
  const minutes = Math.round((10 * progress.ticks) / (60 * TICKS_PER_SECOND)) / 10;
  return json ? io.printJson({ ...progress, seconds, minutes }) : io.print(story);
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
