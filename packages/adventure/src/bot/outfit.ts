import type { Command } from "../inputs.js";
import type { Journey } from "../journey.js";
import { legalCommands, priceOf } from "../play/commands.js";
import { entry } from "../play/context.js";
import { type Item, STATS, type Stats } from "../world/content.js";
import type { EnemyKind } from "../world/enemy-kind.js";

// What a point of each stat is worth to a bot, in points of power.
const VALUES: Stats = {
  speed: 0.1,
  power: 1,
  quickDraw: 0.1,
  pierce: 0.5,
  spread: 0.5,
  steady: 0.02,
  light: 0.02,
  safety: 0.02,
  ward: 1.5,
  haggle: 0.01,
  angling: 0.01,
};
const REMEDIES_KEPT = 2;
const LOW_LIVES = 3;

/** The next thing to put on, learn or drink, if there is one. `foe` is who is about to be fought. */
export function nextPreparation(
  { world, state, stats }: Journey,
  foe?: EnemyKind,
): Command | undefined {
  const { items, skills } = world.content;
  const gain = ({ type, id }: Command): number => {
    if (type === "learn") return 1 + rate(entry(skills, id));
    if (type === "use") return state.lives <= LOW_LIVES && heals(entry(items, id)) ? 1 : 0;
    const item = type === "equip" ? items[id] : undefined;
    return item ? rate(item, foe) - rate(items[state.worn[item.slot ?? ""] ?? ""], foe) : 0;
  };
  const commands = legalCommands(world.content, state, stats).filter(
    (command) => gain(command) > 0,
  );
  return commands.sort((one, other) => gain(other) - gain(one))[0];
}

/** An item of a shop that the hero can afford and would be better for, or that `isNeeded`. */
export function nextPurchase(
  { world: { content }, state, stats }: Journey,
  shop: string,
  isNeeded: (item: string) => boolean,
): string | undefined {
  const owned = Object.keys(state.items).flatMap((id) =>
    state.items[id] ? (content.items[id] ?? []) : [],
  );
  return entry(content.shops, shop).stock.find((id) => {
    const item = entry(content.items, id);
    const count = state.items[id] ?? 0;
    if (priceOf(content, state, stats, shop, id) > state.coins || (item.stats && count > 0))
      return false;
    if (isNeeded(id) || (heals(item) && count < REMEDIES_KEPT)) return true;
    const rivals = owned.filter(({ slot }) => slot && slot === item.slot);
    return rate(item) > Math.max(0, ...rivals.map((rival) => rate(rival)));
  });
}

function rate(item: Pick<Item, "stats" | "tag"> | undefined, foe?: EnemyKind): number {
  const bonus = item?.tag && item.tag === foe?.weakness?.tag ? foe.weakness.bonus : 0;
  return STATS.reduce((sum, stat) => sum + VALUES[stat] * (item?.stats?.[stat] ?? 0), bonus);
}

function heals({ use = [] }: Item): boolean {
  return use.some((effect) => "lives" in effect || ("cue" in effect && effect.cue === "heal"));
}
