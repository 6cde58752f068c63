import { isTartariaError, TartariaError } from "@tartaria/core";
import { checkBots } from "@tartaria/core/engine";
import type { Action, LegalAction, PlayTile } from "../actions.js";
import type { Match } from "../match.js";
import { type Bot, seatStreams } from "../play.js";
import type { Swap } from "../swap.js";
import type { View } from "../view.js";
import type { Message, PromptMessage } from "./messages.js";
import { Transcriber } from "./transcriber.js";
import { makeMessage } from "./writer.js";

/** How a host is wired to its front end. */
export interface HostOptions {
  /** Who decides for each seat. A seat without a bot is asked through the protocol. */
  readonly bots: readonly (Bot | undefined)[];
  /** Sends whole lines. A prompt is the last line of its call, and must be flushed. */
  readonly write: (lines: string) => void | Promise<void>;
  /** The front end's next line, or undefined once there are no more. */
  readonly read: () => string | undefined | Promise<string | undefined>;
  /** Adds `6@2`, `Pozo`, `Puntos` and `Ganador`. */
  readonly extended?: boolean;
}

const INTEGER = /^[+-]?\d+$/;
const INDEXED_FACE = /^(\d+) ?@ ?(\d+)$/;

/**
 * Plays a match that has not begun to its end, over the protocol. Rejects with `input-ended` if the
 * front end stops at a prompt; the match is then as it stood, and can be saved.
 */
export async function hostMatch(match: Match, options: HostOptions): Promise<void> {
  checkBots(options.bots);
  await new Host(match, options).run();
}

class Host {
  private readonly match: Match;
  private readonly options: HostOptions;
  private readonly transcriber: Transcriber;
  private unsent: Message[] = [];

  constructor(match: Match, options: HostOptions) {
    this.match = match;
    this.options = options;
    this.transcriber = new Transcriber(options.extended === true);
  }

  async run(): Promise<void> {
    const { match } = this;
    const streams = seatStreams(match);
    while (!match.over) {
      const seat = match.turn;
      if (seat === null) this.apply({ type: "advance" });
      else {
        const view = match.view(seat);
        const bot = this.options.bots[seat];
        if (bot) this.apply(bot(view, this.sayable(), streams(seat)));
        else await (view.swap ? this.askDiscards(view, view.swap) : this.askPlay(view));
      }
      await this.flush();
    }
  }

  // A plain value means one face among equal ones. Bots keep to that, so their lines mean what they did.
  private sayable(): LegalAction[] {
    return this.match.legal().filter((action) => {
      if (action.type !== "play") return true;
      return this.match.preview({ ...action, index: null }).play.index === action.index;
    });
  }

  private async askPlay(view: View): Promise<void> {
    for (;;) {
      const answers = [
        await this.ask("tile"),
        await this.ask("head"),
        await this.ask("face"),
      ] as const;
      const play = this.readPlay(view, ...answers);
      try {
        if (play) return this.apply(play, play.index !== undefined);
      } catch (error) {
        if (!isTartariaError(error)) throw error;
      }
      this.unsent.push({ type: "invalid" });
    }
  }

  private readPlay(view: View, index: string, head: string, face: string): PlayTile | undefined {
    const tile = INTEGER.test(index) ? view.tiles[Number(index)] : undefined;
    const indexed = this.options.extended ? INDEXED_FACE.exec(face) : null;
    if (!tile || !INTEGER.test(head) || !(indexed || INTEGER.test(face))) return undefined;
    const play = { type: "play", tile, head: Number(head) || 0 } as const;
    if (view.table.length === 0) return { ...play, face: null };
    if (!indexed) return { ...play, face: Number(face) };
    return { ...play, face: Number(indexed[1]), index: Number(indexed[2]) };
  }

  private async askDiscards({ seat, tiles }: View, swap: Swap): Promise<void> {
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
        for (const tile of chosen) if (tile) this.apply({ type: "discard", tile });
        if (chosen.size < permitted) this.apply({ type: "keep" });
        return;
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

  private apply(action: Action, indexed = false): void {
    for (const event of this.match.apply(action)) {
      this.unsent.push(...this.transcriber.tell(event, indexed));
    }
  }

  private async flush(): Promise<void> {
    const lines = this.unsent.map(makeMessage).join("");
    this.unsent = [];
    if (lines) await this.options.write(lines);
  }
}
