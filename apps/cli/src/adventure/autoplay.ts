import { setFlagsFromString } from "node:v8";
import {
  createRecorder,
  type Event,
  narrate,
  progressOf,
  start,
  TICKS_PER_SECOND,
} from "@tartaria/adventure";
import { createBot } from "@tartaria/adventure/bots";
import { recordJourney, summarize } from "@tartaria/app-kit/adventure";
import type { Io } from "../io/io.js";
import { seedOrDrawn } from "../io/seed.js";
import { playAndSave } from "../logs/save.js";
import { loadWorld, replaceFile } from "./files.js";

interface AutoplayOptions {
  readonly seed?: string;
  readonly world?: string;
  readonly complete?: boolean;
  readonly record?: string;
  readonly log?: boolean;
  readonly json?: boolean;
}

/** `adventure autoplay`. It exits 1 if the bot cannot do all that was asked. */
export async function autoplay(io: Io, options: AutoplayOptions): Promise<void> {
  // The run takes under a second, of which V8 would spend a quarter inlining large functions.
  setFlagsFromString("--max-inlined-bytecode-size=30");
  const world = await loadWorld(options.world);
  const game = start({ seed: seedOrDrawn(io, options.seed), world });
  const recorder = options.record === undefined ? undefined : createRecorder(game);
  const events: Event[] = [];
  const began = performance.now();
  for (const input of createBot(game, { complete: options.complete })) {
    for (const event of (recorder ?? game).apply(input)) events.push(event);
  }
  const seconds = Math.round(performance.now() - began) / 1000;

  const progress = progressOf(game);
  const { finished, ticks, quests, chests, secrets, livesLost, falls } = progress;
  const losses = io.say({
    en: `lives lost ${livesLost}, falls ${falls}`,
    es: `vidas perdidas ${livesLost}, caídas ${falls}`,
  });
  const text = `${narrate(events, io.language, world)}\n${io.say(summarize(game))}; ${losses}.\n`;
  const minutes = Math.round((10 * ticks) / (60 * TICKS_PER_SECOND)) / 10;
  const thorough = [quests, chests, secrets].every(({ done, total }) => done === total);
  if (!finished || (options.complete && !thorough)) {
    io.exitCode = 1;
    io.note({
      en: 'The bot found no way on. "tartaria adventure check" may tell why.',
      es: 'El bot no encontró cómo seguir. Quizá "tartaria adventure check" diga por qué.',
    });
  }
  await playAndSave(io, options, {
    play: async () => {
      const recording = recorder && `${JSON.stringify(recorder.recording())}\n`;
      if (recording && options.record === "-") return io.print(recording);
      await (options.json ? io.printJson({ ...progress, seconds, minutes }) : io.print(text));
      if (recording && options.record) replaceFile(options.record, recording);
    },
    record: async () => recordJourney(game, text, io.language),
  });
}
