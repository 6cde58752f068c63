import { eventsOnScreen, type GameDefinition, runMatch, type SeatedMatch } from "@tartaria/core";
import { type LogRecord, readableText, recordMatch } from "@tartaria/log-store";
import { commandLine } from "@tartaria/terminal/command-line";
import type { Io } from "@tartaria/terminal/io";
import type { ScreenOptions } from "@tartaria/terminal/screen";
import { hasCode } from "@tartaria/terminal/stops";
import type { TurnGameName } from "../bots/plugged.js";
import { seatPlayers } from "../bots/seating.js";
import { withThread } from "../bots/thread.js";
import { loadTurnGame, openScreen, type PluginFlags } from "../games.js";
import { playAndSave } from "../logs/save.js";
import { tellSeed } from "../program/seed.js";
import { resumable, resumeMatch } from "./resume.js";
import { type MatchFlags, type Seated, setUpMatch } from "./seats.js";

/** The flags of every command that plays a match. */
export interface PlayFlags extends ScreenOptions, PluginFlags {
  readonly players?: string;
  readonly seed?: string;
  readonly resume?: string | true;
  readonly log?: boolean;
}

/** What a game's own command does otherwise than `game play`. */
interface OwnWays<Match extends SeatedMatch> {
  /** The words that start that command. */
  readonly command: readonly string[];
  readonly setUp: () => Promise<Seated<Match>>;
  /** Is called before the match is played, and gives the function that makes its record. */
  readonly prepareRecord?: (match: Match) => (text: string) => LogRecord;
}

/** `game play`. */
export async function playGame(
  io: Io,
  flags: PlayFlags & Pick<MatchFlags, "settings">,
  name: string,
): Promise<void> {
  const game = await loadTurnGame(name, flags);
  await playMatch(io, game, flags, {
    command: ["game", "play", name],
    setUp: () => setUpMatch(game, flags),
  });
}

/** Plays a new match at the terminal, or goes on with one of the log, and saves it. */
export async function playMatch<Match extends SeatedMatch>(
  io: Io,
  game: GameDefinition<Match>,
  flags: PlayFlags,
  { command, setUp, prepareRecord }: OwnWays<Match>,
): Promise<void> {
  const resumed =
    flags.resume === undefined
      ? undefined
      : await resumeMatch(io, game, flags.resume, flags.players);
  const { match, kinds } = resumed ? { match: resumed.game, kinds: resumed.kinds } : await setUp();
  const { seed, players } = match.setup;
  const people = [...kinds.keys()].filter((seat) => kinds[seat] === "human");
  const screen = await openScreen(io, game, { people, players, settings: match.setup }, flags);
  if (resumed) {
    screen.shown.keep(readableText(resumed.record, io.language));
    const isOneProgram = !io.interactive && people.length > 1;
    await screen.catchUp(
      isOneProgram
        ? resumed.events.map((event) => match.redact(event, people))
        : eventsOnScreen(resumed, people),
    );
  }
  const record =
    prepareRecord?.(match) ??
    ((text: string) => recordMatch(game, match.snapshot(), text, io.language));
  const play = (): Promise<void> =>
    withThread(async (thread) => {
      const bots = seatPlayers(game.name as TurnGameName, kinds, game.streams(seed), thread);
      await runMatch<SeatedMatch>(match, {
        players: bots.map((bot) => bot ?? screen),
        // With no person in a seat there is no secret to keep, so the screen shows the engine's own events.
        onEvents: people.length === 0 ? (events) => screen.observe(events) : undefined,
        beforeAdvance: () => screen.beforeAdvance(),
        signal: io.signals.signal,
      }).catch((error: unknown) => hasCode(error, "left") || Promise.reject(error));
    });
  const isDrawn = flags.seed === undefined;
  if (isDrawn && people.length === 0 && !screen.namesSeed) tellSeed(io, seed);
  await playAndSave(io, flags, {
    play,
    record: async () =>
      resumable({ ...record(screen.shown.text), seats: people }, kinds, resumed?.record),
  }).finally(() => {
    if (people.length === 0) return;
    // It gives every secret away, so people are told it only when the match is over.
    if (match.over && isDrawn) tellSeed(io, seed);
    if (match.over || flags.log === false || !io.interactive) return;
    const plugins = (flags.plugin ?? []).flatMap((file) => ["--plugin", file]);
    const line = commandLine(...command, "--resume", ...plugins);
    io.note({ en: `To go on with it: ${line}`, es: `Para seguirla: ${line}` });
  });
  if (match.over && people.length > 0) await screen.debrief(match.snapshot());
}
