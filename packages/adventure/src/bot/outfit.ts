import type { Command } from "../inputs.js";
import type { Journey } from "../journey.js";
import { legalCommands, priceOf } from "../play/commands.js";
import { entry } from "../play/context.js";
import { type Item, STATS, type Stats } from "../world/content.js";
import type { EnemyKind } from "../world/enemy-kind.js";
import type { Appraiser } from "./worth.js";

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
/** How many times its usual worth a favoured stat has. */
const FAVOUR = 10;
const REMEDIES_KEPT = 2;
const LOW_LIVES = 3;

/** How a bot chooses what to buy and to learn. */
export interface Taste {
  /** The stats that it wants most. */
  readonly favours: readonly (keyof Stats)[];
  /** Whether it takes whatever it can, in place of what would help. */
  readonly isAimless: boolean;
}

/** Looks after the hero's things and skills. */
export class Outfitter {
  private readonly game: Journey;
  private readonly taste: Taste;
  private readonly appraiser: Appraiser;

  constructor(game: Journey, appraiser: Appraiser, taste: Taste) {
    this.game = game;
    this.appraiser = appraiser;
    this.taste = taste;
  }

  /** The next thing to put on, learn or drink, if there is one. `foe` is who is about to be fought. */
  nextPreparation(foe?: EnemyKind): Command | undefined {
    const { world, state, stats } = this.game;
    const { items, skills } = world.content;
    const legal = legalCommands(world.content, state, stats);
    const lessons = legal.filter(({ type }) => type === "learn");
    if (this.taste.isAimless && lessons.length > 0) return lessons[state.tick % lessons.length];
    const gain = ({ type, id }: Command): number => {
      if (type === "learn") return 1 + this.rate(entry(skills, id));
      if (type === "use") return state.lives <= LOW_LIVES && heals(entry(items, id)) ? 1 : 0;
      const item = type === "equip" ? items[id] : undefined;
      const worn = items[state.worn[item?.slot ?? ""] ?? ""];
      return item ? this.rate(item, foe) - this.rate(worn, foe) : 0;
    };
    return legal.filter((one) => gain(one) > 0).sort((one, other) => gain(other) - gain(one))[0];
  }

  /** The next trade in a shop: a treasure to sell, or else the best thing that the hero can afford. */
  nextTrade(shop: string): Command | undefined {
    const { world, state, stats } = this.game;
    const { content } = world;
    const affordable = entry(content.shops, shop).stock.filter(
      (id) =>
        priceOf(content, state, stats, shop, id) <= state.coins &&
        !(entry(content.items, id).stats && state.items[id]),
    );
    const treasure = Object.keys(state.items).find((id) => state.items[id] && this.isTreasure(id));
    if (treasure) return { type: "sell", id: treasure };
    const wanted = this.taste.isAimless
      ? (affordable.find((id) => this.needs(id)) ?? affordable[state.coins % affordable.length])
      : affordable
          .filter((id) => this.worthOf(id) > 0)
          .sort((one, other) => this.worthOf(other) - this.worthOf(one))[0];
    return wanted === undefined ? undefined : { type: "buy", id: wanted };
  }

  // Something that is good for nothing but its price.
  private isTreasure(id: string): boolean {
    const { price, stats, use, slot } = this.game.world.content.items[id] ?? {};
    return Boolean(price) && !stats && !use && !slot && !this.appraiser.asksFor(id);
  }

  private needs(give: string): boolean {
    return this.appraiser.effects(this.game.state, [{ give }]) > 0;
  }

  private worthOf(id: string): number {
    const { world, state } = this.game;
    const { items } = world.content;
    const item = entry(items, id);
    if (this.needs(id) || (heals(item) && (state.items[id] ?? 0) < REMEDIES_KEPT)) return 1000;
    const rivals = Object.keys(state.items).flatMap((own) =>
      state.items[own] && item.slot && items[own]?.slot === item.slot ? this.rate(items[own]) : [],
    );
    return this.rate(item) - Math.max(0, ...rivals);
  }

  private rate(item: Pick<Item, "stats" | "tag"> | undefined, foe?: EnemyKind): number {
    const weigh = (stat: keyof Stats): number =>
      VALUES[stat] * (this.taste.favours.includes(stat) ? FAVOUR : 1);
    const bonus = item?.tag && item.tag === foe?.weakness?.tag ? foe.weakness.bonus : 0;
    return STATS.reduce(
      (sum, stat) => sum + weigh(stat) * (item?.stats?.[stat] ?? 0),
      bonus * weigh("power"),
    );
  }
}

function heals({ use = [] }: Item): boolean {
  return use.some((effect) => "lives" in effect || ("cue" in effect && effect.cue === "heal"));
}
