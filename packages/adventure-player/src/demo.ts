import { signal } from "@preact/signals";
import type { Input } from "@tartaria/adventure";
import { createBot } from "@tartaria/adventure/bots";
import type { Play } from "./play.js";

/** How many times as fast as life the demo can run. */
export const SPEEDS = [1, 4, 16, 64] as const;

/** The ticks for which a line that has been typed out, or a shop, stays before the bot goes on. */
const READING_TICKS = 80;

/** The bot at the controls. It is made to wait, but gives exactly the inputs that it would alone. */
export class Demo {
  readonly speed = signal<number>(SPEEDS[0]);
  readonly finished = signal(false);
  private readonly play: Play;
  private readonly inputs: Iterator<Input>;
  private read = 0;

  constructor(play: Play) {
    this.play = play;
    this.inputs = createBot(play.game, { complete: true })[Symbol.iterator]();
  }

  /** A tick of the game's own time. */
  tick(): void {
    const { play } = this;
    const { talk, shop } = play.game.state;
    if (play.wait() || this.finished.value) return;
    if ((talk || shop) && (play.isTyping || ++this.read < READING_TICKS)) return;
    this.read = 0;
    const next = this.inputs.next();
    if (next.done) this.finished.value = true;
    else play.apply(next.value);
  }
}
