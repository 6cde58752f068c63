import { signal } from "@preact/signals";
import type { Event, Journey } from "@tartaria/adventure";
import type { Localized } from "@tartaria/core";

/** Something that the player is told for a few seconds: an event, or a piece of advice. */
interface Item {
  readonly id: number;
  readonly icon: string;
  readonly about: Event | Localized;
  readonly until: number;
}

const MOST_ITEMS = 3;
const ITEM_TICKS = 270;
const BANNER_TICKS = 170;
const ICONS: Partial<Record<Event["type"], string>> = {
  lives: "heart",
  standing: "heart",
  "chest-empty": "saves",
  "fish-lost": "rod",
  "quest-started": "journal",
  "quest-done": "journal",
  "secret-found": "skills",
  "level-reached": "skills",
  "hero-fell": "lost-heart",
  peace: "knight-crest",
};
const ADVICE = {
  deflected: {
    en: "Quick shots glance off. Hold the bow until it flashes.",
    es: "Los tiros rápidos rebotan. Mantén el arco hasta que brille.",
  },
  windup: {
    en: "Red marks show where it will strike. Step aside!",
    es: "Las marcas rojas indican dónde atacará. ¡Apártate!",
  },
  scratch: {
    en: "Only a scratch. You need a stronger bow, or better arrows.",
    es: "Solo un rasguño. Necesitas un arco más fuerte, o mejores flechas.",
  },
} satisfies Record<string, Localized>;

/** What has just happened, for the corner of the screen. */
export class News {
  readonly items = signal<readonly Item[]>([]);
  /** The key of the name of a place that the hero has just come to. */
  readonly banner = signal<string | undefined>(undefined);
  private time = 0;
  private count = 0;
  private last: Event | undefined;
  private bannerUntil = 0;

  /** Takes note of an event, if it is worth telling. */
  hear(event: Event, { state }: Journey): void {
    if (event.type === "arrived") {
      this.banner.value = event.text;
      this.bannerUntil = this.time + BANNER_TICKS;
    } else if (event.type === "item") this.add(event.id, event);
    else if (event.type === "coins" && this.last?.type === "hero-fell")
      this.add("coin", lost(-event.amount));
    else if (event.type === "deflected") this.add("short-bow", ADVICE.deflected);
    else if (event.type === "windup" && state.tally.kills === 0)
      this.add("light-feet", ADVICE.windup);
    else if (event.type === "enemy-hit" && event.amount === 1) this.add("bag", ADVICE.scratch);
    else if (state.tick > 1) this.add(ICONS[event.type], event);
    this.last = event;
  }

  /** A tick passes. */
  tick(): void {
    const [oldest, ...rest] = this.items.value;
    if (++this.time > (oldest?.until ?? Number.POSITIVE_INFINITY)) this.items.value = rest;
    if (this.time > this.bannerUntil) this.banner.value = undefined;
  }

  private add(icon: string | undefined, about: Item["about"]): void {
    if (!icon || this.items.value.some((item) => item.about === about)) return;
    const item = { id: this.count++, icon, about, until: this.time + ITEM_TICKS };
    this.items.value = [...this.items.value, item].slice(-MOST_ITEMS);
  }
}

function lost(coins: number): Localized {
  return { en: `Coins lost: ${coins}.`, es: `Monedas perdidas: ${coins}.` };
}
