// The command's games. Each is loaded only when it is asked for, with the plugins that the flags name.

import type { Extensions, Input, Journey } from "@tartaria/adventure";
import type { BotOptions } from "@tartaria/adventure/bots";
import type { GameList } from "@tartaria/arena";
import {
  addPlugin,
  type GameDefinition,
  type GameWords,
  type Plugin,
  plainWords,
  quote,
  TartariaError,
} from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";
import { Screen, type ScreenOptions, type Sitting } from "@tartaria/terminal/screen";

/** The flag that brings other people's rules, bots and games. */
export interface PluginFlags {
  readonly plugin?: readonly string[];
}

/** A plugin's player of the adventure. */
type Adventurer = (game: Journey, options: BotOptions) => Iterable<Input> | AsyncIterable<Input>;

/** The adventure runs in real time, so it has only that part of a definition which plugins and replays need. */
interface Adventure extends Plugin<Extensions, Adventurer> {
  readonly name: string;
  replay(recording: unknown): unknown;
  extend(plugin: unknown): Adventure;
}

/** Each game's definition, and its screen if it has a look of its own. */
const GAMES = {
  combat: {
    load: async () => (await import("@tartaria/combat/game")).combat,
    screen: async () => (await import("@tartaria/terminal/combat/screen")).CombatScreen,
  },
  domino: {
    load: async () => (await import("@tartaria/domino/game")).domino,
    screen: async () => (await import("@tartaria/terminal/domino/screen")).DominoScreen,
  },
  adventure: {
    load: async () => adventureWith((await import("@tartaria/adventure")).replay, {}),
    screen: undefined,
  },
} as const;

type BuiltIn = keyof typeof GAMES;

/** The games that need no plugin. */
export const BUILT_IN: GameList<GameDefinition | Adventure> = new Map<
  string,
  () => Promise<GameDefinition | Adventure>
>(Object.entries(GAMES).map(([name, { load }]) => [name, load]));

/** The games that there are, with those that plugins add. Rejects with `invalid-plugin`. */
export async function listGames({
  plugin = [],
}: PluginFlags): Promise<GameList<GameDefinition | Adventure>> {
  if (plugin.length === 0) return BUILT_IN;
  return (await import("@tartaria/arena")).applyPlugins(BUILT_IN, plugin);
}

/** A game by its name. Rejects with `unknown-game` or `invalid-plugin`. */
export function loadGame<Name extends BuiltIn>(
  name: Name,
  flags: PluginFlags,
): ReturnType<(typeof GAMES)[Name]["load"]>;
export function loadGame(name: string, flags: PluginFlags): Promise<GameDefinition | Adventure>;
export async function loadGame(name: string, flags: PluginFlags): Promise<unknown> {
  const games = await listGames(flags);
  const load = games.get(name);
  if (load) return load();
  throw unknownGame(name, [...games.keys()]);
}

/** The games that go by turns, by name. */
export async function loadTurnGames(flags: PluginFlags): Promise<Map<string, GameDefinition>> {
  const games = await Promise.all([...(await listGames(flags)).values()].map((load) => load()));
  return new Map(games.filter(goesByTurns).map((game) => [game.name, game]));
}

/** A game that goes by turns, by its name. Rejects as {@link loadGame} does. */
export async function loadTurnGame(name: string, flags: PluginFlags): Promise<GameDefinition> {
  const game = await (await listGames(flags)).get(name)?.();
  if (game && goesByTurns(game)) return game;
  throw unknownGame(name, [...(await loadTurnGames(flags)).keys()]);
}

/** What tells a table's game: its definition if it is known here, and else plain words, which need none of its code. */
export async function loadWords(name: string, flags: PluginFlags): Promise<GameWords> {
  const game = await (await listGames(flags)).get(name)?.();
  return game && goesByTurns(game) ? game : plainWords(name);
}

/** A screen for a match of some game: the game's own, or a plain one. */
export async function openScreen(
  io: Io,
  game: GameWords,
  sitting: Sitting,
  options: ScreenOptions,
): Promise<Screen> {
  const Own = (await new Map(Object.entries(GAMES)).get(game.name)?.screen?.()) as
    | typeof Screen
    | undefined;
  return new (Own ?? Screen)(io, game, sitting, options);
}

/** Whether a game has a whole definition. */
export function goesByTurns(game: GameDefinition | Adventure): game is GameDefinition {
  return "settle" in game;
}

function adventureWith(
  replay: (recording: unknown, extensions?: Extensions) => unknown,
  plugin: Plugin<Extensions, Adventurer>,
): Adventure {
  return {
    ...plugin,
    name: "adventure",
    replay: (recording) => replay(recording, plugin.extensions),
    extend: (given) => adventureWith(replay, addPlugin("adventure", plugin, given)),
  };
}

function unknownGame(name: string, known: readonly string[]): TartariaError {
  const list = known.join(", ");
  return new TartariaError("unknown-game", {
    en: `There is no game called ${quote(name)} here. The games are: ${list}. --plugin adds others.`,
    es: `Aquí no hay un juego llamado ${quote(name)}. Los juegos son: ${list}. --plugin añade otros.`,
  });
}
