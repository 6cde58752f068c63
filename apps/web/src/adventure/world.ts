import type { EnemyView, View } from "@tartaria/adventure";
import { loadTartaria } from "@tartaria/adventure/tartaria";

/** Tartaria, read once for every game on the page. */
export const world = loadTartaria();

/** The boss, if one is in view. */
export function bossIn({ enemies }: View): EnemyView | undefined {
  return enemies.find(({ kind }) => world.content.enemies[kind]?.boss);
}
