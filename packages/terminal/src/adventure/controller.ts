import {
  createNarrator,
  createPathfinder,
  createTranslator,
  DIFFICULTIES,
  type Event,
  type Input,
  type Journey,
  type Passage,
  type Point,
  TICKS_PER_SECOND,
  type View,
  viewOverworld,
} from "@tartaria/adventure";
import {
  ADVICE,
  adviceFor,
  announceQuest,
  type Bookmarks,
  difficultyOf,
  explainRefusal,
  HasteGuard,
  headingAlong,
} from "@tartaria/adventure/front-end";
import { isTartariaError, type Language } from "@tartaria/core";
import { gamePanel, type Page, type Panel, pagePanel, type Words } from "./panels.js";

const CONTROLS = {
  en: {
    move: "the arrow keys (X stops)",
    shoot: "Space (once to draw, again to let go)",
    use: "E",
    journal: "on J",
  },
  es: {
    move: "las flechas (X para)",
    shoot: "Espacio (una vez tensa, otra suelta)",
    use: "E",
    journal: "en la J",
  },
};
const DIRECTIONS = new Map(
  Object.entries({
    "up w 8": [0, -1],
    "down s 2": [0, 1],
    "left a 4": [-1, 0],
    "right d 6": [1, 0],
    7: [-1, -1],
    9: [1, -1],
    1: [-1, 1],
    3: [1, 1],
  }).flatMap(([keys, [x = 0, y = 0]]) => keys.split(" ").map((key) => [key, { x, y }])),
);
const PAGES = new Map<string, Page | Chart>([
  ["j", "journal"],
  ["i", "bag"],
  ["k", "skills"],
  ["m", "map"],
  ["o", "difficulty"],
  ["l", "legend"],
  ["h", "help"],
  ["?", "help"],
]);
const STILL = { x: 0, y: 0 };
const CONFIRM = ["return", "enter", "e"];
const MESSAGE_TICKS = 4 * TICKS_PER_SECOND;
const AUTOSAVE_TICKS = 60 * TICKS_PER_SECOND;
const TOO_QUICK = {
  en: "Choose with ↑ ↓, or wait a moment.",
  es: "Elige con ↑ ↓, o espera un momento.",
};
/** These are on the screen in other ways. */
const UNTOLD: readonly Event["type"][] = [
  "said",
  "answered",
  "arrived",
  "enemy-died",
  "quest-advanced",
];

/** The pages that are maps: of where the hero is, and of the overworld. */
type Chart = "map" | "world";

/** Turns keys into inputs, and keeps what the screen shows besides the game. */
export class Controller {
  readonly game: Journey;
  readonly words: Words;
  /** The player's page that is open. The game waits meanwhile. */
  page: Page | Chart | undefined;
  cursor = 0;
  /** What the player's last key brought about in a panel, or why it did nothing. */
  remark: string | undefined;
  /** What is saved beside the game, such as the quest that the compass follows. */
  bookmarks: Bookmarks;
  /** The latest news, oldest first, each with the ticks that it has left. */
  messages: { readonly text: string; left: number }[] = [];
  leaving = false;
  private readonly tell: (event: Event) => Passage;
  private readonly save: () => void;
  private readonly findWay: (goal: Point) => Point[];
  private readonly haste = new HasteGuard();
  private direction = STILL;
  private bow: "slack" | "drawing" | "releasing" = "slack";

  constructor(game: Journey, language: Language, save: () => void, bookmarks: Bookmarks = {}) {
    this.bookmarks = bookmarks;
    this.game = game;
    this.save = save;
    this.findWay = createPathfinder(game);
    this.words = {
      text: createTranslator(language, game.world, CONTROLS[language]),
      say: (text) => text[language],
    };
    this.tell = createNarrator(language, game.world, CONTROLS[language]);
  }

  /** The box that is over the map, if one is. */
  panel(view: View): Panel | undefined {
    if (this.page === "map" || this.page === "world") return undefined;
    return this.page
      ? pagePanel(this.page, this.game, view, this.words)
      : gamePanel(this.game, view, this.words);
  }

  /** Where to head next for a goal: a few steps along the way to it. */
  headingFor(goal: Point): Point {
    return headingAlong(this.game.state.hero, this.findWay(goal)) ?? goal;
  }

