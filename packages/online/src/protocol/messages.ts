// What goes over a socket, as JSON in text frames. docs/online-protocol.md describes it.
import type { Localized, Problem, Replay } from "@tartaria/core";
import type { Phrase } from "./phrases.js";
import type { ViewPatch } from "./view-patch.js";

/** The version of the wire protocol. */
export const PROTOCOL = 1;

/** What a new table is to be. */
export interface TableOptions {
  /** The name that the server has for the game. */
  readonly game: string;
  /** Whatever that game takes, such as its rules. Everyone at the table can see them. */
  readonly settings?: unknown;
  /** For each seat a bot's name, or null to keep it for a person. */
  readonly seats: readonly (string | null)[];
  /** The seconds that a person has for each move; by default there is no clock. */
  readonly clock?: number | null;
  /** Whether it is in the server's list while someone is at it. */
  readonly public?: boolean;
}

/** A spell in which a bot plays for a person. */
export interface Absence {
  /** Whether their time ran out, the seat was given to the bot while they were not connected, or they resigned. */
  readonly cause: "timed-out" | "handed-over" | "resigned";
  /** The moves that the bot has made for them. */
  readonly moves: number;
}

/** A move that a bot made in a person's place. */
export interface StandIn {
  /** The number of the move's first event in its match, from 0. */
  readonly event: number;
  /** The person's seat. */
  readonly seat: number;
}

/** A seat, as everyone sees it. */
export interface SeatInfo {
  /** Who has it, or null while it is free. */
  readonly name: string | null;
  /** The bot that has it, or null. */
  readonly bot: string | null;
  /** Whether a person has it, and is connected. */
  readonly connected: boolean;
  /** Whether a bot plays for its person, until they return. */
  readonly away: boolean;
  /** Their latest absence in this match. It stays after they return, until they move. */
  readonly absence: Absence | null;
  /** Whether it has resigned for good from the match in play, which goes on without it. */
  readonly conceded: boolean;
  /** Whether its person wants the next match. */
  readonly ready: boolean;
  /** The matches that its player has won at this table. */
  readonly wins: number;
}

/** A table, as everyone sees it. */
export interface TableInfo {
  /** The name that the server has for the game. */
  readonly game: string;
  /** The game's settings, with nothing left to a default. */
  readonly settings: unknown;
  /** `waiting` for its first match, `playing` one, or `over` until a rematch. */
  readonly stage: "waiting" | "playing" | "over";
  /** The seats, in order. */
  readonly seats: readonly SeatInfo[];
  /** The host's seat, or null until a person sits. */
  readonly host: number | null;
  /** The bots that can fill a seat. */
  readonly bots: readonly string[];
  /** The seconds for each move, or null. */
  readonly clock: number | null;
  /** Whether it is in the server's list. */
  readonly public: boolean;
  /** How many are connected without a seat. In a crowd, those are not told of each one who comes or goes. */
  readonly onlookers: number;
  /** Why the table cannot take its next step, such as starting its match. It keeps trying. */
  readonly fault: { readonly code: string; readonly summary: Localized } | null;
}

/** A public table, as the server's list has it. */
export interface Listing extends Pick<TableInfo, "game" | "settings" | "stage" | "clock"> {
  /** Its id. */
  readonly table: string;
  /** Who has each seat, or null for a free one. */
  readonly names: readonly (string | null)[];
}

/**
 * Something that a client asks of its table. To `sit` takes a name, unless the server knows its users.
 * To `resign` is from the `match` with that number, and by default from the latest.
 */
export type TableRequest =
  | { readonly type: "sit"; readonly name?: string; readonly seat?: number }
  | { readonly type: "free"; readonly seat: number }
  | { readonly type: "seat-bot"; readonly seat: number; readonly bot: string }
  | { readonly type: "swap"; readonly seat: number; readonly other: number }
  | { readonly type: "hand-over"; readonly seat: number }
  | { readonly type: "resign"; readonly match?: number }
  | { readonly type: "return" }
  | { readonly type: "rematch" }
  | { readonly type: "say"; readonly phrase: Phrase };

/** A seat's action. `seen` is the `length` of the last update that its sender had. */
export interface MoveRequest {
  readonly type: "move";
  readonly seen: number;
  readonly action: unknown;
}

/** The first message of a socket that is to stay at a table. */
export interface Hello {
  readonly type: "hello";
  readonly protocol: number;
  readonly table: string;
  /** Who the client is. Without it, it can only watch. */
  readonly token?: string;
  /** Whether the token may have no seat yet. */
  readonly guest?: boolean;
  /** The token of a private link, whose seat is to pass to `token`. */
  readonly replaces?: string;
  /** The match to begin from, counted from 1; by default the latest. */
  readonly match?: number;
  /** How many of that match's events the client has. */
  readonly events?: number;
  /** Whether the client is to be sent its view after every action. */
  readonly views?: boolean;
}

/** Asks for a new table. A host takes its first free seat. */
export interface Open extends TableOptions {
  readonly type: "open";
  readonly protocol: number;
  readonly host?: { readonly name: string; readonly token: string };
}

/** A request with the id that its answer will carry. */
export type Numbered = (TableRequest | MoveRequest) & { readonly id: string };

/** Anything that a client sends. */
export type ClientMessage =
  | Hello
  | Open
  | Numbered
  | { readonly type: "list"; readonly protocol: number }
  | { readonly type: "ping" };

/** All that is new to one client. */
export interface Update {
  readonly type: "update";
  /** The number of the match that the events belong to, or 0 before the first. */
  readonly match: number;
  readonly events: readonly unknown[];
  /** The moves among those events that a bot made in a person's place, if there are any. */
  readonly standIns?: readonly StandIn[];
  /** With the first update of a match: the seat that its events are for, or null for an onlooker. */
  readonly viewpoint?: number | null;
  /** The whole match, with its last events. */
  readonly replay?: Replay;
  /** With the replay: the seats that won. */
  readonly winners?: readonly number[];
  /** How things stand now. It is left out while more of the past is to come. */
  readonly now?: Standing;
}

/** How a table stands, for one client. */
export interface Standing {
  /** The entries in the table's log. */
  readonly length: number;
  /** The client's seat, or null. */
  readonly seat: number | null;
  /** The seat that must move, or null. */
  readonly mover: number | null;
  /** The milliseconds that it has left, or null if no clock runs. */
  readonly time: number | null;
  /** The table, whenever it differs from the last that was sent. */
  readonly table?: TableInfo;
  /** The client's turn, if it is asked to move. `asked` tells one turn from the next. */
  readonly turn?: ViewPatch & { readonly asked: number; readonly legal: readonly unknown[] };
  /** Its view, if it has asked for views and this one is new. A turn has its own. */
  readonly sight?: ViewPatch;
  /** The ids of its requests that have been done, and whose results it now has. */
  readonly done?: readonly string[];
}

/** Why a message changed nothing. Without an `id`, the socket is then closed. */
export interface Refused {
  readonly type: "refused";
  readonly id?: string;
  readonly code: string;
  readonly summary: Localized;
  readonly problems: readonly Problem[];
  /** Whether the cause will pass, so that the same message should be sent again. */
  readonly again: boolean;
}

/** Anything that a server sends. */
export type ServerMessage =
  | Update
  | Refused
  | { readonly type: "welcome"; readonly site: string | null }
  | { readonly type: "opened"; readonly table: string; readonly site: string | null }
  | { readonly type: "tables"; readonly tables: readonly Listing[] }
  | { readonly type: "said"; readonly seat: number; readonly phrase: Phrase }
  | { readonly type: "pong" };
