import { type Card, cardName, foldEvents, type Passage, type SeatEvent } from "@tartaria/combat";
import type { Io } from "../io.js";
import { center, type Paint, rule, wrap } from "../layout.js";
import type { Pacer } from "../pacer.js";
import type { ShownText } from "../shown-text.js";
import { THRONE } from "./art.js";
import { drawCards } from "./cards.js";
import { type Duellist, drawBlow, drawDuellists } from "./duel.js";

/** A row of cards fills a screen, so it gets time to be read before the next. */
const CARDS_MS = 3000;

/** A match drawn at a terminal. */
export class DrawnMatch {
  private readonly shown: ShownText;
  private readonly io: Io;
  private readonly pacer: Pacer;
  private readonly width: number;
  private state = foldEvents([]);
  private duel: { readonly id: number; readonly full: number }[] = [];

  constructor(io: Io, shown: ShownText, pacer: Pacer) {
    this.io = io;
    this.shown = shown;
    this.pacer = pacer;
    this.width = Math.min(io.width, 100) - 1;
  }

  /** Takes in the next event. */
  follow(event: SeatEvent): void {
    this.state = foldEvents([event], this.state);
    if (event.type !== "round-started") return;
    this.duel = event.cards.map((id) => ({
      id,
      full: Math.max(100, this.state.cards[id]?.health ?? 0),
    }));
  }

  /** Draws the event that it took in last. */
  async draw(event: SeatEvent, passage: Passage): Promise<void> {
    const { bold, dim, green, red, yellow } = this.io.colors;
    switch (event.type) {
      case "match-started":
        return this.open(passage);
      case "drafted":
        await this.print(this.sentences(passage, "+", this.paintOf(event.card)));
        return event.next === null ? this.showHouses() : undefined;
      // A person sees their rolls when they are asked to choose.
      case "rolls-dealt":
        return;
      case "rolls-drawn":
      case "card-picked":
      case "strike":
        return this.print(this.sentences(passage, "·", dim));
      case "parry":
        return this.print(this.sentences(passage, "×", this.paintOf(event.card)));
      case "ability":
        return this.print(this.sentences(passage, "★", (line) => bold(yellow(line))));
      case "round-started":
        return this.startRound(passage);
      case "dodge":
        return this.print(this.sentences(passage, "~", dim));
      case "heal":
        return this.print(this.sentences(passage, "+", green));
      case "counter":
      case "attack": {
        const deed = passage.parts.find(({ tag }) => tag === "deed")?.text ?? "";
        return this.print(drawBlow(this.io, this.width, deed, event, this.duellists()));
      }
      case "death":
        return this.print(this.sentences(passage, "†", (line) => bold(red(line))));
      case "reward":
        return this.print(this.sentences(passage, "✦", green));
      case "round-drawn":
        return this.print(this.sentences(passage, "=", yellow));
      case "match-ended":
        return this.crown(passage);
    }
  }

  private async open({ heading = "", lines, lists = [] }: Passage): Promise<void> {
    const { bold, dim, yellow } = this.io.colors;
    if (this.pacer.skippable) {
      const hint = this.io.say({
        en: "Space: next round. Any other key: skip to the end.",
        es: "Espacio: siguiente ronda. Otra tecla: saltar al final.",
      });
      this.io.prompt(`${dim(hint)}\n`);
    }
    const intro = lines.flatMap((line) => wrap(line, this.width));
    await this.print(["", rule(this.width, bold(heading), "═", yellow), ...intro]);
    for (const list of lists) await this.showCards(list.caption, list.cards, false);
  }

  private async showHouses(): Promise<void> {
    for (const { name, cards } of this.state.players) {
      const ids = cards.map(({ id }) => id);
      await this.showCards(name, ids, false);
    }
  }

  private startRound(passage: Passage): Promise<void> {
    const { bold, dim } = this.io.colors;
    const heading = rule(this.width, bold(passage.heading ?? ""), "─", dim);
    const banner = drawDuellists(this.io, this.width, this.duellists());
    return this.print(["", heading, ...this.sentences(passage, " ", String), ...banner]);
  }

  private async crown({ heading = "", lists = [] }: Passage): Promise<void> {
    const { bold, yellow } = this.io.colors;
    const gold = (line: string): string => yellow(center(line, this.width).trimEnd());
    const artWidth = Math.max(...THRONE.map((line) => line.length));
    const bar = yellow("═".repeat(this.width));
    const throne = THRONE.map((line) => gold(line.padEnd(artWidth)));
    const words = wrap(heading, this.width).map((line) => bold(gold(line)));
    const living = this.cards().filter(({ health }) => health > 0);
    const alive = this.io.say({ en: "♥ alive", es: "♥ con vida" });
    const survivors = wrap(`${alive}: ${living.map(({ name }) => name).join(", ")}`, this.width);
    // The throne comes last, so that it is what stays on a short screen.
    for (const list of lists) await this.showCards(list.caption, list.cards, true);
    await this.print(["", ...throne, bar, ...words, ...survivors.map(gold), bar]);
  }

  private async showCards(
    caption: string,
    ids: readonly number[],
    withFate: boolean,
  ): Promise<void> {
    const cards = ids.flatMap((id) => this.cards()[id] ?? []);
    const paint = this.paintOf(ids[0] ?? 0);
    const title = wrap(caption, this.width).map((line) => this.io.colors.bold(paint(line)));
    await this.print(["", ...title, ...drawCards(this.io, this.width, cards, paint, withFate)]);
    await this.pacer.wait({ ms: CARDS_MS });
  }

  private sentences({ lines }: Passage, sign: string, paint: Paint): string[] {
    return lines
      .flatMap((line) => wrap(line, this.width - 2))
      .map((line, row) => paint(`${row === 0 ? sign : " "} ${line}`));
  }

  private duellists(): Duellist[] {
    return this.duel.flatMap(({ id, full }) => {
      const card = this.cards()[id];
      return card ? { card, full, paint: this.paintOf(id) } : [];
    });
  }

  // Named as in the narration, which tells namesakes apart.
  private cards(): Card[] {
    const { cards } = this.state;
    return cards.map((card) => ({ ...card, name: cardName(card, cards) }));
  }

  private paintOf(id: number): Paint {
    const { cyan, magenta } = this.io.colors;
    const owner = this.state.players.findIndex(({ cards }) => cards.some((card) => card.id === id));
    return [cyan, magenta][owner] ?? String;
  }

  private print(lines: readonly string[]): Promise<void> {
    return this.shown.showLines(lines);
  }
}
