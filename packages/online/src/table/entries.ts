// A table's stored log. Its format is promised: add types and fields, and change none.

/** The version of a table's log, which its first entry states. */
export const FORMAT = 1;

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
  readonly host: { readonly name: string; readonly key: string } | null;
}

/** Something that happens at a table. A `key` is the SHA-256 of a token, which is itself never stored. */
export type Change =
  | { readonly type: "seated"; readonly seat: number; readonly name: string; readonly key: string }
  | { readonly type: "key-replaced"; readonly seat: number; readonly key: string }
  | { readonly type: "freed" | "left" | "ready"; readonly seat: number }
  | { readonly type: "bot-seated"; readonly seat: number; readonly bot: string }
  | { readonly type: "swapped"; readonly seat: number; readonly other: number }
  | { readonly type: "timed-out" | "handed-over" | "returned"; readonly seat: number }
  | { readonly type: "started"; readonly setup: unknown }
  | { readonly type: "action"; readonly by: "person" | "bot" | "table"; readonly action: unknown }
  | { readonly type: "clock-restarted" };

/** What every entry has besides. */
export interface Stamp {
  /** When it was made, in milliseconds since 1970. Deadlines are counted from it. */
  readonly time: number;
  /** The id of the request that it answers. */
  readonly id?: string;
}

/** Any entry after the first. */
export type Entry = Change & Stamp;
