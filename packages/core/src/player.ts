import type { TartariaError } from "./errors.js";
import type { Game } from "./game.js";
import type { Random } from "./random.js";
import type { Replay } from "./replay.js";

/** The seat of someone who only watches. It holds nothing, so it is told no secret. */
export const ONLOOKER = -1;

/** A game that goes by turns, and can say what each seat may know of an event. */
export interface TurnGame extends Game<unknown, unknown, unknown, Replay> {
  /** One of its events, as whoever holds these seats may know it. An onlooker holds none. */
  redact(event: unknown, seats: number | readonly number[]): unknown;
  /** Whether anyone may watch the present turn, as in a draft. By default every turn is private. */
  readonly isOpenTurn?: boolean;
}

/** What a game's `apply` takes. */
export type ActionOf<Match extends TurnGame> = Parameters<Match["apply"]>[0];

/** What a game's `apply` tells of, secrets and all. */
export type EventOf<Match extends TurnGame> = ReturnType<Match["apply"]>[number];

/** What a game's `redact` makes of an event. */
export type SeatEventOf<Match extends TurnGame> = ReturnType<Match["redact"]>;

/** All that a player is given when they must choose. It holds no other seat's secret. */
export interface Turn<Match extends TurnGame> {
  /** The seat that must act. */
  readonly seat: number;
  /** What that seat knows. */
  readonly view: ReturnType<Match["view"]>;
  /** The actions open to it. */
  readonly legal: readonly ReturnType<Match["legal"]>[number][];
}

/** One action, or several that a seat makes in a row, such as the tiles of one discard. */
export type Move<Match extends TurnGame> = ActionOf<Match> | readonly ActionOf<Match>[];

/** Someone who follows a match without playing in it. */
export interface Onlooker<Match extends TurnGame> {
  /** Hears of what has just happened, with others' secrets left out. The match waits for it. */
  observe(events: readonly SeatEventOf<Match>[]): void | Promise<void>;
}

/** Whoever decides for a seat: a person at a screen, a bot, another process, a socket. */
export interface Player<Match extends TurnGame> {
  /** Decides, and may take its time. The signal tells it when the answer is no longer wanted. */
  choose(turn: Turn<Match>, signal: AbortSignal): Move<Match> | Promise<Move<Match>>;
  /** Hears of what has just happened, with the secrets of its own seats alone. The match waits for it. */
  observe?(events: readonly SeatEventOf<Match>[]): void | Promise<void>;
  /**
   * Makes a player of several seats a screen that people share. It hears only what is public, and a
   * seat's secrets reach it only in that seat's turns. Whenever the screen must change hands, the turn
   * is held back until this resolves, which it does once that seat's person alone is looking.
   */
  handOver?(seat: number, signal: AbortSignal): void | Promise<void>;
  /** Hears why an action was refused, and is then asked again. Without this, a refusal stops the match. */
  refused?(error: TartariaError): void | Promise<void>;
}

/** A match that knows its seed and its players' names. */
export interface SeatedMatch extends TurnGame {
  /** What the match began from. */
  readonly setup: { readonly seed: string; readonly players: readonly string[] };
}

/**
 * Decides for a seat, and may answer with a promise. The random stream is the seat's own.
 *
 * It is declared as a method is, so that the definition of any game fits in a list of games.
 */
export type BotOf<Match extends TurnGame> = {
  /** One of the legal actions. */
  decide(
    view: Turn<Match>["view"],
    legal: Turn<Match>["legal"],
    random: Random,
    seat: number,
  ): ActionOf<Match> | Promise<ActionOf<Match>>;
}["decide"];
