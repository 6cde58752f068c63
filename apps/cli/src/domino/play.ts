import { eventsOnScreen } from "@tartaria/core";
import { readableText } from "@tartaria/log-store";
import { commandLine } from "@tartaria/terminal/command-line";
import type { Io } from "@tartaria/terminal/io";
import { runOnScreen, type ScreenOptions } from "@tartaria/terminal/screen";
import { withThread } from "../bots/thread.js";
import { playAndSave } from "../logs/save.js";
import { tellSeed } from "../program/seed.js";
import { prepareRecord } from "./record.js";
import { resumable, resumeMatch } from "./resume.js";
import { DominoScreen } from "./screen.js";
import { type MatchOptions, seatBots, setUpMatch } from "./seats.js";

interface PlayOptions extends MatchOptions, ScreenOptions {
  readonly resume?: string | true;
  readonly known?: boolean;
}

/** `domino play`. */
export async function playDomino(io: Io, options: PlayOptions): Promise<void> {
  const resumed =
    options.resume === undefined
      ? undefined
      : await resumeMatch(io, options.resume, options.players);
  const { match, kinds } = resumed
    ? { match: resumed.game, kinds: resumed.kinds }
    : await setUpMatch(options);
  const { rules, seed } = match.setup;
  const seats = [...kinds.keys()].filter((seat) => kinds[seat] === "human");
  const screen = new DominoScreen(io, options, { seats, rules, known: options.known });
  if (resumed) {
    screen.shown.keep(readableText(resumed.record, io.language));
    const isOneProgram = !io.interactive && seats.length > 1;
    await screen.catchUp(
      isOneProgram
        ? resumed.events.map((event) => match.redact(event, seats))
        : eventsOnScreen(resumed, seats),
    );
  }
  const record = prepareRecord(io, options, match, screen.shown);
  const play = (): Promise<void> =>
    withThread((thread) => runOnScreen(io, match, screen, seatBots(kinds, seed, thread)));
  if (options.seed === undefined && seats.length === 0) tellSeed(io, seed);
  await playAndSave(io, options, {
    play,
    record: async () => resumable({ ...(await record()), seats }, kinds, resumed?.record),
  }).finally(() => {
    // It gives every hand away, so people are told it only when the match is over.
    if (match.over && options.seed === undefined && seats.length > 0) tellSeed(io, seed);
    if (match.over || options.log === false || seats.length === 0 || !io.interactive) return;
    io.note({
      en: `To go on with it: ${commandLine("domino", "play", "--resume")}`,
      es: `Para seguirla: ${commandLine("domino", "play", "--resume")}`,
    });
  });
}
