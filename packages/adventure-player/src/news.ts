import { signal } from "@preact/signals";
import type { EnemyEvent, Event, Journey, World } from "@tartaria/adventure";
import { ADVICE, type AdviceTopic, adviceFor } from "@tartaria/adventure/front-end";
import type { Localized } from "@tartaria/core";

/** Something that the player is told for a few seconds: an event, or a piece of advice. */
interface Item {
  readonly id: number;
  /** The name of a sprite. */
  readonly icon: string;
  readonly about: Event | Localized;
  readonly since: number;
}

const MOST_ITEMS = 3;
const ITEM_TICKS = 270;
/** How long an item stays while others wait for its place. */
const HURRIED_TICKS = 120;
const BANNER_TICKS = 170;
const ICONS: Partial<Record<Event["type"], string>> = {
  coins: "coin",
  lives: "heart",
  standing: "heart",
  "chest-empty": "saves",
  "fish-lost": "rod",
  "quest-started": "journal",
  "quest-done": "journal",
  "secret-found": "skills",
  "level-reached": "skills",
  "hero-fell": "lost-heart",
  difficulty: "settings",
};
/** The advice that only this front end gives. */
const TIPS = {
  windup: {
    icon: "light-feet",
    words: {
      en: "Red marks show where it will strike. Step aside!",
      es: "Las marcas rojas indican dónde atacará. ¡Apártate!",
    },
  },
  scratch: {
    icon: "bag",
    words: {
      en: "Only a scratch. You need a stronger bow, or better arrows.",
      es: "Solo un rasguño. Necesitas un arco más fuerte, o mejores flechas.",
    },
  },
  noRemedy: {
    icon: "salve",
    words: { en: "You have nothing to heal with.", es: "No tienes nada con que curarte." },
  },
} satisfies Record<string, { icon: string; words: Localized }>;

/** What has just happened, for the corner of the screen. */
export class News {
  /** What is on the screen, oldest first. */
  readonly items = signal<readonly Item[]>([]);
  /** The key of the name of a place that the hero has just come to. */
  readonly banner = signal<string | undefined>(undefined);
  /** The last trade in the shop that is open, which tells of it itself. */
  readonly trade = signal<Event | undefined>(undefined);
  /** What there is no room for yet. A quest's reward alone can be five items. */
  private readonly waiting: Pick<Item, "icon" | "about">[] = [];
  private time = 0;
  private count = 0;
  private bannerUntil = 0;

  /** Takes note of an event, if it is worth telling. */
  hear(event: Event, game: Journey): void {
    const { state, world } = game;
    const topic = adviceFor(event, game);
    if (topic) this.addOnce(iconOf(topic), ADVICE[topic]);
    else if (event.type === "bought" || event.type === "sold") this.trade.value = event;
    else if (state.shop && this.trade.value && (event.type === "item" || event.type === "coins"))
      return;
    else if (event.type === "arrived") {
      this.banner.value = event.text;
      this.bannerUntil = this.time + BANNER_TICKS;
    } else if (event.type === "item") this.add(`item-${event.id}`, event);
    else if (event.type === "peace") this.add(emblemOf(world), event);
    else if (event.type === "windup" && state.tally.kills === 0) this.advise("windup");
    else if (event.type === "enemy-hit" && event.amount === 1 && !isCapped(event, game))
      this.advise("scratch");
    else if (state.tick > 1 && ICONS[event.type]) this.add(`icon-${ICONS[event.type]}`, event);
  }

  /** Gives a piece of advice, unless it is being given already. */
  advise(topic: keyof typeof TIPS): void {
    this.addOnce(TIPS[topic].icon, TIPS[topic].words);
  }

  /** A tick passes. */
  tick({ state }: Journey): void {
    const [oldest, ...rest] = this.items.value;
    const lifetime = this.waiting.length > 0 ? HURRIED_TICKS : ITEM_TICKS;
    this.time++;
    if (oldest && this.time > oldest.since + lifetime) this.items.value = rest;
    if (this.time > this.bannerUntil) this.banner.value = undefined;
    if (!state.shop) this.trade.value = undefined;
    this.showNext();
  }

  private addOnce(icon: string, words: Localized): void {
    const isGiven = [...this.items.value, ...this.waiting].some(({ about }) => about === words);
    if (!isGiven) this.add(`icon-${icon}`, words);
  }

  private add(icon: string, about: Item["about"]): void {
    this.waiting.push({ icon, about });
    this.showNext();
  }

  private showNext(): void {
    const next = this.items.value.length < MOST_ITEMS && this.waiting.shift();
    if (next)
      this.items.value = [...this.items.value, { ...next, id: this.count++, since: this.time }];
  }
}

function iconOf(topic: AdviceTopic): string {
  return topic === "deflected" ? "short-bow" : topic;
}

// A good arrow takes little if it is the last that a daze allows, and then the shield is up again.
function isCapped({ enemy }: EnemyEvent, game: Journey): boolean {
  return game.view().enemies.some(({ kind, shield }) => kind === enemy && shield);
}

function emblemOf({ content }: World): string {
  const emblem = content.presentation?.ending?.emblem;
  return emblem ? `item-${emblem}` : "icon-heart";
}