  /** Takes a key, by its name in lower case. A terminal sends no key-up, so any key ends a walk. */
  press(key: string): void {
    const { talk, shop } = this.game.state;
    const page = PAGES.get(key);
    this.direction = STILL;
    this.remark = undefined;
    if (CONFIRM.includes(key)) return this.confirm();
    this.haste.relax();
    if (key === "q") this.leaving = true;
    else if (key === "g") this.saveNow(true);
    else if (page === "map") this.open(this.nextChart());
    else if (page) this.open(page === this.page ? undefined : page);
    else if (this.page || talk || shop) this.steer(key);
    else if (key === "space") this.bow = this.bow === "slack" ? "drawing" : "releasing";
    else if (key === "escape") this.open("help");
    else this.direction = DIRECTIONS.get(key) ?? STILL;
  }

  /** A sixtieth of a second passes. */
  tick(): void {
    const { state } = this.game;
    this.haste.tick();
    if (this.page) return;
    // Even two presses at once must draw for a tick, or there would be nothing to let go.
    if (this.bow === "releasing" && state.hero.draw > 0) this.bow = "slack";
    this.give({ type: "move", ...this.direction, draw: this.bow !== "slack" });
    if (!state.talk) this.messages = this.messages.filter((message) => --message.left > 0);
    if (state.tick % AUTOSAVE_TICKS === 0) this.saveNow(false);
  }

  /** What the map's key opens next. Indoors, the overworld comes after the hero's own map. */
  nextChart(): Chart | undefined {
    if (this.page === "map") return viewOverworld(this.game) ? "world" : undefined;
    return this.page === "world" ? undefined : "map";
  }

  private open(page: Page | Chart | undefined): void {
    this.page = page;
    this.cursor = page === "difficulty" ? DIFFICULTIES.indexOf(difficultyOf(this.game)) : 0;
  }

  private steer(key: string): void {
    const { entries = [] } = this.panel(this.game.view()) ?? {};
    const step = /^\d$/.test(key) ? 0 : (DIRECTIONS.get(key)?.y ?? 0);
    if (/^[1-9]$/.test(key) && Number(key) <= entries.length) this.cursor = Number(key) - 1;
    if (step !== 0 && entries.length > 0)
      this.cursor = (this.cursor + step + entries.length) % entries.length;
    if (key !== "escape") return;
    if (this.page) this.open(undefined);
    else this.give({ type: "leave" });
  }

  private confirm(): void {
    const { game, words } = this;
    const isDeliberate = this.haste.press();
    const { entries = [] } = this.panel(game.view()) ?? {};
    const { input, quest } = entries[Math.min(this.cursor, entries.length - 1)] ?? {};
    if (quest) this.follow(quest);
    if (!input) return this.page ? this.open(undefined) : this.give({ type: "interact" });
    if ("id" in input && !game.allows(input))
      this.remark = words.say(explainRefusal(game, input, words.text));
    else if (isDeliberate) this.give(input);
    else this.remark = words.say(TOO_QUICK);
  }

  private follow(quest: string): void {
    this.bookmarks = { ...this.bookmarks, quest };
  }

  private give(input: Input): void {
    const { state } = this.game;
    if (input.type !== "move" && !this.game.allows(input)) return;
    const { map, talk, shop } = state;
    const { falls } = state.tally;
    const events = this.game.apply(input);
    for (const event of events) if (event.type === "quest-started") this.follow(event.id);
    // One tick's news is one message, so that no part of a reward pushes another off the screen.
    const news = events.flatMap((event) => this.headline(event) ?? []);
    if (news.length > 0) this.announce(news.join(" "));
    for (const event of events) this.advise(event);
    if (input.type === "difficulty") this.open(undefined);
    if (state.talk !== talk || state.shop !== shop) this.cursor = 0;
    if (state.talk || state.shop) this.bow = "slack";
    if (state.talk || state.map !== map || state.tally.falls !== falls) this.direction = STILL;
  }

  private advise(event: Event): void {
    const topic = adviceFor(event, this.game);
    const words = topic && this.words.say(ADVICE[topic]);
    if (words && !this.messages.some(({ text }) => text === words)) this.announce(words);
  }

  private headline(event: Event): string | undefined {
    const { say, text } = this.words;
    if (event.type === "quest-started") return `${say(announceQuest(event.id, text))}.`;
    return UNTOLD.includes(event.type) ? undefined : this.tell(event).lines[0];
  }

  private saveNow(asked: boolean): void {
    try {
      this.save();
      if (asked) this.announce(this.words.say({ en: "Saved.", es: "Partida guardada." }));
    } catch (error) {
      if (!isTartariaError(error)) throw error;
      this.announce(this.words.say(error.summary));
    }
  }

  private announce(text: string): void {
    this.messages = [...this.messages.slice(-4), { text, left: MESSAGE_TICKS }];
  }
}
