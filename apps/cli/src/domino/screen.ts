import { eventsInReplay, type Passage, type Turn } from "@tartaria/core";
import {
  type Action,
  createNarrator,
  foldEvents,
  howToPlay,
  type LineTag,
  type Match,
  type Rules,
  replay,
  type SeatEvent,
} from "@tartaria/domino";
import { askLine } from "@tartaria/terminal/ask";
import { choose } from "@tartaria/terminal/choose";
import type { Io } from "@tartaria/terminal/io";
import { rule, wrap } from "@tartaria/terminal/layout";
import { Pacer } from "@tartaria/terminal/pacer";
import { offerToLeave, type Screen, type ScreenOptions } from "@tartaria/terminal/screen";
import { ShownText } from "@tartaria/terminal/shown-text";
import { PLUGGED } from "../bots/plugged.js";
import { standing } from "./board.js";
import { type Aids, askPerson } from "./person.js";
import { drawTable } from "./table.js";
import { paintTiles } from "./tiles.js";

/** The people at a screen, and the rules that they are to be told. */
export interface People {
  readonly seats: readonly number[];
  readonly rules: Rules;
  /** Whether they are shown who lacks which numbers; by default they are. */
  readonly known?: boolean;
  /** Whether they may ask for a hint; by default they may. */
  readonly hints?: boolean;
}

const USUAL_PACE = 700;
const STRESSED: readonly LineTag[] = ["bonus", "ending", "verdict", "score"];
const PRIVATE_SCREEN = { enter: "\x1b[?1049h\x1b[H", leave: "\x1b[?1049l" };

/** Dominoes at a terminal: as JSON, as plain narration, or in colour and paced. */
export class DominoScreen implements Screen<Match> {
  readonly shown: ShownText;
  /** Only people at a terminal can be asked to look away. Through a pipe, one program has their seats. */
  readonly handOver: ((seat: number) => Promise<void>) | undefined;
  private readonly io: Io;
  private readonly json: boolean;
  private readonly pacer: Pacer;
  private readonly width: number;
  private readonly seats: readonly number[];
  private readonly rules: Rules | undefined;
  private readonly tell: (event: SeatEvent) => Passage<LineTag>;
  private state = foldEvents([]);
  private readonly aids: Aids;

  constructor(io: Io, { json = false, pace = USUAL_PACE }: ScreenOptions, people?: People) {
    this.io = io;
    this.json = json;
    this.seats = people?.seats ?? [];
    this.rules = people?.rules;
    this.aids = { known: people?.known ?? true, hints: people?.hints ?? true };
    this.shown = new ShownText(io);
    this.handOver = io.interactive ? (seat) => this.awaitPrivacy(seat) : undefined;
    this.pacer = new Pacer(io, json ? 0 : pace);
    this.width = Math.min(io.width, 120) - 1;
    this.tell = createNarrator(io.language, this.seats.length === 1 ? this.seats[0] : undefined);
  }

  async observe(events: readonly SeatEvent[]): Promise<void> {
    for (const event of events) {
      this.state = foldEvents([event], this.state);
      const passage = this.tell(event);
      if (this.json) {
        this.shown.keep(passage.text);
        await this.io.printJson(event);
      } else if (this.io.terminal) await this.draw(event, passage);
      else await this.shown.show(passage.text);
      if (event.type === "match-started") await this.welcome();
    }
  }

  /** Takes in the events of a match that is under way, and says only where it stands. */
  async catchUp(events: readonly SeatEvent[]): Promise<void> {
    this.state = foldEvents(events, this.state);
    for (const event of events) {
      this.tell(event);
      if (this.json) await this.io.printJson(event);
    }
    const { hand } = this.state;
    if (hand === 0) return;
    const title = this.io.say({
      en: `The match goes on from hand ${hand}`,
      es: `La partida sigue desde la mano ${hand}`,
    });
    await this.show(["", this.io.colors.bold(title), `  ${standing(this.io, this.state)}`]);
    await this.welcome();
  }

  async choose(turn: Turn<Match>): Promise<Action> {
    const { io, width, aids } = this;
    this.pacer.resume();
    if (this.seats.length < 2) return askPerson(io, turn, width, (lines) => this.show(lines), aids);
    // People who share a terminal see their tiles on its second screen, which leaves nothing behind,
    // and the log keeps none of it.
    const showOnce = async (lines: readonly string[]): Promise<void> => {
      const text = `${lines.join("\n")}\n`;
      await (this.json ? io.prompt(text) : io.print(text));
    };
    if (io.interactive) await io.print(PRIVATE_SCREEN.enter);
    try {
      return await askPerson(io, turn, width, showOnce, aids);
    } finally {
      if (io.interactive) await io.print(PRIVATE_SCREEN.leave);
    }
  }

  // At a terminal the result of a hand stays up until it has been read.
  async beforeAdvance(): Promise<void> {
    const { io } = this;
    if (!io.interactive || this.seats.length === 0 || this.state.hand === 0) return;
    const choices = [
      { key: "1", label: io.say({ en: "Next hand", es: "Siguiente mano" }), value: true },
      { key: "q", label: io.say({ en: "Leave", es: "Abandonar" }), value: false },
    ];
    while (!(await choose(io, "", choices))) await offerToLeave(io);
  }

  // For lines that are meant for a player, and are no event. Beside JSON they go to stderr.
  private async show(lines: readonly string[]): Promise<void> {
    if (this.json) this.io.prompt(`${lines.join("\n")}\n`);
    else await this.shown.showLines(lines);
  }

  private async welcome(): Promise<void> {
    const [seat, other] = this.seats;
    if (seat === undefined || !this.rules) return;
    const name = this.state.players[seat];
    const you = other === undefined ? [{ en: `You are ${name}.`, es: `Tú eres ${name}.` }] : [];
    const text = [...you, ...howToPlay(this.rules, this.state.target)]
      .map((words) => this.io.say(words))
      .join(" ");
    await this.show(wrap(text, this.width - 2).map((line) => `  ${line}`));
  }

  private async draw(event: SeatEvent, { heading, parts }: Passage<LineTag>): Promise<void> {
    const { io, width } = this;
    const { bold, dim, yellow } = io.colors;
    const rows: string[] = [];
    if (event.type === "hand-started") this.pacer.startScene();
    if (event.type === "hand-ended") rows.push("", ...drawTable(io, width, this.state), "");
    if (heading) {
      const [stroke, paint] = event.type === "hand-started" ? ["─", dim] : ["═", yellow];
      rows.push("", rule(width, bold(heading), stroke, paint));
    }
    for (const { tag, text } of parts) {
      const stress = STRESSED.includes(tag) ? bold : String;
      rows.push(...wrap(text, width - 2).map((line) => `  ${stress(paintTiles(io, line))}`));
    }
    await this.shown.showLines(rows);
    if (parts.length > 0 && event.type !== "match-started") await this.pacer.wait();
  }

  private async awaitPrivacy(seat: number): Promise<void> {
    const name = this.state.players[seat];
    await askLine(
      this.io,
      this.io.say({
        en: `${name}, press Enter when only you can see the screen.`,
        es: `${name}, pulsa Enter cuando solo tú veas la pantalla.`,
      }),
    );
  }
}

/** Runs a replay through the engine, and shows it. */
export function showReplay(
  io: Io,
  snapshot: unknown,
  options: ScreenOptions,
  people?: readonly number[],
): Promise<void> {
  const played = replay(snapshot, PLUGGED.domino.extensions);
  return new DominoScreen(io, options).observe(eventsInReplay(played, people));
}
