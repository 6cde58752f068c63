import {
  type Match,
  type Outcome,
  parseSetup,
  type RulesInput,
  type SeatEvent,
  type SetupInput,
  type Snapshot,
  start,
} from "@tartaria/combat";
import { combat } from "@tartaria/combat/game";
import { localDate, newSeed, parseJson } from "@tartaria/core";
import { matchElement, readList, readText } from "@tartaria/element-kit/match";
import type { MatchMembers } from "@tartaria/element-kit/members";
import css from "../styles/game.css?inline";
import { Game } from "./game.js";
import type { Jobs } from "./worker.js";
import worker from "./worker.ts?inline";

/** The properties and methods of `<tartaria-combat>`. */
export interface CombatMembers extends MatchMembers<RulesInput, Snapshot> {
  /** The names of the two houses. */
  players: string | readonly string[] | null;
  /** Characters of your own, as a list or as JSON. By default the seed draws them. */
  characters: string | NonNullable<SetupInput["characters"]> | null;
}

/** `<tartaria-combat>`: a whole match against a bot. It tells the page with `combat-event`, `combat-end` and `combat-error`. */
export class CombatElement extends matchElement<CombatMembers, Match, Jobs>({
  game: combat,
  css,
  worker,
  matchAttributes: ["players", "characters"],
  start: startMatch,
  draw(stage, element) {
    const { rules } = stage.local.match.setup;
    const playAgain = (): void => stage.begin(startMatch(element, { rules, seed: newSeed() }));
    return <Game {...stage} onPlayAgain={playAgain} />;
  },
}) {}

function startMatch(element: Element, basics: { seed: string; rules: unknown }): Match {
  const [players, characters] = [readText(element, "players"), readText(element, "characters")];
  const setup = parseSetup({
    seed: basics.seed,
    rules: basics.rules ?? "conquest",
    date: localDate(),
    players: players && readList(players),
    characters: characters && parseJson(characters),
  });
  return start(setup);
}

declare global {
  interface HTMLElementTagNameMap {
    "tartaria-combat": CombatElement;
  }
  interface GlobalEventHandlersEventMap {
    /** What has just been shown. It holds no secret of the bot, unless the match is only watched. */
    "combat-event": CustomEvent<{ readonly event: SeatEvent }>;
    /** Who won, and the whole match, for the engine's `replay`. */
    "combat-end": CustomEvent<{ readonly outcome: Outcome; readonly replay: Snapshot }>;
    /** Why the game cannot go on. For a bad attribute it is a `TartariaError`. */
    "combat-error": CustomEvent<{ readonly error: Error }>;
  }
}
