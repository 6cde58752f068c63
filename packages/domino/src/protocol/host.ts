import {
  fieldsOf,
  type Move,
  type Player,
  runMatch,
  TartariaError,
  type Turn,
} from "@tartaria/core";
import { checkBots } from "@tartaria/core/engine";
import type { Action, LegalAction, PlayTile } from "../match/actions.js";
import type { Match } from "../match/match.js";
import { type Bot, seatStreams } from "../match/play.js";
import type { Swap } from "../match/swap.js";
import type { View } from "../seats/view.js";
import type { Message, PromptMessage } from "./messages.js";
import { Transcriber } from "./transcriber.js";
import { makeMessage } from "./writer.js";

/** How a host is wired to its front end. */
export interface HostOptions {
  /** Who decides for each seat: a bot, or any player. A seat without one is asked through the protocol. */
  readonly bots: readonly (Bot | Player<Match> | undefined)[];
  /** Sends whole lines. A prompt is the last line of its call, and must be flushed. */
  readonly write: (lines: string) => void | Promise<void>;
  /** The front end's next line, or undefined once there are no more. */
  readonly read: () => string | undefined | Promise<string | undefined>;
  /** Adds `6@2`, `Pozo`, `Puntos` and `Ganador`. */
  readonly extended?: boolean;
  /** Stops the match, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

const INTEGER = /^[+-]?\d+$/;
const INDEXED_FACE = /^(\d+) ?@ ?(\d+)$/;

/**
 * Plays a match that has not begun to its end, over the protocol. Rejects with `input-ended` if the
 * front end stops at a prompt; the match is then as it stood, and can be saved.
 */
export async function hostMatch(match: Match, options: HostOptions): Promise<void> {
  const { bots } = options;
  checkBots(Array.isArray(bots) ? bots.map((bot) => (isPlayer(bot) ? undefined : bot)) : bots);
  await new Host(match, options).run();
}

class Host {
  private readonly match: Match;
  private readonly options: HostOptions;
  private readonly transcriber: Transcriber;
  private unsent: Message[] = [];
  /** Whether the front end gave the play in hand as `6@2`, and so is to see it written so. */
  private indexed = false;

  constructor(match: Match, options: HostOptions) {
    this.match = match;
    this.options = options;
    this.transcriber = new Transcriber(options.extended === true);
  }

  run(): Promise<void> {
    const { match, options } = this;
    return runMatch(match, {
      players: match.setup.players.map((_, seat) => this.playerIn(seat)),
      signal: options.signal,
      onEvents: (events) => {
        for (const event of events) this.unsent.push(...this.transcriber.tell(event, this.indexed));
        this.indexed = false;
        return this.flush();
      },
    });
  }

  private playerIn(seat: number): Player<Match> {
    const bot = this.options.bots[seat];
    if (!bot) {
      return {
        choose: ({ view }) => (view.swap ? this.askDiscards(view, view.swap) : this.askPlay(view)),
        refused: () => {
          this.indexed = false;
          this.unsent.push({ type: "invalid" });
        },
      };
    }
    if (!isPlayer(bot)) {
      const random = seatStreams(this.match)(seat);
      return { choose: (turn) => bot(turn.view, this.sayable(turn), random) };
    }
    return {
      choose: (turn, signal) => bot.choose({ ...turn, legal: this.sayable(turn) }, signal),
      observe: bot.observe?.bind(bot),
      refused: bot.refused?.bind(bot),
    };
  }

  // A face's bare value stands for one of the faces that have it. Bots may play only on that one, so
  // that a reader of their lines cannot mistake what they did. With trains, every line has an index.
  private sayable({ legal, view }: Turn<Match>): LegalAction[] {
    if (view.rules.centre?.trains) return [...legal];
    return legal.filter((action) => {
      if (action.type !== "play") return true;
      return this.match.preview({ ...action, index: null }).play.index === action.index;
    });
  }

  private async askPlay(view: View): Promise<PlayTile> {
    for (;;) {
      const tile = await this.ask("tile");
      const head = await this.ask("head");
      const play = this.readPlay(view, tile, head, await this.ask("face"));
      this.indexed = play?.index !== undefined;
      if (play) return play;
      this.unsent.push({ type: "invalid" });
    }
  }

  private readPlay(view: View, index: string, head: string, face: string): PlayTile | undefined {
    const tile = INTEGER.test(index) ? view.tiles[Number(index)] : undefined;
    const takesIndex = this.options.extended || view.rules.centre?.trains;
    const indexed = takesIndex ? INDEXED_FACE.exec(face) : null;
    if (!tile || !INTEGER.test(head) || !(indexed || INTEGER.test(face))) return undefined;
    const play = { type: "play", tile, head: Number(head) || 0 } as const;
    if (view.faces.length === 0) return { ...play, face: null };
    if (!indexed) return { ...play, face: Number(face) };
    return { ...play, face: Number(indexed[1]), index: Number(indexed[2]) };
  }

  private async askDiscards({ seat, tiles }: View, swap: Swap): Promise<Move<Match>> {
    const { required, permitted, given } = swap;
    if (given.length > 0) this.unsent.push(this.transcriber.hand(seat));
    for (;;) {
      this.unsent.push({ type: "discards-required", count: required });
      this.unsent.push({ type: "discards-permitted", count: permitted });
      const words = (await this.ask("discards")).split(/[ ,]+/).filter(Boolean);
      const chosen = new Set(
        words.map((word) => (INTEGER.test(word) ? tiles[Number(word)] : undefined)),
      );
      const allowed = chosen.size >= required && chosen.size <= permitted;
      if (allowed && chosen.size === words.length && !chosen.has(undefined)) {
        const discards = [...chosen].flatMap((tile): Action[] =>
          tile ? [{ type: "discard", tile }] : [],
        );
        return chosen.size < permitted ? [...discards, { type: "keep" }] : discards;
      }
      this.unsent.push({ type: "invalid" });
    }
  }

  private async ask(asks: PromptMessage["asks"]): Promise<string> {
    const prompt: Message = { type: "prompt", asks };
    this.unsent.push(prompt);
    await this.flush();
    const answer = await this.options.read();
    if (answer !== undefined) return answer.trim().replace(/\s+/g, " ");
    const line = makeMessage(prompt).trim();
    throw new TartariaError("input-ended", {
      en: `The input ended at the prompt "${line}", so the game is unfinished.`,
      es: `La entrada terminó en la pregunta "${line}", y la partida queda sin terminar.`,
    });
  }

  private async flush(): Promise<void> {
    const lines = this.unsent.map(makeMessage).join("");
    this.unsent = [];
    if (lines) await this.options.write(lines);
  }
}

function isPlayer(bot: unknown): bot is Player<Match> {
  return typeof fieldsOf(bot).choose === "function";
}
