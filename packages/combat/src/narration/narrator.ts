import {
  type Language,
  type Passage as PlainPassage,
  printable,
  type TaggedLine,
} from "@tartaria/core";
import { at, checkLanguage } from "@tartaria/core/engine";
import { cardName } from "../card-name.js";
import { type Ability, STATS } from "../character.js";
import type { Attack, CounterBlow, MatchEnded, RoundStarted, Seat } from "../events.js";
import type { SeatEvent, SeatMatchStarted } from "../redact.js";
import { foldEvents } from "../table-state.js";
import { abilityName, describeAbility, fieldName, raceName, traitName } from "../vocabulary.js";
import { en } from "./en.js";
import { es } from "./es.js";
import type { Force, Phrases } from "./phrases.js";

/** The words for one event, in parts that a front end can style or replace with a drawing. */
export interface Passage extends PlainPassage<LineTag> {
  /** A player's cards in full, each list under its caption. */
  readonly lists?: readonly CardList[];
}

/** What a line of the narration is about. A blow has its `deed` and then its `wound`; so short a thing as a death has only a `deed`. */
export type LineTag = "opening" | "pairing" | "starter" | "deed" | "wound";

/** Cards that a {@link Passage} presents. */
export interface CardList {
  /** Whose they are, or why they are shown. */
  readonly caption: string;
  /** Their ids. */
  readonly cards: readonly number[];
}

type Told = Omit<Passage, "lines">;

const PHRASES: Readonly<Record<Language, Phrases>> = { en, es };
const RULE = "=".repeat(72);

/** A match's or a seat's events, from the first on, as text. The same events always give the same words. */
export function narrate(events: readonly SeatEvent[], language: Language = "en"): string {
  const tell = createNarrator(language);
  return events.map((event) => tell(event).text).join("");
}

/** Narrates a match as it goes: call the result with each event in turn, from the first. */
export function createNarrator(language: Language = "en"): (event: SeatEvent) => Passage {
  checkLanguage(language);
  const narrator = new Narrator(language);
  return (event) => {
    const told = narrator.tell(event);
    return { ...told, lines: told.parts.map(({ text }) => text) };
  };
}

class Narrator {
  private readonly language: Language;
  private readonly phrases: Phrases;
  private state = foldEvents([]);
  /** For each list of variants, how many times it has been used, from a start that differs by match. */
  private readonly turns = new Map<unknown, number>();

  constructor(language: Language) {
    this.language = language;
    this.phrases = PHRASES[language];
  }

  tell(event: SeatEvent): Told {
    const { phrases } = this;
    this.state = foldEvents([event], this.state);
    switch (event.type) {
      case "match-started":
        return this.opening(event);
      case "drafted":
        return sentence(phrases.drafted(this.player(event.seat), this.name(event.card)));
      // Rolls and secret cards are never told, so that two people can read one narration.
      case "rolls-dealt":
        return sentence(phrases.dealt(this.player(event.seat), event.count));
      case "rolls-drawn":
        return sentence(phrases.drew(this.player(event.seat), event.count));
      case "card-picked":
        return sentence(phrases.picked(this.player(event.seat)));
      case "strike":
        return sentence(phrases.strike(this.name(event.attacker), event.roll, event.damage));
      case "parry":
        return sentence(phrases.parry(this.name(event.card), event.roll, event.blocked));
      case "ability":
        return sentence(phrases.ability(this.name(event.card), ...this.ability(event.ability)));
      case "round-started":
        return this.pairing(event);
      case "attack":
      case "counter":
        return this.blow(event);
      case "dodge":
        return sentence(
          this.vary(phrases.dodge)(this.name(event.attacker), this.name(event.defender)),
        );
      case "heal": {
        const { card, amount, health, trait } = event;
        return sentence(
          phrases.heal(this.name(card), amount, health, traitName(trait, this.language)),
        );
      }
      case "death":
        return sentence(this.vary(phrases.death)(this.name(event.card)));
      case "reward":
        return sentence(
          phrases.reward[event.stat](this.name(event.card), event.amount, event.value),
        );
      case "round-drawn": {
        const [one = "", other = ""] = this.state.round?.cards.map((id) => this.name(id)) ?? [];
        return sentence(this.vary(phrases.drawn)(one, other));
      }
      case "match-ended":
        return this.honours(event);
    }
  }

