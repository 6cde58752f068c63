import type { Io } from "../io.js";

/** Shares a terminal between a table's events, its news and its questions, which come at any time. */
export class SharedTerminal {
  private readonly io: Io;
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  /** Takes down the menu that is up, if it is one that gives way. */
  private menu: AbortController | undefined;

  constructor(io: Io) {
    this.io = io;
  }

  /** Draws something, once no question is in the way. */
  async show(draw: () => void | Promise<void>): Promise<void> {
    await (this.io.interactive ? this.inTurn(draw) : draw());
  }

  /** Asks for a move. All else waits, so that the list never shifts under the player's fingers. */
  ask<Value>(signal: AbortSignal, question: () => Value | Promise<Value>): Promise<Value> {
    return this.inTurn(() => this.io.input.withdrawable(signal, question));
  }

  /** Keeps a menu at the foot of the terminal. It makes way for whatever is drawn, and comes back under it. */
  async offer<Value>(signal: AbortSignal, menu: () => Promise<Value>): Promise<Value> {
    for (;;) {
      const makeWay = new AbortController();
      try {
        return await this.inTurn(() => {
          this.menu = makeWay;
          if (this.waiting > 0) makeWay.abort();
          return this.io.input.withdrawable(AbortSignal.any([signal, makeWay.signal]), menu);
        });
      } catch (error) {
        if (signal.aborted || error !== makeWay.signal.reason) throw error;
      }
    }
  }

  private inTurn<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    this.menu?.abort();
    this.waiting++;
    const result = this.queue.then(() => {
      this.waiting--;
      this.menu = undefined;
      return work();
    });
    this.queue = result.catch(() => {});
    return result;
  }
}
