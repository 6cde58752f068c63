import {
  type Action,
  abilityName,
  type Card,
  cardName,
  describeAction,
  describeEffect,
  type Extensions,
  fieldName,
  type Match,
  STATS,
  type TurnPrompt,
  turnPrompt,
  type View,
} from "@tartaria/combat";
import type { Turn } from "@tartaria/core";
import type { Io } from "../io.js";
import { padEnd, widthOf, wrap } from "../layout.js";
import { chooseOrLeave } from "../leaving.js";
import type { Choice } from "../select.js";

/** Puts turns to the people at the keyboard, and teaches each kind once. */
export class People {
  private readonly io: Io;
  private readonly extensions: Extensions | undefined;
  private readonly taught = new Set<TurnPrompt["topic"]>();

  constructor(io: Io, extensions: Extensions | undefined) {
    this.extensions = extensions;
    this.io = io;
  }

  /** Asks for a move. Rejects with `left` if the person leaves the match. */
  ask(turn: Turn<Match>): Promise<Action> {
    const { io } = this;
    const prompt = turnPrompt(turn);
    this.teach(prompt);
    // All that is secret is in the list's title, which is wiped once the choice is made.
    const lines = [io.say(prompt.question), ...this.situation(turn.view)];
    const title = lines.flatMap((line) => wrap(line, io.width - 1)).join("\n");
    return chooseOrLeave(io, title, this.choices(turn));
  }

  private teach({ topic, lesson }: TurnPrompt): void {
    const { io } = this;
    if (!lesson || this.taught.has(topic)) return;
    this.taught.add(topic);
    const lines = wrap(io.say(lesson), io.width - 1).map(io.colors.yellow);
    io.prompt(`\n${lines.join("\n")}\n`);
  }

  private situation(view: View): string[] {
    const { seat, hands, fight, players } = view;
    const { io } = this;
    if (!hands?.[seat]?.count && !fight) return [];
    if (!fight) {
      const rolls = hands?.[seat]?.rolls?.join(" ");
      return [io.say({ en: `Your rolls: ${rolls}`, es: `Tus tiradas: ${rolls}` })];
    }
    return [seat, 1 - seat].flatMap((side) => {
      const card = players[side]?.cards.find(({ id }) => id === fight.cards[side]);
      if (!card) return [];
      const count = hands?.[side]?.count;
      const facts = [
        `${fieldName("health", io.language)} ${card.health}`,
        io.say({ en: `rolls ${count}`, es: `tiradas ${count}` }),
      ];
      if (card.ability && !card.abilityUsed) {
        const name = abilityName(card.ability, io.language);
        facts.push(io.say({ en: `${name} unused`, es: `${name} sin usar` }));
      }
      return `  ${nameOf(card, view)}: ${facts.join(", ")}`;
    });
  }

  private choices({ view, legal }: Turn<Match>): Choice<Action>[] {
    const { io } = this;
    if (!view.fight) return legal.flatMap((action) => this.cardChoice(view, action) ?? []);
    const labels = legal.map((action) => io.say(describeAction(view, action)));
    const width = Math.max(...labels.map(widthOf));
    let rolls = 0;
    return legal.map((value, place) => ({
      key: "roll" in value ? String(++rolls) : value.type === "take" ? "0" : "a",
      label: `${padEnd(labels[place] ?? "", width)}  ${io.say(describeEffect(view, value, this.extensions))}`,
      value,
      // What `fury` or `bolt` would deal tells of the highest roll.
      secret: value.type === "ability",
    }));
  }

  private cardChoice(view: View, value: Action): Choice<Action> | undefined {
    const { io } = this;
    const cards = (value.type === "draft" ? view.pool : view.players[view.seat]?.cards) ?? [];
    const card = cards.find(({ id }) => "card" in value && id === value.card);
    if (!card) return undefined;
    const stat = (name: (typeof STATS)[number]): string =>
      `${fieldName(name, io.language)} ${card[name]}`;
    const defence = card.armor * card.speed;
    const facts = view.hands
      ? [
          stat("health"),
          io.say(describeEffect(view, value, this.extensions)),
          io.say({ en: `defence ${defence}`, es: `defensa ${defence}` }),
          ...(card.ability && !card.abilityUsed ? [abilityName(card.ability, io.language)] : []),
        ]
      : STATS.map(stat);
    return {
      key: String(cards.indexOf(card) + 1),
      label: `${nameOf(card, view)}: ${facts.join(", ")}`,
      value,
      secret: value.type === "pick" && view.rules.pick === "secret",
    };
  }
}

function nameOf(card: Card, { players, pool = [] }: View): string {
  return cardName(card, [...players[0].cards, ...players[1].cards, ...pool]);
}