  private opening({ date, seed, drafter }: SeatMatchStarted & { readonly seed?: string }): Told {
    const heading = this.phrases.title;
    const opening = this.phrases.opening(date, seed === undefined ? seed : printable(seed));
    const houses = ([0, 1] as const).map((seat) => ({
      caption: this.player(seat),
      cards: this.cardsOf(seat),
    }));
    const pool = { caption: this.phrases.pool, cards: this.state.pool.map(({ id }) => id) };
    const lists = drafter === undefined ? houses : [pool];
    const sheets = lists.flatMap((list) => [
      "",
      list.caption,
      ...list.cards.map((id) => this.sheet(id)),
    ]);
    const parts: TaggedLine<LineTag>[] = [{ tag: "opening", text: opening }];
    if (drafter !== undefined) {
      parts.push({ tag: "starter", text: this.phrases.drafter(this.player(drafter)) });
    }
    const text = block(heading, ...parts.map((part) => part.text), ...sheets);
    return { heading, parts, lists, text };
  }

  private pairing(event: RoundStarted): Told {
    const entrant = (seat: Seat): string => {
      const { id, health } = at(this.state.cards, event.cards[seat]);
      return `${this.name(id)} (${fieldName("health", this.language)} ${health})`;
    };
    const heading = this.phrases.round(event.round);
    const parts: TaggedLine<LineTag>[] = [
      { tag: "pairing", text: this.vary(this.phrases.pairing)(entrant(0), entrant(1)) },
      { tag: "starter", text: this.phrases.starter[event.reason](this.player(event.starter)) },
    ];
    return { heading, parts, text: block("", heading, ...parts.map(({ text }) => indent(text))) };
  }

  private blow(event: Attack | CounterBlow): Told {
    const { attacker, defender, damage, health, trait } = event;
    const struck = this.name(defender);
    const force = forceOf(damage);
    const isScratch = force === "graze" && this.state.hands !== null;
    const blows = isScratch ? this.phrases.scratch : this.phrases.blow[force];
    const ways = event.type === "counter" ? this.phrases.counter : blows;
    const notes = [
      ...("critical" in event ? [this.phrases.critical] : []),
      ...(trait ? [traitName(trait, this.language)] : []),
    ];
    const remark = notes.length > 0 ? ` (${notes.join(", ")})` : "";
    const deed = this.vary(ways)(this.name(attacker), struck) + remark;
    const wound = this.phrases.wound(damage, struck, health);
    const parts: TaggedLine<LineTag>[] = [
      { tag: "deed", text: deed },
      { tag: "wound", text: wound },
    ];
    return { parts, text: block(indent(`${deed}: ${wound}`)) };
  }

  private honours({ winner }: MatchEnded): Told {
    const { phrases } = this;
    const heading = phrases.throne(this.player(winner));
    const list = {
      caption: phrases.honours(this.state.round?.round ?? 0),
      cards: this.cardsOf(winner),
    };
    const sheets = list.cards.map((id) =>
      this.sheet(id, at(this.state.cards, id).health > 0 ? phrases.alive : phrases.dead),
    );
    const text = block("", RULE, indent(heading), RULE, list.caption, ...sheets);
    return { heading, parts: [], lists: [list], text };
  }

  private sheet(id: number, fate?: string): string {
    const card = at(this.state.cards, id);
    const life = this.phrases.life(card.birthDate, card.age);
    const who = `${card.name} "${card.nickname}", ${raceName(card.race, this.language, card.raceNames)}, ${life}`;
    const data = STATS.map((stat) => `${fieldName(stat, this.language)} ${card[stat]}`);
    if (card.ability) data.push(this.ability(card.ability).join(": "));
    // A picture that is held in its own URL would fill pages.
    const image = card.image?.replace(/^(data:[^,]{0,40}).*/s, "$1…");
    if (image) data.push(`${fieldName("image", this.language)} ${image}`);
    return `${indent(fate ? `${who}: ${fate}` : who)}\n${indent(indent(data.join(", ")))}`;
  }

  private ability(ability: Ability): [name: string, effect: string] {
    return [abilityName(ability, this.language), describeAbility(ability, this.language)];
  }

  private player(seat: Seat): string {
    return this.phrases.player(seat + 1, this.state.players[seat].name);
  }

  private cardsOf(seat: Seat): number[] {
    return this.state.players[seat].cards.map(({ id }) => id);
  }

  private name(id: number): string {
    return cardName(at(this.state.cards, id), this.state.cards);
  }

  // Taking the variants in turn avoids repeats, and needs nothing from the match's random stream.
  private vary<Variant>(variants: readonly Variant[]): Variant {
    const turn =
      this.turns.get(variants) ?? this.state.cards.reduce((sum, card) => sum + card.speed, 0);
    this.turns.set(variants, turn + 1);
    return at(variants, turn % variants.length);
  }
}

function forceOf(damage: number): Force {
  if (damage <= 3) return "graze";
  if (damage <= 19) return "hit";
  return damage <= 44 ? "heavy" : "crushing";
}

function sentence(line: string): Told {
  return { parts: [{ tag: "deed", text: line }], text: block(indent(line)) };
}

function indent(line: string): string {
  return `  ${line}`;
}

function block(...lines: string[]): string {
  return `${lines.join("\n")}\n`;
}
