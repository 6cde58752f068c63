import type { TartariaError } from "@tartaria/core";
import type { ClientMessage, ServerMessage } from "../protocol/messages.js";
import { type Call, call, type Destination, errorOf, unreachable } from "./call.js";

/** A socket is given up once a message has gone this long without a word back. A slow line gets longer. */
const ANSWER_MS = 2000;
/** The time that new sockets get to open and answer, in turn: mostly short, but enough for a slow line too. */
const DIAL_MS = [5000, 3000, 3000, 12_000];
const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 2500;

/** Hears what becomes of a line. */
export interface LineListener {
  /** The first message of each new socket. */
  readonly greeting: () => ClientMessage;
  readonly heard: (message: ServerMessage) => void;
  /** How long the server may say nothing before it is pinged. */
  readonly quietMs: () => number;
  /** The socket has gone, and another will be tried. There is an error if the server said why. */
  readonly dropped: (error?: TartariaError) => void;
  /** No other will be tried. */
  readonly failed: (error: TartariaError) => void;
}

/**
 * A socket that is opened again whenever it closes or falls silent. A phone that sleeps or changes
 * network leaves one that seems open, and that nothing comes through.
 */
export class Line {
  private readonly destination: Destination;
  private readonly listener: LineListener;
  private readonly patienceMs: number;
  private call: Call | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private awaitsAnswer = false;
  private answerMs = ANSWER_MS;
  /** When the socket's greeting was sent, until that is answered. */
  private greetedAt: number | undefined;
  private failures = 0;
  private downSince = 0;
  private closed = false;

  /** @param patienceMs - How long it goes on trying while the server is away. */
  constructor(destination: Destination, listener: LineListener, patienceMs: number) {
    this.destination = destination;
    this.listener = listener;
    this.patienceMs = patienceMs;
    this.dial();
  }

  /** Sends a message, unless the socket is down. */
  send(message: ClientMessage): void {
    if (!this.call) return;
    this.call.send(message);
    if (!this.awaitsAnswer) this.awaitAnswer(this.answerMs);
  }

  /** Gives up the socket, if there is one, and opens another now. */
  dial(): void {
    if (this.closed) return;
    this.hangUp();
    this.call = call(this.destination, {
      greeting: () => {
        this.greetedAt = Date.now();
        return this.listener.greeting();
      },
      heard: (message) => this.hear(message),
      ended: (error) => (error ? this.fail(error) : this.drop()),
    });
    this.awaitAnswer(DIAL_MS[this.failures % DIAL_MS.length] as number);
  }

  close(): void {
    this.closed = true;
    this.hangUp();
  }

  private hear(message: ServerMessage): void {
    if (message.type === "refused" && message.id === undefined) {
      return message.again ? this.drop(errorOf(message)) : this.fail(errorOf(message));
    }
    if (this.greetedAt !== undefined) {
      this.answerMs = Math.max(ANSWER_MS, 2 * (Date.now() - this.greetedAt));
    }
    [this.failures, this.awaitsAnswer, this.greetedAt] = [0, false, undefined];
    this.listener.heard(message);
    if (this.call && !this.awaitsAnswer) {
      this.after(this.listener.quietMs(), () => this.send({ type: "ping" }));
    }
  }

  private awaitAnswer(ms: number): void {
    this.awaitsAnswer = true;
    // The second timer lets in an answer that came while this thread was busy.
    this.after(ms, () => this.after(0, () => this.drop()));
  }

  // There is one timer, so each use takes the place of the last.
  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }

  private drop(error?: TartariaError): void {
    this.hangUp();
    if (this.failures === 0) this.downSince = Date.now();
    if (Date.now() - this.downSince > this.patienceMs)
      return this.fail(unreachable(this.destination.site));
    const wait = Math.min(FIRST_WAIT_MS * 1.5 ** this.failures++, LONGEST_WAIT_MS);
    // Spread out, so that a server that comes back is not met by all its clients at once.
    this.after(wait * (0.5 + Math.random() / 2), () => this.dial());
    this.listener.dropped(error);
  }

  private fail(error: TartariaError): void {
    this.close();
    this.listener.failed(error);
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.call?.hangUp();
    this.call = undefined;
  }
}
