import {
  type Character,
  generateCharacters,
  hasChoices,
  type Match,
  parseSetup,
  start,
  withOnlineNames,
} from "@tartaria/combat";
import type { combat } from "@tartaria/combat/game";
import { newSeed, TartariaError } from "@tartaria/core";
import type { LocalSeating } from "@tartaria/session";
import type { Io } from "@tartaria/terminal/io";
import { type PlayFlags, playMatch } from "../game/play.js";
import { seatKinds } from "../game/seats.js";
import { loadGame } from "../games.js";
import { type CharacterFlags, type Checks, loadChecks, loadRoster } from "./characters.js";
import { readPlayers } from "./seats.js";

interface PlayOptions extends CharacterFlags, PlayFlags {
  readonly roster?: string;
  readonly manual?: boolean;
  readonly names?: "offline" | "online";
}

/** `combat play`. */
export async function playCombat(io: Io, options: PlayOptions): Promise<void> {
  const game = await loadGame("combat", options);
  await playMatch(io, game, options, {
    command: ["combat", "play"],
    setUp: () => setUp(io, options, game),
  });
}

async function setUp(
  io: Io,
  options: PlayOptions,
  game: typeof combat,
): Promise<LocalSeating<Match>> {
  const { extensions } = game;
  const checks = await loadChecks(options);
  const { date, rules } = checks;
  const asked = options.players ?? (hasChoices(rules) ? "human,bot" : undefined);
  const seats = asked === undefined ? [] : readPlayers(asked, rules, seatKinds(game, options));
  const seed = options.seed ?? newSeed();
  const characters = await chooseCharacters(io, options, seed, checks);
  const setup = parseSetup({ seed, date, rules, characters }, extensions);
  const [first, second] = setup.players;
  const match = start(
    { ...setup, players: [seats[0]?.name ?? first, seats[1]?.name ?? second] },
    extensions,
  );
  return { match, kinds: seats.map(({ kind }) => kind) };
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
    const { askForCharacters } = await import("@tartaria/terminal/combat/manual");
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
