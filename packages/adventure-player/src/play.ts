import { signal } from "@preact/signals";
import {
  createPathfinder,
  type Event,
  type Input,
  type Journey,
  type Point,
  type QuestView,
  TILE,
  type View,
} from "@tartaria/adventure";
import { followedQuest } from "@tartaria/adventure/front-end";
import { prefersCalm } from "./calm.js";
import type { Subject } from "./draw/renderer.js";
import type { Intent } from "./input/controls.js";

/** The ticks for which the game holds its breath after an event, so that it lands. */
const BEATS: Partial<Record<Event["type"], number>> = {
  "enemy-hit": 2,
  "enemy-died": 4,
  "hero-hurt": 6,
  "shield-broken": 8,
  phase: 18,
  peace: 120,
};
const CURTAIN_TICKS = { door: 12, fall: 110 };
/** A hero who moves farther than this in a tick has been carried off, even if it is within one map. */
const LONGEST_STEP = 3 * TILE;
const LETTERS_PER_TICK = 1.5;
/** After a dialogue, a press that was meant for it does not open it again. */
const PARTING_TICKS = 12;
/** Answers come this many letters' time after a question, so that hurrying it does not pick one. */
const THINKING_LETTERS = 24;
/** A longer pause than this is an interlude, which dialogue waits for. */
const LONGEST_BEAT = 20;

/** A game at the pace of a person: pauses that give blows their weight, and lines that are typed out. */
export class Play {
  readonly game: Journey;
  /** The view as of the last change that the gauges and panels show. */
  readonly shown;
  /** How many letters of the line being said have appeared. */
  readonly typed = signal(0);
  /** Whether something is being shown that must not be talked over, such as a doorway's curtain. */
  readonly interlude = signal(false);
  /** Whether the curtain is closing on a hero who has fallen. In the model he is already awake. */
  readonly fallen = signal(false);
  /** The quest that the player has chosen to follow. */
  readonly chosenQuest = signal<string | undefined>(undefined);
  private readonly text: (key: string) => string;
  private readonly onEvent: (event: Event) => void;
  private readonly findWay: (goal: Point) => Point[];
  private curtain = { left: 0, ticks: 1 };
  private beat = 0;
  private partedAt = Number.NEGATIVE_INFINITY;
  private wantsToDraw = false;
  private stirred = false;

  constructor(game: Journey, text: (key: string) => string, onEvent: (event: Event) => void) {
    this.game = game;
    this.text = text;
    this.onEvent = onEvent;
    this.shown = signal(game.view());
    this.findWay = createPathfinder(game);
  }

  /** The quest that the pointer follows. */
  get quest(): QuestView | undefined {
    return followedQuest(this.shown.value, this.chosenQuest.value);
  }

  /** The control that the story is teaching now, if any. */
  get lesson(): "walk" | "shoot" | undefined {
    const { world, state } = this.game;
    return world.content.presentation?.lessons?.[state.quests[world.content.story] ?? ""];
  }

  /** Whether the line being said is still appearing. */
  get isTyping(): boolean {
    return this.typed.value < this.lineLength;
  }

  /** Whether the line has been on the screen long enough to be answered. */
  get isAnswerable(): boolean {
    return this.typed.value >= this.lineLength + THINKING_LETTERS;
  }

  private get lineLength(): number {
    const { talk } = this.shown.value;
    return talk ? this.text(talk.text).length : 0;
  }

  /** A tick passes, with the player holding something. */
  tick({ x, y, draw }: Intent): void {
    const { state } = this.game;
    // A tap while the bow is not ready yet is kept until it is.
    this.wantsToDraw = (draw || this.wantsToDraw) && state.hero.draw === 0 && !state.talk;
    if (this.wait()) return;
    this.apply({ type: "move", x, y, draw: draw || this.wantsToDraw });
  }

  /** Lets a tick pass for the player's eyes alone. Returns whether the game should stand still in it. */
  wait(): boolean {
    if (this.curtain.left > 0) return this.curtain.left-- > 0;
    this.fallen.value = false;
    if (this.beat > 0) return this.beat-- > 0;
    this.interlude.value = false;
    if (this.game.state.talk && !this.isAnswerable) this.typed.value += LETTERS_PER_TICK;
    return false;
  }

  /** Gives an input of the player's, if the game allows it now. */
  give(input: Input): void {
    const { state } = this.game;
    const echo =
      input.type === "interact" && !state.talk && state.tick < this.partedAt + PARTING_TICKS;
    if (echo || (input.type === "interact" && this.interlude.value) || !this.game.allows(input))
      return;
    const wasTalking = state.talk !== null || state.shop !== null;
    this.apply(input);
    if (wasTalking && !state.talk) this.partedAt = state.tick;
    this.look();
  }

  /** Shows the line being said at once, with its answers. */
  showWholeLine(): void {
    this.typed.value = this.lineLength + THINKING_LETTERS;
  }

  /** Goes on with the dialogue: to the end of the line, or past it. */
  proceed(): void {
    if (this.isTyping) this.typed.value = this.lineLength;
    else this.give({ type: "interact" });
  }

  /** Gives an input that is known to be legal. */
  apply(input: Input): void {
    const { state } = this.game;
    const { map } = state;
    const { x, y } = state.hero;
    const events = this.game.apply(input);
    const hasLeapt = Math.hypot(state.hero.x - x, state.hero.y - y) > LONGEST_STEP;
    if (state.map !== map || hasLeapt) this.drawCurtain(CURTAIN_TICKS.door);
    this.stirred ||= events.length > 0 || input.type !== "move";
    for (const event of events) {
      this.beat = Math.max(this.beat, BEATS[event.type] ?? 0);
      if (event.type === "hero-fell") this.drawCurtain(CURTAIN_TICKS.fall);
      if (event.type === "hero-fell") this.fallen.value = true;
      if (event.type === "said")
        this.typed.value = prefersCalm() ? this.text(event.text).length : 0;
      if (event.type === "quest-started") this.chosenQuest.value = event.id;
      this.onEvent(event);
    }
    if (this.curtain.left > 0 || this.beat > LONGEST_BEAT) this.interlude.value = true;
  }

  /** What to draw now. It also brings the gauges and panels up to date. */
  subject(isGuided: boolean): Subject {
    const view = this.look();
    const goal = (isGuided && followedQuest(view, this.chosenQuest.value)?.goal) || null;
    const { left, ticks } = this.curtain;
    const leaving = left > 0 ? 1 - (left - 1) / ticks : 0;
    const target = this.lesson === "shoot" ? goal : null;
    return { game: this.game, view, goal, target, way: goal ? this.findWay(goal) : [], leaving };
  }

  private drawCurtain(ticks: number): void {
    this.curtain = { left: ticks, ticks };
  }

  private look(): View {
    const view = this.game.view();
    if (this.stirred || gist(view) !== gist(this.shown.peek())) this.shown.value = view;
    this.stirred = false;
    return view;
  }
}

// What the gauges show that can change without an event.
function gist({ place, inReach, enemies }: View): string {
  const health = enemies.reduce((sum, enemy) => sum + enemy.health, 0);
  return `${place} ${typeof inReach === "object" ? inReach?.id : inReach} ${health}`;
}
