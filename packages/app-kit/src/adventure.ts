/**
 * The apps' shared part of the adventure.
 *
 * @module @tartaria/app-kit/adventure
 */
import type { Journey } from "@tartaria/adventure";
import { summarize } from "@tartaria/adventure/front-end";
import type { Language } from "@tartaria/core";
import { createRecord, type LogRecord } from "@tartaria/log-store";

/** A game as a record for the log. It has no replay: a recording is a file of its own. */
export function recordJourney(game: Journey, text: string, language: Language): LogRecord {
  return createRecord({ game: "adventure", summary: summarize(game)[language], text });
}
