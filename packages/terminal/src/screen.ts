import type {
  GameWords,
  Move,
  NarratorOf,
  Passage,
  Player,
  Replay,
  SeatEventOf,
  SeatedMatch,
  Turn,
} from "@tartaria/core";
import { askLine } from "./ask.js";
import type { Io } from "./io.js";
import { chooseOrLeave } from "./leaving.js";
import { Pacer } from "./pacer.js";
import { ShownText } from "./shown-text.js";

/** The flags that decide how a match is shown. */
export interface ScreenOptions {
  readonly json?: boolean;
  readonly pace?: number;
}

/** Who is at a screen, and what they play. */
export interface Sitting {
  /** The seats of its people. There are none where it is only watched. */
  readonly people: readonly number[];
  readonly players?: readonly string[];
  /** The match's settings, or its setup. Whoever has no seat needs neither. */
  readonly settings?: unknown;
}

const USUAL_PACE = 700;
/** What is printed stays in view, so nothing need linger as long as it may on a page. */
const LONGEST_PAUSE_MS = 1500;
const EVENTS_AT_ONCE = 1000;
const PRIVATE_SCREEN = { enter: "\x1b[?1049h\x1b[H", leave: "\x1b[?1049l" };

/**
 * The terminal as a player. It shows its seats' events, as JSON, as plain narration, or drawn and
 * paced, and it asks the people in those seats. It has no match. As it stands it suits any game, and
 * a game with a look of its own overrides how it draws and asks.
 */
export class Screen<
  Match extends SeatedMatch = SeatedMatch,
  Game extends GameWords<Match> = GameWords<Match>,
