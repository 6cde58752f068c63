import { badOption } from "@tartaria/core/engine";
import {
  type Match,
  type Outcome,
  parseSetup,
  type RulesInput,
  type Snapshot,
  start,
  type TableEvent,
} from "@tartaria/domino";
import { domino } from "@tartaria/domino/game";
import { writeAttribute } from "@tartaria/element-kit";
import { matchElement, readList, readNumber, readText } from "@tartaria/element-kit/match";
import type { MatchMembers } from "@tartaria/element-kit/members";
import css from "../styles/game-element.css?inline";
import { Game } from "./game.js";
import type { Jobs } from "./worker.js";
import worker from "./worker.ts?inline";

/** What a `domino-event` event tells. */
export interface EventDetail {
  /** What has just been shown. It holds no secret of another seat, unless the match is only watched. */
  readonly event: TableEvent;
}

/** What a `domino-end` event tells. */
export interface EndDetail {
  /** Who won, and the score. */
  readonly outcome: Outcome;
  /** The whole match, for the engine's `replay`. */
  readonly replay: Snapshot;
}

/** What a `domino-error` event tells. */
export interface ErrorDetail {
  /** Why the game cannot go on. For a bad attribute it is a `TartariaError`. */
  readonly error: Error;
}

/** The properties and methods of `<tartaria-domino>`. */
export interface DominoMembers extends MatchMembers<RulesInput, Snapshot> {
  /** How many players there are, or their names. */
  players: number | string | readonly string[] | null;
  /** How many hands to play. */
  hands: number | string | null;
  /** The score to play to. */
  target: number | string | null;
}

/** `<tartaria-domino>`: a whole match against bots. It tells the page with `domino-event`, `domino-end` and `domino-error`. */
export class DominoElement extends matchElement<DominoMembers, Match, Jobs>({
  game: domino,
  css,
  worker,
  matchAttributes: ["players", "hands", "target"],
  playAttributes: ["aids"],
  start(element, basics) {
    const players = readNumber(element, "players");
    const setup = parseSetup({
      ...basics,
      players: typeof players === "string" ? readList(players) : players,
      hands: readNumber(element, "hands"),
      target: readNumber(element, "target"),
    });
    if (typeof players === "string") return start(setup);
    return start({ ...setup, players: domino.nameSeats(setup.players.map(() => undefined)) });
  },
  draw(stage, element) {
    const aids = readText(element, "aids") ?? "on";
    if (!/^(on|true|off|false)$/i.test(aids))
      throw badOption("aids", { en: "on or off", es: "on u off" }, aids);
    return <Game {...stage} aids={/^(on|true)$/i.test(aids)} />;
  },
}) {
  /** `off` or false, to give no hints and not to show what is known of the hidden tiles. */
  get aids(): string | boolean | null {
    return this.getAttribute("aids");
  }

  set aids(aids: string | boolean | null | undefined) {
    writeAttribute(this, "aids", aids === false ? "off" : aids);
  }
}
