import { type Language, type Passage as PlainPassage, printable } from "@tartaria/core";
import { at, checkLanguage } from "@tartaria/core/engine";
import { STATS } from "../character.js";
import type {
  Attack,
  CounterBlow,
  Event,
  MatchEnded,
  MatchStarted,
  RoundStarted,
  Seat,
} from "../events.js";
import type { Fighter } from "../round.js";
import { fieldName, raceName, traitName } from "../vocabulary.js";
import { en } from "./en.js";
import { es } from "./es.js";
import type { Force, Phrases } from "./phrases.js";

/** The words for one event, in parts that a front end can style or replace with a drawing. */
export interface Passage extends PlainPassage {
  /** A player's cards in full, each list under its caption. */
  readonly lists?: readonly CardList[];
}

/** Cards that a {@link Passage} presents. */
export interface CardList {
  /** Whose they are, or why they are shown. */
  readonly caption: string;
  /** Their ids. */
  readonly cards: readonly number[];
}

const PHRASES: Readonly<Record<Language, Phrases>> = { en, es };
const RULE = "=".repeat(72);

/** A match's events, from the first on, as text. The same events always give the same words. */
export function narrate(events: readonly Event[], language: Language = "en"): string {
  const tell = createNarrator(language);
  return events.map((event) => tell(event).text).join("");
}

/** Narrates a match as it goes: call the result with each event in turn, from the first. */
export function createNarrator(language: Language = "en"): (event: Event) => Passage {
  checkLanguage(language);
  const narrator = new Narrator(language);
  return (event) => narrator.tell(event);
}

class Narrator {
  private readonly language: Language;
  private readonly phrases: Phrases;
  private players: string[] = [];
  private hands: number[][] = [];
  private cards: Fighter[] = [];
  private round: RoundStarted | undefined;
  private readonly turns = new Map<unknown, number>();

  constructor(language: Language) {
    this.language = language;
    this.phrases = PHRASES[language];
  }

  tell(event: Event): Passage {
    const { phrases } = this;
    switch (event.type) {
      case "match-started":
        return this.opening(event);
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
        at(this.cards, card).health = health;
        return sentence(
          phrases.heal(this.name(card), amount, health, traitName(trait, this.language)),
        );
      }
      case "death":
        return sentence(this.vary(phrases.death)(this.name(event.card)));
      case "reward":
        at(this.cards, event.card)[event.stat] = event.value;
        return sentence(
          phrases.reward[event.stat](this.name(event.card), event.amount, event.value),
        );
      case "round-drawn": {
        const [one = "", other = ""] = this.round?.cards.map((id) => this.name(id)) ?? [];
        return sentence(this.vary(phrases.drawn)(one, other));
      }
      case "match-ended":
        return this.honours(event);
    }
  }

  private opening({ players, date, seed }: MatchStarted): Passage {
    this.players = players.map(({ name }, seat) => this.phrases.player(seat + 1, name));
    this.hands = players.map(({ cards }) => cards.map(({ id }) => id));
    this.cards = players.flatMap(({ cards }) => cards.map((card) => ({ ...card })));
    const heading = this.phrases.title;
    const lines = [this.phrases.opening(date, printable(seed))];
    const lists = this.hands.map((cards, seat) => ({ caption: at(this.players, seat), cards }));
    const sheets = lists.flatMap((list) => [
      "",
      list.caption,
      ...list.cards.map((id) => this.sheet(id)),
    ]);
    return { heading, lines, lists, text: block(heading, ...lines, ...sheets) };
  }

  private pairing(event: RoundStarted): Passage {
    this.round = event;
    const entrant = (seat: Seat): string => {
      const { id, health } = at(this.cards, event.cards[seat]);
      return `${this.name(id)} (${fieldName("health", this.language)} ${health})`;
    };
    const heading = this.phrases.round(event.round);
    const lines = [
      this.vary(this.phrases.pairing)(entrant(0), entrant(1)),
      this.phrases.starter[event.reason](at(this.players, event.starter)),
    ];
    return { heading, lines, text: block("", heading, ...lines.map(indent)) };
  }

  private blow(event: Attack | CounterBlow): Passage {
    const { attacker, defender, damage, health, trait } = event;
    at(this.cards, defender).health = health;
    const struck = this.name(defender);
    const ways =
      event.type === "counter" ? this.phrases.counter : this.phrases.blow[forceOf(damage)];
    const notes = [
      ...("critical" in event ? [this.phrases.critical] : []),
      ...(trait ? [traitName(trait, this.language)] : []),
    ];
    const remark = notes.length > 0 ? ` (${notes.join(", ")})` : "";
    const deed = this.vary(ways)(this.name(attacker), struck) + remark;
    const wound = this.phrases.wound(damage, struck, health);
    return { lines: [deed, wound], text: block(indent(`${deed}: ${wound}`)) };
  }

  private honours({ winner }: MatchEnded): Passage {
    const { phrases } = this;
    const heading = phrases.throne(at(this.players, winner));
    const list = {
      caption: phrases.honours(this.round?.round ?? 0),
      cards: at(this.hands, winner),
    };
    const sheets = list.cards.map((id) =>
      this.sheet(id, at(this.cards, id).health > 0 ? phrases.alive : phrases.dead),
    );
    const text = block("", RULE, indent(heading), RULE, list.caption, ...sheets);
    return { heading, lines: [], lists: [list], text };
  }

  private sheet(id: number, fate?: string): string {
    const card = at(this.cards, id);
    const life = this.phrases.life(card.birthDate, card.age);
    const who = `${card.name} "${card.nickname}", ${raceName(card.race, this.language)}, ${life}`;
    const data = STATS.map((stat) => `${fieldName(stat, this.language)} ${card[stat]}`);
    // A picture that is held in its own URL would fill pages.
    const image = card.image?.replace(/^(data:[^,]{0,40}).*/s, "$1…");
    if (image) data.push(`${fieldName("image", this.language)} ${image}`);
    return `${indent(fate ? `${who}: ${fate}` : who)}\n${indent(indent(data.join(", ")))}`;
  }

  // Namesakes are told apart by their place among the cards.
  private name(id: number): string {
    const { name } = at(this.cards, id);
    return this.cards.some((card) => card.id !== id && card.name === name)
      ? `${name} #${id + 1}`
      : name;
  }

  // Taking the variants in turn avoids repeats, and needs nothing from the match's random stream.
  private vary<Variant>(variants: readonly Variant[]): Variant {
    const turn = this.turns.get(variants) ?? this.cards.reduce((sum, card) => sum + card.speed, 0);
    this.turns.set(variants, turn + 1);
    return at(variants, turn % variants.length);
  }
}

function forceOf(damage: number): Force {
  if (damage <= 3) return "graze";
  if (damage <= 19) return "hit";
  return damage <= 44 ? "heavy" : "crushing";
}

function sentence(line: string): Passage {
  return { lines: [line], text: block(indent(line)) };
}

function indent(line: string): string {
  return `  ${line}`;
}

function block(...lines: string[]): string {
  return `${lines.join("\n")}\n`;
}
