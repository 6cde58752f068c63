import { badOption, checkOptions, wholeNumber } from "@tartaria/core/engine";

/** What a server refuses. Each is far above real use. */
export interface Limits {
  /** The bytes in one message, which also bounds a table's rules. */
  readonly messageBytes: number;
  /** The messages of one socket in a second. */
  readonly messagesPerSecond: number;
  /** The sockets that one address has open to one server. */
  readonly socketsPerAddress: number;
  /** The tables that one address opens through one server in a day. */
  readonly tablesPerAddress: number;
  /** The tables in the store. */
  readonly tables: number;
  /** The onlookers of one table. */
  readonly onlookers: number;
  /** The entries and events of one table, over all its matches. */
  readonly tableSize: number;
}

/** The limits of a server that is given no others. */
export const DEFAULT_LIMITS: Limits = {
  messageBytes: 16_384,
  messagesPerSecond: 200,
  socketsPerAddress: 1000,
  tablesPerAddress: 200,
  tables: 100_000,
  onlookers: 200,
  tableSize: 1_000_000,
};

/** The defaults, with some of them changed. Throws `invalid-option`. */
export function resolveLimits(changed: Partial<Limits> = {}): Limits {
  checkOptions(changed, Object.keys(DEFAULT_LIMITS));
  for (const [name, value] of Object.entries(changed)) {
    if (Number.isSafeInteger(value) && value >= 1) continue;
    throw badOption(name, wholeNumber(1), value);
  }
  return { ...DEFAULT_LIMITS, ...changed };
}
