import {
  createNarrator,
  createPathfinder,
  createTranslator,
  type Event,
  type Input,
  type Journey,
  type Passage,
  type Point,
  TICKS_PER_SECOND,
  type View,
} from "@tartaria/adventure";
import { allows, headingAlong } from "@tartaria/app-kit/adventure";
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
const PAGES = new Map<string, Page | "map">([
  ["j", "journal"],
  ["i", "bag"],
  ["k", "skills"],
  ["m", "map"],
  ["h", "help"],
  ["?", "help"],
]);
const STILL = { x: 0, y: 0 };
const CONFIRM = ["return", "enter", "e"];
const MESSAGE_TICKS = 4 * TICKS_PER_SECOND;
const AUTOSAVE_TICKS = 60 * TICKS_PER_SECOND;
/** These are on the screen in other ways. */
const UNTOLD: readonly Event["type"][] = [
  "said",
  "answered",
  "arrived",
  "enemy-died",
  "quest-advanced",
];

/** Turns keys into inputs, and keeps what the screen shows besides the game. */
export class Controller {
  readonly game: Journey;
  readonly words: Words;
  /** The player's page that is open. The game waits meanwhile. */
  page: Page | "map" | undefined;
  cursor = 0;
  /** The quest that the compass follows. */
  followed: string | undefined;
  /** The latest news, oldest first, each with the ticks that it has left. */
  messages: { readonly text: string; left: number }[] = [];
  leaving = false;
  private readonly tell: (event: Event) => Passage;
  private readonly save: () => void;
  private readonly findWay: (goal: Point) => Point[];
  private direction = STILL;
  private bow: "slack" | "drawing" | "releasing" = "slack";

  constructor(game: Journey, language: Language, save: () => void) {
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
    if (this.page === "map") return undefined;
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
    if (key === "q") this.leaving = true;
    else if (key === "g") this.saveNow(true);
    else if (page) this.open(page === this.page ? undefined : page);
    else if (this.page || talk || shop) this.pressInPanel(key);
    else if (CONFIRM.includes(key)) this.give({ type: "interact" });
    else if (key === "space") this.bow = this.bow === "slack" ? "drawing" : "releasing";
    else if (key === "escape") this.open("help");
    else this.direction = DIRECTIONS.get(key) ?? STILL;
  }

  /** A sixtieth of a second passes. */
  tick(): void {
    const { state } = this.game;
    if (this.page) return;
    // Even two presses at once must draw for a tick, or there would be nothing to let go.
    if (this.bow === "releasing" && state.hero.draw > 0) this.bow = "slack";
    this.give({ type: "move", ...this.direction, draw: this.bow !== "slack" });
    if (!state.talk) this.messages = this.messages.filter((message) => --message.left > 0);
    if (state.tick % AUTOSAVE_TICKS === 0) this.saveNow(false);
  }

  private open(page: Page | "map" | undefined): void {
    this.page = page;
    this.cursor = 0;
  }

  private pressInPanel(key: string): void {
    const { entries = [] } = this.panel(this.game.view()) ?? {};
    const step = /^\d$/.test(key) ? 0 : (DIRECTIONS.get(key)?.y ?? 0);
    if (/^[1-9]$/.test(key) && Number(key) <= entries.length) this.cursor = Number(key) - 1;
    if (step !== 0 && entries.length > 0)
      this.cursor = (this.cursor + step + entries.length) % entries.length;
    if (key === "escape") return this.page ? this.open(undefined) : this.give({ type: "leave" });
    if (!CONFIRM.includes(key)) return;

    const { input, quest } = entries[Math.min(this.cursor, entries.length - 1)] ?? {};
    if (quest) this.followed = quest;
    if (input) this.give(input);
    else if (this.page) this.open(undefined);
    else this.give({ type: "interact" });
  }

  private give(input: Input): void {
    const { state } = this.game;
    if (input.type !== "move" && !allows(this.game, input)) return;
    const { map, talk, shop } = state;
    const { falls } = state.tally;
    for (const event of this.game.apply(input)) {
      if (event.type === "quest-started") this.followed = event.id;
      const text = UNTOLD.includes(event.type) ? undefined : this.tell(event).lines[0];
      if (text)
        this.announce(event.type === "quest-started" ? (text.split(". ")[0] ?? text) : text);
    }
    if (state.talk !== talk || state.shop !== shop) this.cursor = 0;
    if (state.talk || state.shop) this.bow = "slack";
    if (state.talk || state.map !== map || state.tally.falls !== falls) this.direction = STILL;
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
