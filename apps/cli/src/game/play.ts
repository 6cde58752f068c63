import { eventsOnScreen, type GameDefinition, type SeatedMatch } from "@tartaria/core";
import { readableText } from "@tartaria/log-store";
import { type LocalSeating, peopleIn, playLocal, recordLocal } from "@tartaria/session";
import { commandLine } from "@tartaria/terminal/command-line";
import type { Io } from "@tartaria/terminal/io";
import type { ScreenOptions } from "@tartaria/terminal/screen";
import { hasCode } from "@tartaria/terminal/stops";
import type { GuestFlags } from "../bots/flags.js";
import { withBots } from "../bots/seating.js";
import { loadTurnGame, openScreen } from "../games.js";
import { playAndSave } from "../logs/save.js";
import { tellSeed } from "../program/seed.js";
import { resumeMatch } from "./resume.js";
import { type MatchFlags, setUpMatch } from "./seats.js";

/** The flags of every command that plays a match. */
export interface PlayFlags extends ScreenOptions, GuestFlags {
  readonly players?: string;
  readonly seed?: string;
  readonly resume?: string | true;
  readonly log?: boolean;
}

/** What a game's own command does otherwise than `game play`. */
interface OwnWays<Match extends SeatedMatch> {
  /** The words that start that command. */
  readonly command: readonly string[];
  readonly setUp: () => Promise<LocalSeating<Match>>;
  /** Is called before the match is played. The function that it gives says whether the replay is too long to keep. */
  readonly measure?: (match: Match) => () => boolean;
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
  { command, setUp, measure }: OwnWays<Match>,
): Promise<void> {
  const resumed =
    flags.resume === undefined ? undefined : await resumeMatch(io, game, flags.resume, flags);
  const { match, kinds } = resumed ?? (await setUp());
  const { seed, players } = match.setup;
  const people = peopleIn(kinds);
  const screen = await openScreen(io, game, { people, players, settings: match.setup }, flags);
  if (resumed) {
    screen.shown.keep(readableText(resumed.record, io.language));
    const isOneProgram = !io.interactive && people.length > 1;
    await screen.catchUp(
      isOneProgram
        ? resumed.events.map((event) => match.redact(event, people))
        : eventsOnScreen({ game: match, events: [...resumed.events] }, people),
    );
  }
  const isTooLong = measure?.(match);
  const play = (): Promise<void> =>
    withBots(io, flags, game, { match, kinds }, (bots) =>
      playLocal(game, { match, kinds }, screen, { players: bots, signal: io.signals.signal }),
    ).catch((error: unknown) => (hasCode(error, "left") ? undefined : Promise.reject(error)));
  const isDrawn = flags.seed === undefined;
  if (isDrawn && people.length === 0 && !screen.namesSeed) tellSeed(io, seed);
  await playAndSave(io, flags, {
    play,
    record: async () =>
      recordLocal(
        game,
        { match, kinds },
        {
          text: screen.shown.text,
          language: io.language,
          id: resumed?.record.id,
          withReplay: !isTooLong?.(),
        },
      ),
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
