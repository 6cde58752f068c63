/**
 * The apps' shared part of the adventure.
 *
 * @module @tartaria/app-kit/adventure
 */
import {
  type Input,
  type Journey,
  type Point,
  playTime,
  progressOf,
  type QuestView,
  type View,
} from "@tartaria/adventure";
import type { Language, Localized } from "@tartaria/core";
import { createRecord, type LogRecord } from "@tartaria/log-store";

const LOOK_AHEAD = 4;
/** The cosine of 30°. */
const STRAIGHT_ENOUGH = 0.866;

/** How far a game has come, on one line. */
export function summarize(game: Journey): Localized {
  const { finished, ticks, quests, chests, secrets } = progressOf(game);
  const [q, c, s] = [quests, chests, secrets].map(({ done, total }) => `${done}/${total}`);
  const time = playTime(ticks);
  return {
    en: `${finished ? "Finished" : "Unfinished"} after ${time} of play; quests ${q}, chests ${c}, secrets ${s}`,
    es: `${finished ? "Terminada" : "Sin terminar"} tras ${time} de juego; misiones ${q}, cofres ${c}, secretos ${s}`,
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

/** The place to point at along a way: a few steps on, so that it does not twitch, but never round a bend. */
export function headingAlong(from: Point, way: readonly Point[]): Point | undefined {
  const [first, ...rest] = way.slice(0, LOOK_AHEAD);
  if (!first) return undefined;
  const angleTo = ({ x, y }: Point): number => Math.atan2(y - from.y, x - from.x);
  const bend = rest.findIndex(
    (place) => Math.cos(angleTo(place) - angleTo(first)) < STRAIGHT_ENOUGH,
  );
  return bend < 0 ? (rest.at(-1) ?? first) : way[bend];
}
