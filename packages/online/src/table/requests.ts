// Who may do what. Each function turns a request into the change that it makes, or throws its refusal.
import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import {
  attempt,
  expected,
  isTartariaError,
  nameKey,
  printable,
  TartariaError,
  type TurnGame,
} from "@tartaria/core";
import { checkBotName } from "@tartaria/core/engine";
import type { MoveRequest, Open, TableRequest } from "../protocol/messages.js";
import { refusal } from "../protocol/refusals.js";
import { newSecretSeed } from "../protocol/secrets.js";
import { type Change, FORMAT, type Opened } from "./entries.js";
import type { HostedGames } from "./hosted-game.js";
import type { Revocation } from "./seating.js";
import { findGame, Table } from "./table.js";

const LONGEST_NAME = 24;

const REVOCATIONS = {
  left: { en: "You have left your seat.", es: "Has dejado tu asiento." },
  freed: { en: "The host has freed your seat.", es: "Quien lleva la mesa ha liberado tu asiento." },
  moved: {
    en: "This seat has moved to another device.",
    es: "Este asiento ha pasado a otro dispositivo.",
  },
} as const;

/** Who asks, and what the server knows besides the log. */
export interface Asker {
  /** The hash of their token. */
  readonly key: string | undefined;
  readonly isConnected: (key: string) => boolean;
}

