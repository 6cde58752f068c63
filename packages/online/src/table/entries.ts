// A table's stored log. Its format is promised: add types and fields, and change none.

/** The version of a table's log, which its first entry states. */
export const FORMAT = 1;

/** A person who takes a seat. */
export interface Person {
  readonly name: string;
  /** The SHA-256 of their token, which is itself never stored, or of their id as a user. */
  readonly key: string;
  /** Their id, on a server that knows its users. */
  readonly user?: string;
  /** What the game calls them, if it cannot use their name. */
  readonly alias?: string;
}

/** A table's first entry. */
export interface Opened {
  readonly type: "opened";
  readonly format: number;
  readonly game: string;
  readonly settings: unknown;
  /** For each seat a bot's name, or null. */
  readonly seats: readonly (string | null)[];
  readonly clock: number | null;
  readonly public: boolean;
  /** Who takes the first free seat, if anyone. */
  readonly host: Person | null;
  /** For each seat the user whom the server itself has put there, or null. */
  readonly users?: readonly (Person | null)[];
}

/** Something that happens at a table. */
export type Change =
  | ({ readonly type: "seated"; readonly seat: number } & Person)
  | { readonly type: "key-replaced"; readonly seat: number; readonly key: string }
  | { readonly type: "freed" | "left" | "ready"; readonly seat: number }
  | { readonly type: "bot-seated"; readonly seat: number; readonly bot: string }
  | { readonly type: "swapped"; readonly seat: number; readonly other: number }
  | { readonly type: "timed-out" | "handed-over" | "resigned" | "returned"; readonly seat: number }
  | { readonly type: "started"; readonly setup: unknown }
  | { readonly type: "action"; readonly by: "person" | "bot" | "table"; readonly action: unknown }
  | { readonly type: "clock-restarted" };

/** What tells one request from every other. */
export interface RequestId {
  /** The id that its sender gave it. Others may use the same. */
  readonly id: string;
  /** The start of its sender's key. */
  readonly sender: string;
}

/** What every entry has besides: its time, and the request that it answers, if any. */
export interface Stamp extends Partial<RequestId> {
  /** When it was made, in milliseconds since 1970. Deadlines are counted from it. */
  readonly time: number;
}

/** Any entry after the first. */
export type Entry = Change & Stamp;
