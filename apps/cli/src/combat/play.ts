import {
  type Character,
  generateCharacters,
  hasChoices,
  parseSetup,
  start,
  withOnlineNames,
} from "@tartaria/combat";
import { newSeed, TartariaError } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";
import { runOnScreen, type ScreenOptions } from "@tartaria/terminal/screen";
import { PLUGGED } from "../bots/plugged.js";
import { withThread } from "../bots/thread.js";
import { loadGame } from "../games.js";
import { playAndSave } from "../logs/save.js";
import { tellSeed } from "../program/seed.js";
import { type CharacterFlags, type Checks, loadChecks, loadRoster } from "./characters.js";
import { openScreen } from "./screen.js";
import { botKinds, readPlayers, seatBots } from "./seats.js";

interface PlayOptions extends CharacterFlags, ScreenOptions {
  readonly seed?: string;
  readonly roster?: string;
  readonly manual?: boolean;
  readonly names?: "offline" | "online";
  readonly players?: string;
  readonly plugin?: readonly string[];
  readonly log?: boolean;
}

/** `combat play`. The opening names the seed, unless a person plays: it would give the rolls away, so they are told once the match is over. */
export async function playCombat(io: Io, options: PlayOptions): Promise<void> {
  const game = await loadGame("combat", options);
  const checks = await loadChecks(options);
  const { date, rules } = checks;
  const asked = options.players ?? (hasChoices(rules) ? "human,bot" : undefined);
  const seats = asked === undefined ? [] : readPlayers(asked, rules, ["human", ...botKinds()]);
  const seed = options.seed ?? newSeed();
  const characters = await chooseCharacters(io, options, seed, checks);
  const setup = parseSetup({ seed, date, rules, characters }, PLUGGED.combat.extensions);
  const [first, second] = setup.players;
  const match = start(
    { ...setup, players: [seats[0]?.name ?? first, seats[1]?.name ?? second] },
    PLUGGED.combat.extensions,
  );
  const kinds = seats.map(({ kind }) => kind);
  const people = [0, 1].filter((seat) => kinds[seat] === "human");
  const screen = await openScreen(io, options);
  await playAndSave(io, options, {
    play: () =>
      withThread((thread) => runOnScreen(io, match, screen, seatBots(kinds, seed, thread))),
    record: async () => {
      const { recordMatch } = await import("@tartaria/log-store");
      return {
        ...recordMatch(game, match.snapshot(), screen.shown.text, io.language),
        seats: people,
      };
    },
  });
  if (match.over && people.length > 0 && options.seed === undefined) tellSeed(io, seed);
  if (match.over && people.length > 0 && !options.json) {
    await (await import("./slips.js")).tellSlips(io, match.snapshot(), people);
  }
}

async function chooseCharacters(
  io: Io,
  { roster, manual, names, rules, plugin = [] }: PlayOptions,
  seed: string,
  checks: Checks,
): Promise<readonly Character[] | undefined> {
  if (names === "online" && (manual || roster !== undefined)) {
    throw new TartariaError("bad-usage", {
      en: "--names online is for random characters, and cannot be used with --roster or --manual.",
      es: "--names online es para personajes al azar y no puede usarse con --roster ni --manual.",
    });
  }
  if (roster !== undefined) return loadRoster(io, roster, checks);
  if (manual) {
    const { askForCharacters } = await import("./manual.js");
    const plugins = plugin.flatMap((file) => ["--plugin", file]);
    const flags = rules ? ["--rules", rules, ...plugins] : plugins;
    // Guarded throughout, so that no signal falls between two questions or cuts the draft short.
    return io.signals.guard(() => askForCharacters(io, checks, flags));
  }
  if (names !== "online") return undefined;
  const address = process.env.TARTARIA_NAMES_URL || undefined;
  const named = await withOnlineNames(generateCharacters(seed, checks.rules, checks.date), {
    ...checks,
    fetch,
    address,
  });
  if (named.warning) io.warn(named.warning);
  return named.characters;
}
