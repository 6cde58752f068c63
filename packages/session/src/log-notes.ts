// A match that is left unfinished goes to the log, and can go on from there. These notes tie such a
// record to its match, so that the match's next record takes its place, and so that a tab with an
// earlier state of the match does not play it again.
import type { Host } from "./host.js";

/** What is known of a logged match beyond its record. */
export interface LogNote {
  /** The match's key, which lasts through reloads and is the same in every tab. */
  readonly key: string;
  /** The id of its record. */
  readonly record: string;
  /** How many actions that record has. */
  readonly actions?: number;
  /** Who had each seat, for a record that an earlier version wrote without its `kinds`. */
  readonly seats?: readonly string[];
}

const KEY = "unfinished";
const MOST_NOTES = 500;

/** The notes, the oldest first. */
export function readNotes(host: Host): LogNote[] {
  const stored = host.read(KEY);
  return Array.isArray(stored) ? stored.filter((note) => typeof note?.record === "string") : [];
}

/** Notes the record of a match, in place of any earlier note on that match. */
export function keepNote(host: Host, note: LogNote): void {
  const others = readNotes(host).filter(({ key }) => key !== note.key);
  host.store(KEY, [...others, note].slice(-MOST_NOTES));
}
