import type { EnemyView, Journey, View } from "@tartaria/adventure";

/** The boss, if one is in view. */
export function bossIn({ world }: Journey, { enemies }: View): EnemyView | undefined {
  return enemies.find(({ kind }) => world.content.enemies[kind]?.boss);
}
