import {
  type Card,
  createNarrator,
  type Event,
  type Passage,
  type RoundStarted,
} from "@tartaria/combat";
import type { Io } from "../io/io.js";
import { center, type Paint, rule, wrap } from "../io/layout.js";
import { Pacer } from "../io/pacer.js";
import { Transcript } from "../io/transcript.js";
import { THRONE } from "./art.js";
import { drawCards } from "./cards.js";
import { type Duellist, drawBlow, drawDuellists } from "./duel.js";
import type { Stage } from "./stage.js";

const USUAL_PACE = 550;

/** A match drawn at a terminal, and paced so that it can be followed. */
export class Theatre implements Stage {
  readonly transcript: Transcript;
  private readonly io: Io;
  private readonly pacer: Pacer;
  private readonly tell: (event: Event) => Passage;
  private readonly width: number;
  private cards: Card[] = [];
  private duel: { readonly id: number; readonly full: number }[] = [];

  constructor(io: Io, pace = USUAL_PACE) {
    this.io = io;
    this.transcript = new Transcript(io);
    this.pacer = new Pacer(io, pace);
    this.tell = createNarrator(io.language);
    this.width = Math.min(io.width, 100) - 1;
  }

  async present(events: readonly Event[]): Promise<void> {
    for (const event of events) await this.perform(event, this.tell(event));
  }

  resume(): void {
    this.pacer.resume();
  }

  private async perform(event: Event, passage: Passage): Promise<void> {
    const { bold, dim, green, red, yellow } = this.io.colors;
    switch (event.type) {
      case "match-started":
        this.cards = event.players.flatMap(({ cards }) => cards);
        return this.open(passage);
      case "round-started":
        return this.startRound(event, passage);
      case "dodge":
        return this.show(this.sentences(passage, "~", dim));
      case "heal":
        this.change(event.card, { health: event.health });
        return this.show(this.sentences(passage, "+", green));
      case "counter":
      case "attack": {
        this.change(event.defender, { health: event.health });
        const [deed = ""] = passage.lines;
        return this.show(drawBlow(this.io, this.width, deed, event, this.duellists()));
      }
      case "death":
        return this.show(this.sentences(passage, "†", (line) => bold(red(line))));
      case "reward":
        this.change(event.card, { [event.stat]: event.value });
        return this.show(this.sentences(passage, "✦", green), 2);
      case "round-drawn":
        return this.show(this.sentences(passage, "=", yellow), 2);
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
    await this.show(["", rule(this.width, bold(heading), "═", yellow), ...intro]);
    for (const list of lists) await this.show(this.hand(list.caption, list.cards, false), 5);
  }

  private startRound({ cards }: RoundStarted, passage: Passage): Promise<void> {
    const { bold, dim } = this.io.colors;
    this.pacer.startScene();
    this.duel = cards.map((id) => ({ id, full: Math.max(100, this.cards[id]?.health ?? 0) }));
    const heading = rule(this.width, bold(passage.heading ?? ""), "─", dim);
    const banner = drawDuellists(this.io, this.width, this.duellists());
    return this.show(["", heading, ...this.sentences(passage, " ", String), ...banner], 3);
  }

  private async crown({ heading = "", lists = [] }: Passage): Promise<void> {
    const { bold, yellow } = this.io.colors;
    const gold = (line: string): string => yellow(center(line, this.width).trimEnd());
    const artWidth = Math.max(...THRONE.map((line) => line.length));
    this.pacer.startScene();
    const bar = yellow("═".repeat(this.width));
    const throne = THRONE.map((line) => gold(line.padEnd(artWidth)));
    const words = wrap(heading, this.width).map((line) => bold(gold(line)));
    await this.show(["", ...throne, bar, ...words, bar], 5);
    for (const list of lists) await this.show(this.hand(list.caption, list.cards, true), 0);
  }

  private hand(caption: string, ids: readonly number[], withFate: boolean): string[] {
    const cards = this.cards.filter(({ id }) => ids.includes(id));
    const paint = this.paintOf(ids[0] ?? 0);
    const title = wrap(caption, this.width).map((line) => this.io.colors.bold(paint(line)));
    return ["", ...title, ...drawCards(this.io, this.width, cards, paint, withFate)];
  }

  private sentences({ lines }: Passage, sign: string, paint: Paint): string[] {
    return lines
      .flatMap((line) => wrap(line, this.width - 2))
      .map((line, row) => paint(`${row === 0 ? sign : " "} ${line}`));
  }

  private duellists(): Duellist[] {
    return this.duel.flatMap(({ id, full }) => {
      const card = this.cards[id];
      return card ? { card, full, paint: this.paintOf(id) } : [];
    });
  }

  private paintOf(id: number): Paint {
    return id < this.cards.length / 2 ? this.io.colors.cyan : this.io.colors.magenta;
  }

  private change(id: number, changes: Partial<Card>): void {
    this.cards = this.cards.map((card) => (card.id === id ? { ...card, ...changes } : card));
  }

  private async show(lines: readonly string[], beats = 1): Promise<void> {
    await this.transcript.showLines(lines);
    if (beats > 0) await this.pacer.wait(beats);
  }
}
