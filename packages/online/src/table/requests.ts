// Who may do what. Each function turns a request into the change that it makes, or throws its refusal.
import { isDeepStrictEqual } from "node:util";
import { attempt, isTartariaError, TartariaError, type TurnGame } from "@tartaria/core";
import { checkBotName } from "@tartaria/core/engine";
import type { MoveRequest, TableRequest } from "../protocol/messages.js";
import { refusal } from "../protocol/refusals.js";
import { hasResigned } from "../protocol/resignation.js";
import type { Change } from "./entries.js";
import { asGuest, asUser, type User } from "./people.js";
import type { Revocation } from "./seating.js";
import type { Table } from "./table.js";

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
  /** What their seat is kept under. */
  readonly key: string | undefined;
  readonly user: User | null;
  readonly isConnected: (key: string) => boolean;
}

/** The error for a token that has lost its seat. */
export function revokedToken(reason: Revocation): TartariaError {
  return new TartariaError("revoked-token", REVOCATIONS[reason]);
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
  if (request.type === "sit") return sit(table, request, asker);
  const { seats } = table.seating;
  const own = table.seating.seatOf(asker.key);
  if (own === null) throw refusal("not-seated");
  switch (request.type) {
    case "move":
      return move(table, request, own);
    case "resign": {
      const { length } = table.matches;
      if (!table.match || (request.match ?? length) !== length) throw refusal("no-match-in-play");
      return hasResigned(seats[own]) ? undefined : { type: "resigned", seat: own };
    }
    case "return":
      if (table.match?.hasConceded(own)) throw refusal("resigned-for-good");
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
  const isOut = hasResigned(table.seating.seats[seat]);
  if (table.mover !== seat || isOut) throw refusal("not-your-turn");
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
  { key, user }: Asker,
): Change {
  const { seating } = table;
  if (key === undefined || seating.revoked.has(key)) throw refusal("wrong-token");
  if (seating.seatOf(key) !== null) throw refusal("already-seated");
  const seat = request.seat === undefined ? seating.seats.indexOf(null) : request.seat;
  if (seat < 0) throw refusal("no-free-seat");
  if (seating.seats[checkSeat(table, seat)]) throw refusal("seat-taken");
  const person = user ? asUser(table, seat, user) : asGuest(table, seat, key, request.name);
  return { type: "seated", seat, ...person };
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
