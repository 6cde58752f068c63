import type { Passage, Turn } from "@tartaria/core";
import {
  type Action,
  foldEvents,
  howToPlay,
  type LineTag,
  type Match,
  parseRules,
  type SeatEvent,
} from "@tartaria/domino";
import type { domino, Settings } from "@tartaria/domino/game";
import type { Io } from "../io.js";
import { rule, wrap } from "../layout.js";
import { chooseOrLeave } from "../leaving.js";
import { Screen, type ScreenOptions, type Sitting } from "../screen.js";
import { standing } from "./board.js";
import { type Aids, askPerson } from "./person.js";
import { drawTable } from "./table.js";
import { paintTiles } from "./tiles.js";

const STRESSED: readonly LineTag[] = ["bonus", "ending", "verdict", "score"];

/** Dominoes at a terminal. */
export class DominoScreen extends Screen<Match, typeof domino> {
  private state = foldEvents([]);
  private readonly aids: Aids;

  constructor(
    io: Io,
    game: typeof domino,
    sitting: Sitting,
    options: ScreenOptions & Partial<Aids>,
  ) {
    super(io, game, sitting, options);
    this.aids = {
      known: options.known ?? true,
      advise: options.advise,
      extensions: game.extensions,
    };
  }

  // At a terminal the result of a hand stays up until it has been read.
  override async beforeAdvance(): Promise<void> {
    const { io } = this;
    if (!io.interactive || this.sitting.people.length === 0 || this.state.hand === 0) return;
    const label = io.say({ en: "Next hand", es: "Siguiente mano" });
    await chooseOrLeave(io, "", [{ label, value: true }]);
  }

  protected override follow(event: SeatEvent): void {
    this.state = foldEvents([event], this.state);
  }

  protected override opensScene({ type }: SeatEvent): boolean {
    return type === "hand-started";
  }

  protected override ask(turn: Turn<Match>): Promise<Action> {
    return this.inPrivate((show) => askPerson(this.io, turn, this.width, show, this.aids));
  }

  protected override async welcome(): Promise<string[]> {
    const { people, settings } = this.sitting;
    if (people.length === 0) return [];
    const rules = parseRules((settings as Settings).rules, this.game.extensions);
    return this.introduce(howToPlay(rules, this.state.target).map((words) => this.io.say(words)));
  }

  protected override standing(): string[] {
    const { io, state } = this;
    const title = {
      en: `The match goes on from hand ${state.hand}`,
      es: `La partida sigue desde la mano ${state.hand}`,
    };
    return [io.colors.bold(io.say(title)), `  ${standing(io, state)}`];
  }

  protected override async draw(
    event: SeatEvent,
    { heading, parts }: Passage<LineTag>,
  ): Promise<void> {
    const { io, width } = this;
    const { bold, dim, yellow } = io.colors;
    const rows: string[] = [];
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
  }
}
