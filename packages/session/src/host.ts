import type { ReadonlySignal } from "@preact/signals-core";
import type { Language, Localized } from "@tartaria/core";
import type { LogRecord } from "@tartaria/log-store";

/** A button that goes with some news. */
export interface Offer {
  /** What it is called. */
  readonly label: Localized;
  /** What it does. */
  readonly run: () => void;
}

/** What a site lends to matches that outlast its page: its storage, its log, and a way to speak. */
export interface Host {
  /** The language of the records that are made. */
  readonly language: ReadonlySignal<Language>;
  /** The unchecked JSON value under a key. All tabs share the values, except those in the scope `tab`. */
  read(key: string, scope?: "tab"): unknown;
  /** Stores a value, or removes the key for undefined. It must not throw. */
  store(key: string, value: unknown, scope?: "tab"): void;
  /** Hears of each value that another tab stores under a key, until the returned function is called. */
  watch(key: string, hear: (value: unknown) => void): () => void;
  /** The log's record with an id. */
  findRecord(id: string): Promise<LogRecord | undefined>;
  /** Appends to the log, and resolves to whether that worked. It must not reject. */
  saveRecord(record: LogRecord): Promise<boolean>;
  /** Tells the player some news. */
  notify(news: Localized, offer?: Offer): void;
  /** Tells the player what has gone wrong. */
  notifyError(error: unknown): void;
}
