/**
 * What every front end needs and no rule depends on: the words for a step or a refusal, the quest to
 * point at, and a player's bookmarks. The terminal and the browser's player are both built on it.
 *
 * @module @tartaria/adventure/front-end
 */
import { inBoth, type Localized } from "@tartaria/core";
import type { Journey } from "./journey.js";
import { playTime } from "./narration.js";
import { isPresent } from "./play/live-map.js";
import { progressOf } from "./progress.js";
import { middleOf } from "./units.js";
import type { EnemyView, QuestView, View } from "./view.js";
import type { Area, Point } from "./world/area.js";
import { STATS } from "./world/content.js";
import { createTranslator } from "./world/text.js";
import type { World } from "./world/world.js";

export { DIFFICULTY_NAMES } from "./difficulty.js";
export { ADVICE, type AdviceTopic, adviceFor } from "./front-end/advice.js";
export { Clock } from "./front-end/clock.js";
export { DIFFICULTY_NOTES, difficultyOf } from "./front-end/difficulties.js";
export { type Friend, listFriends } from "./front-end/friends.js";
export { HasteGuard } from "./front-end/haste-guard.js";
export { explainRefusal } from "./front-end/refusals.js";
export { type Bookmarks, formatSave, parseSave, type SavedGame } from "./front-end/saves.js";
export {
  listThreads,
  listTrapTiles,
  type Thread,
  type TrapTile,
} from "./front-end/signs.js";
export { reachOf } from "./play/enemies.js";
export { isPresent } from "./play/live-map.js";
export { gidAt, tilesAt } from "./tiled/picture.js";
export { tileOf } from "./units.js";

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

/** What a world is called. */
export function titleOf(world: World): Localized {
  return inBoth((language) => createTranslator(language, world)("title"));
}

/** The boss, if one is in view. */
export function bossIn({ world }: Journey, { enemies }: View): EnemyView | undefined {
  return enemies.find(({ kind }) => world.content.enemies[kind]?.boss);
}

/** The quest to point the way for: the one chosen while it is open, and else the first that is. */
export function followedQuest({ quests }: View, chosen: string | undefined): QuestView | undefined {
  const open = quests.filter(({ stage }) => stage);
  return open.find(({ id }) => id === chosen) ?? open[0];
}

/** Where a map's waystones stand, which are the things with a tile of that class. */
export function listWaystones({ state }: Journey, { things }: Area): Point[] {
  return things.filter((one) => one.look === "waystone" && isPresent(state, one)).map(middleOf);
}

/** The news of a quest, without its first step, which a front end shows apart. */
export function announceQuest(id: string, text: (key: string) => string): Localized {
  const name = text(`quest.${id}`);
  return { en: `New quest: ${name}`, es: `Nueva misión: ${name}` };
}

/** What a quest asks for next, with its count if it has one. `text` looks up the world's words. */
export function describeStep(
  { id, stage, count }: QuestView,
  text: (key: string) => string,
): string {
  return text(`quest.${id}.${stage}`) + (count ? ` (${count.done}/${count.total})` : "");
}

/** Whether an item is better than the one worn in its slot, and worse in nothing. */
export function isUpgrade({ world: { content }, state }: Journey, id: string): boolean {
  const item = content.items[id];
  const worn = content.items[state.worn[item?.slot ?? ""] ?? ""];
  const gains = STATS.map((stat) => (item?.stats?.[stat] ?? 0) - (worn?.stats?.[stat] ?? 0));
  const keepsTag = !worn?.tag || worn.tag === item?.tag;
  return keepsTag && gains.some((gain) => gain > 0) && gains.every((gain) => gain >= 0);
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
  if (inReach?.look === "waystone") return { en: "Travel", es: "Viajar" };
  if (inReach?.stays && !inReach.talk) return { en: "Strike", es: "Golpear" };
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