/** What is stored in place of a token. */
export function keyOf(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

/** The error for a token that has lost its seat. */
export function revokedToken(reason: Revocation): TartariaError {
  return new TartariaError("revoked-token", REVOCATIONS[reason]);
}

/** The first entry of a table. A match is started on trial, so that one which could not is refused now. */
export function decideOpening(games: HostedGames, asked: Open): Opened {
  const { game, clock = null, host } = asked;
  const hosted = findGame(games, game);
  const settings = hosted.settle(asked.settings, asked.seats.length);
  const seats = asked.seats.map((bot) =>
    bot === null ? null : checkBotName(bot, hosted.bots(settings)),
  );
  if (host && !seats.includes(null)) throw refusal("no-free-seat");
  const opened: Opened = {
    type: "opened",
    format: FORMAT,
    game,
    settings,
    seats,
    clock,
    public: asked.public ?? false,
    host: host ? { name: readName(host.name), key: keyOf(host.token) } : null,
  };
  hosted.start(settings, new Table(opened, games).names(), newSecretSeed());
  return opened;
}

/** The seat of a token's hash. Throws `wrong-token` or `revoked-token`. */
export function checkToken({ seating }: Table, key: string): number {
  const seat = seating.seatOf(key);
  if (seat !== null) return seat;
  const reason = seating.revoked.get(key);
  throw reason ? revokedToken(reason) : refusal("wrong-token");
}

/** The legal action that equals one which came from outside, if there is one. */
export function findLegal(legal: readonly unknown[], action: unknown): unknown {
  return legal.find((one) => isDeepStrictEqual(one, action));
}

/** What a request changes, or undefined if things are already as it asks. */
export function decide(
  table: Table,
  request: Exclude<TableRequest, { type: "say" }> | MoveRequest,
  asker: Asker,
): Change | undefined {
  if (request.type === "sit") return sit(table, request, asker.key);
  const { seats } = table.seating;
  const own = table.seating.seatOf(asker.key);
  if (own === null) throw refusal("not-seated");
  switch (request.type) {
    case "move":
      return move(table, request, own);
    case "return":
      return seats[own]?.away ? { type: "returned", seat: own } : undefined;
    case "rematch":
      if (table.stage === "playing") throw refusal("match-in-play");
      return seats[own]?.ready ? undefined : { type: "ready", seat: own };
    case "hand-over": {
      const absent = seats[checkSeat(table, request.seat)];
      if (!absent?.key || asker.isConnected(absent.key)) throw refusal("not-absent");
      return absent.away ? undefined : { type: "handed-over", seat: request.seat };
    }
    default:
      return rearrange(table, request, own, asker);
  }
}

function move(table: Table, { seen, action }: MoveRequest, seat: number): Change {
  if (seen < table.lastAction || seen > table.length) throw refusal("stale-move");
  if (table.mover !== seat) throw refusal("not-your-turn");
  return { type: "action", by: "person", action: accept(table.game as TurnGame, action) };
}

// The engine's own form of an action is stored, so nothing that a client adds to it reaches the log.
function accept(game: TurnGame, action: unknown): unknown {
  const listed = findLegal(game.legal(), action);
  if (listed !== undefined) return listed;
  // An engine may take more than it lists, such as a tile on either of two equal ends.
  const trial = game.clone();
  // The engine's words are not passed on, since they could name something hidden.
  if (isTartariaError(attempt(() => trial.apply(action)))) throw refusal("illegal-action");
  return trial.snapshot().actions.at(-1);
}

function sit(
  table: Table,
  request: Extract<TableRequest, { type: "sit" }>,
  key: string | undefined,
): Change {
  const { seating, hosted } = table;
  if (key === undefined || seating.revoked.has(key)) throw refusal("wrong-token");
  if (seating.seatOf(key) !== null) throw refusal("already-seated");
  const seat = request.seat === undefined ? seating.seats.indexOf(null) : request.seat;
  if (seat < 0) throw refusal("no-free-seat");
  if (seating.seats[checkSeat(table, seat)]) throw refusal("seat-taken");
  const name = readName(request.name);
  const given = seating.seats.map((one) => one?.name);
  if (given.some((other) => other !== undefined && nameKey(other) === nameKey(name))) {
    throw refusal("name-taken");
  }
  // The game may have rules of its own for names.
  hosted.start(table.opened.settings, table.names(given.with(seat, name)), newSecretSeed());
  return { type: "seated", seat, name, key };
}

// Never during a match: a host could otherwise free a rival's seat, and take it to see their hand.
function rearrange(
  table: Table,
  request: Extract<TableRequest, { type: "free" | "seat-bot" | "swap" }>,
  own: number,
  { isConnected }: Asker,
): Change | undefined {
  const seat = checkSeat(table, request.seat);
  const occupant = table.seating.seats[seat];
  if (table.stage === "playing") throw refusal("match-in-play");
  if (request.type === "free" && seat === own) return { type: "left", seat };
  // So that an absent host holds nobody up, any player may then do all but send a person away.
  const { seats, hostSeat } = table.seating;
  const removesPerson = request.type === "free" && occupant?.key !== undefined;
  if (own !== hostSeat && (removesPerson || isConnected(seats[hostSeat ?? own]?.key ?? ""))) {
    throw refusal("not-host");
  }
  switch (request.type) {
    case "free":
      return occupant ? { type: "freed", seat } : undefined;
    case "swap":
      return { type: "swapped", seat, other: checkSeat(table, request.other) };
    case "seat-bot":
      if (occupant?.key) throw refusal("seat-taken");
      return {
        type: "bot-seated",
        seat,
        bot: checkBotName(request.bot, table.hosted.bots(table.opened.settings)),
      };
  }
}

function checkSeat({ seating }: Table, seat: number): number {
  if (seat >= seating.seats.length) throw refusal("no-such-seat");
  return seat;
}

function readName(typed: string): string {
  const name = typed.trim().replace(/\s+/g, " ").normalize("NFC");
  const isVisible = /[\p{L}\p{N}\p{S}\p{P}]/u.test(nameKey(name));
  if (isVisible && [...name].length <= LONGEST_NAME && printable(name) === name) return name;
  const allowed = {
    en: `a name of 1 to ${LONGEST_NAME} characters, with no control character`,
    es: `un nombre de 1 a ${LONGEST_NAME} caracteres, sin caracteres de control`,
  };
  const summary = { en: "That name cannot be used.", es: "Ese nombre no se puede usar." };
  throw new TartariaError("invalid-name", summary, [expected(allowed, typed)]);
}
