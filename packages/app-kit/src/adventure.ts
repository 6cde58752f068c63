/**
 * The apps' shared part of the adventure.
 *
 * @module @tartaria/app-kit/adventure
 */
import {
  type Input,
  type Journey,
  playTime,
  progressOf,
  type QuestView,
  type View,
} from "@tartaria/adventure";
import type { Language, Localized } from "@tartaria/core";
import { createRecord, type LogRecord } from "@tartaria/log-store";

/** How far a game has come, on one line. */
export function summarize(game: Journey): Localized {
  const { finished, ticks, quests, chests, secrets } = progressOf(game);
  const [q, c, s] = [quests, chests, secrets].map(({ done, total }) => `${done}/${total}`);
  const time = playTime(ticks);
  return {
    en: `${finished ? "Finished" : "Unfinished"} at ${time}; quests ${q}, chests ${c}, secrets ${s}`,
    es: `${finished ? "Terminada" : "Sin terminar"} en ${time}; misiones ${q}, cofres ${c}, secretos ${s}`,
  };
}

/** A game as a record for the log. It has no replay: a recording is a file of its own. */
export function recordJourney(game: Journey, text: string, language: Language): LogRecord {
  return createRecord({ game: "adventure", summary: summarize(game)[language], text });
}

/** Whether an input can be given now. */
export function allows(game: Journey, input: Input): boolean {
  return game.legal().some((legal) => JSON.stringify(legal) === JSON.stringify(input));
}

/** The quest to point the way for: the one chosen while it is open, and else the first that is. */
export function followedQuest({ quests }: View, chosen: string | undefined): QuestView | undefined {
  const open = quests.filter(({ stage }) => stage);
  return open.find(({ id }) => id === chosen) ?? open[0];
}

/** What `interact` would do now, if anything. `text` looks up the world's words. */
export function describeUse(
  { inReach, fishing }: View,
  text: (key: string) => string,
): Localized | undefined {
  if (fishing)
    return fishing.biting ? { en: "NOW!", es: "¡AHORA!" } : { en: "Wait…", es: "Espera…" };
  if (inReach === "water") return { en: "Fish", es: "Pescar" };
  if (inReach?.person) {
    const name = text(`person.${inReach.person}`);
    return { en: `Talk to ${name}`, es: `Hablar con ${name}` };
  }
  if (inReach?.kind === "chest") return { en: "Open", es: "Abrir" };
  if (inReach?.kind === "bush") return { en: "Search", es: "Rebuscar" };
  return inReach ? { en: "Look", es: "Mirar" } : undefined;
}