> implements Player<Match>
{
  /** All that it has shown, for the log. */
  readonly shown: ShownText;
  /** Only people at a terminal can be asked to look away. Through a pipe, one program has their seats. */
  readonly handOver: ((seat: number) => Promise<void>) | undefined;
  /** Whether the opening of a match that is only watched names its seed. */
  readonly namesSeed: boolean = false;
  protected readonly io: Io;
  protected readonly game: Game;
  protected readonly sitting: Sitting;
  protected readonly json: boolean;
  protected readonly pacer: Pacer;
  protected readonly width: number;
  private readonly tell: NarratorOf<Match>;
  private hasBegun = false;

  constructor(
    io: Io,
    game: Game,
    sitting: Sitting,
    { json = false, pace = USUAL_PACE }: ScreenOptions,
  ) {
    this.io = io;
    this.game = game;
    this.sitting = sitting;
    this.json = json;
    this.shown = new ShownText(io);
    this.handOver = io.interactive
      ? (seat) => this.awaitPrivacy(sitting.players?.[seat])
      : undefined;
    this.pacer = new Pacer(io, json || !io.terminal ? 0 : pace);
    this.width = Math.min(io.width, 120) - 1;
    this.tell = game.narrator(
      io.language,
      sitting.people.length === 1 ? sitting.people[0] : undefined,
    );
  }

  async observe(events: readonly SeatEventOf<Match>[]): Promise<void> {
    // People are welcomed between the first event and the second.
    const opening = this.hasBegun ? [] : events.slice(0, 1);
    if (opening.length > 0) {
      this.hasBegun = true;
      await this.present(opening);
      await this.show(await this.welcome());
    }
    await this.present(events.slice(opening.length));
  }

  /** Takes in the events of a match that is under way, and says only where it stands. */
  async catchUp(events: readonly SeatEventOf<Match>[]): Promise<void> {
    if (events.length === 0) return;
    this.hasBegun = true;
    for (const event of events) {
      this.follow(event);
      this.tell(event);
      if (this.json) await this.io.printJson(event);
    }
    await this.show(["", ...this.standing(), ...(await this.welcome())]);
  }

  choose(turn: Turn<Match>): Promise<Move<Match>> {
    this.pacer.resume();
    return this.ask(turn);
  }

  /** Waits until its people are ready for the table to move on. */
  async beforeAdvance(): Promise<void> {}

  /** Tells its people, or those in some seats, what they could have done better in a match that is over. */
  async debrief(_replay: Replay, _seats = this.sitting.people): Promise<void> {}

  /** Takes note of an event, however it is shown. */
  protected follow(_event: SeatEventOf<Match>): void {}

  /** Draws an event at a terminal. */
  protected draw(_event: SeatEventOf<Match>, { lines }: Passage): Promise<void> {
    return this.shown.showLines(lines);
  }

  /** Whether Space skips to an event. */
  protected opensScene(_event: SeatEventOf<Match>): boolean {
    return false;
  }

  /** Asks a person for their move. Rejects with `left` if they leave the match. */
  protected ask(turn: Turn<Match>): Promise<Move<Match>> {
    const { io } = this;
    const { view, actions } = this.game.describeTurn(turn, io.language);
    const name = this.sitting.players?.[turn.seat];
    const choices = turn.legal.map((value, place) => ({ label: actions[place] ?? "", value }));
    return this.inPrivate(async (show) => {
      await show(["", ...view.map((line) => `  ${line}`)]);
      return chooseOrLeave(io, { en: `${name}, your move:`, es: `${name}, te toca:` }, choices);
    });
  }

  /** What its people are told before they first play. */
  protected async welcome(): Promise<string[]> {
    const { people, settings } = this.sitting;
    return people.length === 0
      ? []
      : this.introduce(this.game.brief(settings).shared.map((words) => this.io.say(words)));
  }

  /** Where a match that has been resumed stands. */
  protected standing(): string[] {
    return [this.io.colors.bold(this.io.say({ en: "The match goes on", es: "La partida sigue" }))];
  }

  /** Some sentences on how to play, after telling a lone person who they are. */
  protected async introduce(sentences: readonly string[]): Promise<string[]> {
    const { people, players } = this.sitting;
    const name = people.length === 1 ? players?.[people[0] ?? 0] : undefined;
    const you = name ? [this.io.say({ en: `You are ${name}.`, es: `Tú eres ${name}.` })] : [];
    const text = [...you, ...sentences].join(" ");
    // Measuring text takes 20 ms to load, which a match that is only watched is spared.
    const { wrap } = await import("./layout.js");
    return text ? wrap(text, this.width - 2).map((line) => `  ${line}`) : [];
  }

  /**
   * Asks something that needs a seat's secrets shown. People who share a terminal see theirs on its
   * second screen, which leaves nothing behind, and the log keeps none of it.
   */
  protected async inPrivate<Answer>(
    ask: (show: (lines: readonly string[]) => Promise<void>) => Promise<Answer>,
  ): Promise<Answer> {
    const { io } = this;
    if (this.sitting.people.length < 2) return ask((lines) => this.show(lines));
    if (io.interactive) await io.print(PRIVATE_SCREEN.enter);
    try {
      return await ask(async (lines) =>
        io[this.json ? "prompt" : "print"](`${lines.join("\n")}\n`),
      );
    } finally {
      if (io.interactive) await io.print(PRIVATE_SCREEN.leave);
    }
  }

  /** Waits until a person says that they alone are looking. */
  protected async awaitPrivacy(name: string | undefined): Promise<void> {
    const request = {
      en: `${name}, press Enter when only you can see the screen.`,
      es: `${name}, pulsa Enter cuando solo tú veas la pantalla.`,
    };
    await askLine(this.io, this.io.say(request));
  }

  private async present(events: readonly SeatEventOf<Match>[]): Promise<void> {
    const isDrawn = this.io.terminal && !this.json;
    let text = "";
    for (const event of events) {
      this.follow(event);
      const passage = this.tell(event);
      if (isDrawn) {
        await this.draw(event, passage);
        const ms = Math.min(this.game.linger(event), LONGEST_PAUSE_MS);
        await this.pacer.wait({ ms, opensScene: this.opensScene(event) });
      } else text += passage.text;
    }
    this.shown.keep(text);
    if (!this.json) return this.io.print(text);
    for (let from = 0; from < events.length; from += EVENTS_AT_ONCE)
      await this.io.printJson(...events.slice(from, from + EVENTS_AT_ONCE));
  }

  // For lines that are meant for a player, and are no event. Beside JSON they go to stderr.
  private async show(lines: readonly string[]): Promise<void> {
    if (lines.length === 0) return;
    if (this.json) this.io.prompt(`${lines.join("\n")}\n`);
    else await this.shown.showLines(lines);
  }
}
