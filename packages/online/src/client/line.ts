import type { TartariaError } from "@tartaria/core";
import type { ClientMessage, ServerMessage } from "../protocol/messages.js";
import { type Call, call, errorOf, unreachable } from "./call.js";

/** After a silence this long the server is pinged, and after two the socket is given up. */
const SILENCE_MS = 8000;
const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 2500;

/** Hears what becomes of a line. */
export interface LineListener {
  /** The first message of each new socket. */
  readonly greeting: () => ClientMessage;
  readonly heard: (message: ServerMessage) => void;
  /** The socket has gone, and another will be tried. There is an error if the server said why. */
  readonly dropped: (error?: TartariaError) => void;
  /** No other will be tried. */
  readonly failed: (error: TartariaError) => void;
}

/** A socket that is opened again whenever it closes or falls silent. */
export class Line {
  private readonly site: string;
  private readonly listener: LineListener;
  private readonly patienceMs: number;
  private call: Call | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private heardSinceCheck = false;
  private failures = 0;
  private downSince = 0;
  private closed = false;

  /** @param patienceMs - How long it goes on trying while the server is away. */
  constructor(site: string, listener: LineListener, patienceMs: number) {
    this.site = site;
    this.listener = listener;
    this.patienceMs = patienceMs;
    this.dial();
  }

  /** Sends a message, unless the socket is down. */
  send(message: ClientMessage): void {
    this.call?.send(message);
  }

  /** Gives up the socket, if there is one, and opens another now. */
  dial(): void {
    if (this.closed) return;
    this.hangUp();
    this.call = call(this.site, {
      greeting: this.listener.greeting,
      heard: (message) => this.hear(message),
      ended: (error) => (error ? this.fail(error) : this.drop()),
    });
    this.watchSilence(false);
  }

  close(): void {
    this.closed = true;
    this.hangUp();
  }

  private hear(message: ServerMessage): void {
    this.heardSinceCheck = true;
    if (message.type === "refused" && message.id === undefined) {
      return message.again ? this.drop(errorOf(message)) : this.fail(errorOf(message));
    }
    this.failures = 0;
    this.listener.heard(message);
  }

  // A phone that changes network leaves a socket that seems open, and that nothing comes through.
  private watchSilence(hasPinged: boolean): void {
    this.heardSinceCheck = false;
    this.timer = setTimeout(() => {
      const isSilent = !this.heardSinceCheck;
      if (isSilent && hasPinged) return this.drop();
      if (isSilent) this.send({ type: "ping" });
      this.watchSilence(isSilent);
    }, SILENCE_MS);
  }

  private drop(error?: TartariaError): void {
    this.hangUp();
    if (this.failures === 0) this.downSince = Date.now();
    if (Date.now() - this.downSince > this.patienceMs) return this.fail(unreachable(this.site));
    const wait = Math.min(FIRST_WAIT_MS * 1.5 ** this.failures++, LONGEST_WAIT_MS);
    // Spread out, so that a server that comes back is not met by all its clients at once.
    this.timer = setTimeout(() => this.dial(), wait * (0.5 + Math.random() / 2));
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
