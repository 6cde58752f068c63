import { signal } from "@preact/signals";
import {
  type Difficulty,
  type Event,
  type Journey,
  makeJournal,
  start,
  TICKS_PER_SECOND,
  type World,
} from "@tartaria/adventure";
import {
  difficultyOf,
  formatSave,
  HasteGuard,
  parseSave,
  type SavedGame,
} from "@tartaria/adventure/front-end";
import { fieldsOf, type Localized, parseJson } from "@tartaria/core";
import { titleScene } from "./backdrop.js";
import { Demo } from "./demo.js";
import type { Renderer, Subject } from "./draw/renderer.js";
import type { Sheets } from "./draw/sheets.js";
import type { Host } from "./element/host.js";
import type { Action } from "./input/actions.js";
import type { Controls } from "./input/controls.js";
import { moodOf } from "./moods.js";
import { News } from "./news.js";
import { Play } from "./play.js";
import type { Saves } from "./storage/saves.js";
import type { Slot } from "./storage/slots.js";
import { createWords, type Words } from "./words.js";

/** A page of the menu. */
export type Page = "pause" | "journal" | "map" | "bag" | "skills" | "saves" | "settings";

/** A game on the screen, and the bot if it is the one playing. */
export interface Session {
  readonly play: Play;
  readonly news: News;
  readonly demo: Demo | undefined;
}

/** Something to be asked before it is done, since it loses a save. */
export interface Question {
  readonly text: Localized;
  readonly proceed: () => void;
}

/** The question before another game starts to save itself. */
export const REPLACES_AUTOSAVE: Localized = {
  en: "This will replace your autosave, and it is not in any slot.",
  es: "Esto sustituirá tu autoguardado, que no está en ninguna ranura.",
};

const AUTOSAVE_TICKS = 10 * TICKS_PER_SECOND;
const TOOK_AUTOSAVE: Localized = {
  en: "Another tab's game was in the autosave. It is now in Saves, as “Replaced game”.",
  es: "El autoguardado tenía la partida de otra pestaña. Ahora está en Partidas, como «Partida sustituida».",
};
const WORTH_SAVING: readonly Event["type"][] = [
  "arrived",
  "item",
  "quest-advanced",
  "quest-done",
  "ending",
];

/** Decides what is on the screen, and moves it on. */
export class Director {
  readonly host: Host;
  readonly world: World;
  readonly saves: Saves;
  readonly sheets: Sheets;
  readonly words: Words;
  /** Without one, the title shows. */
  readonly session = signal<Session | undefined>(undefined);
  readonly page = signal<Page | undefined>(undefined);
  readonly question = signal<Question | undefined>(undefined);
  /** Equipment that has been gained, and not yet asked about. */
  private readonly finds = signal<readonly string[]>([]);
  /** The difficulty that has been chosen at the title, for whichever game is played next. */
  private readonly nextDifficulty = signal<Difficulty | undefined>(undefined);
  /** Whether the ending is still to be seen. */
  readonly ending = signal(false);
  /** The action that the next key pressed will be given to. */
  readonly rebinding = signal<Action | undefined>(undefined);
  /** Whether the game stands still until the next press, with no menu to hide it. */
  isWaiting = false;
  readonly haste = new HasteGuard();
  private readonly backdrop: (ticks: number) => Subject;
  private renderer: Renderer | undefined;
  private lastSave = { tick: 0, bookmarks: "" };
  private saveIsDue = false;

  constructor(host: Host, saves: Saves, sheets: Sheets) {
    this.host = host;
    this.world = saves.world;
    this.saves = saves;
    this.sheets = sheets;
    this.words = createWords(this.world, host);
    this.backdrop = titleScene(this.world);
  }

  /** The panel that has the player's attention, if the hero does not. */
  get panel(): "question" | "page" | "title" | "talk" | "shop" | "find" | "ending" | undefined {
    const view = this.session.value?.play.shown.value;
    if (this.question.value) return "question";
    if (this.page.value) return "page";
    if (!view) return "title";
    if (view.talk || view.shop) return view.talk ? "talk" : "shop";
    if (this.find) return "find";
    return this.ending.value ? "ending" : undefined;
  }

  /** The pages that have a button during play. A world with no skills has no page for them. */
  get pages(): readonly ("journal" | "map" | "bag" | "skills")[] {
    const hasSkills = Object.keys(this.world.content.skills).length > 0;
    return hasSkills ? ["journal", "map", "bag", "skills"] : ["journal", "map", "bag"];
  }

  /** The new equipment to ask about next. What has since been sold or put on is passed over. */
  get find(): string | undefined {
    const game = this.session.value?.play.game;
    return game && this.finds.value.find((id) => game.allows({ type: "equip", id }));
  }

  /** How hard the game on the screen is. At the title, it is what was chosen there, or else the autosave's. */
  get difficulty(): Difficulty {
    const play = this.session.value?.play;
    // Reading the view has a panel follow the game.
    const game = play?.shown.value ? play.game : this.saves.read("auto")?.game;
    return this.nextDifficulty.value ?? (game ? difficultyOf(game) : "normal");
  }

  /** Changes the difficulty of the player's game, or at the title, of the next. */
  chooseDifficulty(id: Difficulty): void {
    const session = this.session.value;
    if (session) session.play.give({ type: "difficulty", id });
    else this.nextDifficulty.value = id;
    this.save();
  }

  /** The player's game as it would be saved now. The bot's is never saved. */
  get playing(): SavedGame | undefined {
    const { play, demo } = this.session.value ?? {};
    if (!play || demo) return undefined;
    const [quest, finds, ending] = [play.chosenQuest.value, this.finds.value, this.ending.value];
    return { game: play.game, bookmarks: { quest, finds, ending } };
  }

  /**
   * Goes on with a game of an earlier version of the world, or else comes back to this tab's game.
   * Either stands still, so that nothing strikes before the player is ready.
   */
  start(earlier: SavedGame | undefined): void {
    const { world } = this;
    if (earlier) {
      // Enemies are placed afresh, since they may have been moved or changed.
      const save = fieldsOf(parseJson(formatSave(earlier)));
      const afresh = { ...save, world: world.content.id, enemies: [], shots: [] };
      this.show(parseSave(JSON.stringify(afresh), world), "person");
      this.isWaiting = true;
      this.session.value?.play.showWholeLine();
      return;
    }
    const saved = this.saves.readPlaying();
    if (saved?.damage) this.host.notices.warn(saved.damage);
    if (!saved?.game) return;
    this.show(saved, "person");
    this.open("pause");
  }

  /** Puts a new or a loaded game on the screen, and in the autosave. */
  begin(saved: SavedGame): void {
    const id = this.nextDifficulty.value;
    this.saves.stopPlaying();
    this.show(saved, "person");
    if (id) this.session.value?.play.give({ type: "difficulty", id });
    this.saves.keepPlaying(saved);
    this.tellOfSave("auto");
  }

  /** Begins the game of a save file, paused, or tells what is wrong with the file. */
  async openSave(file: File): Promise<void> {
    const { notices } = this.host;
    const saved = await this.saves.readFile(file);
    if (!saved.game) return notices.warn(saved.damage);
    this.save();
    this.ask(this.saves.isAutosaveAlone(), REPLACES_AUTOSAVE, () => {
      this.begin(saved);
      this.open("pause");
      notices.notify({ en: `${file.name} is loaded.`, es: `Se ha cargado ${file.name}.` });
    });
  }

  /** Has the bot play the game of a seed. */
  demonstrate(seed: string): void {
    this.save();
    this.show({ game: start({ seed, world: this.world }), bookmarks: {} }, "bot");
  }

  private show({ game, bookmarks }: SavedGame, player: "person" | "bot"): void {
    this.clear();
    const play = new Play(game, this.words.text, (event) => this.hear(event));
    play.chosenQuest.value = bookmarks.quest;
    this.finds.value = bookmarks.finds ?? [];
    this.ending.value = bookmarks.ending || isAtEndingLine(game);
    this.session.value = {
      play,
      news: new News(),
      demo: player === "bot" ? new Demo(play) : undefined,
    };
    this.lastSave = { tick: game.state.tick, bookmarks: JSON.stringify(this.playing?.bookmarks) };
  }

  /** Saves, and goes back to the title. */
  quit(): void {
    this.save();
    const { playing } = this;
    // Other tabs may have pushed a game that was left paused out of every slot.
    if (playing && !this.saves.isKept(playing.game)) this.autosave(playing);
    this.saves.stopPlaying();
    this.clear();
    if (playing) this.host.tell("adventure-quit", null);
  }

  /** The player has answered about the piece of equipment on the screen. */
  dismissFind(): void {
    const { find } = this;
    this.finds.value = this.finds.value.filter((id) => id !== find);
  }

  /** Opens a page of the menu, or closes the menu. */
  open(page: Page | undefined): void {
    this.page.value = page;
    this.save();
  }

  /** Saves, and pauses if the hero could come to harm, since the player has looked away. */
  pause(): void {
    this.save();
    if (!this.panel && !this.isWaiting && !this.session.value?.demo) this.open("pause");
  }

  /** Does something, after asking if `risky`. */
  ask(risky: boolean, text: Localized, proceed: () => void): void {
    if (risky) this.question.value = { text, proceed };
    else proceed();
  }

  /** Autosaves the player's game, if it has moved on. So a tab that sits idle replaces nothing. */
  save(): void {
    const { playing, lastSave } = this;
    this.saveIsDue = false;
    if (!playing) return;
    const now = { tick: playing.game.state.tick, bookmarks: JSON.stringify(playing.bookmarks) };
    if (now.tick === lastSave.tick && now.bookmarks === lastSave.bookmarks) return;
    this.lastSave = now;
    this.autosave(playing);
  }

  /** Tells the page what has just been put in a slot. */
  tellOfSave(slot: Slot): void {
    const [save, stored] = [this.saves.textOf(slot) ?? "", !this.saves.isUnstored(slot)];
    this.host.tell("adventure-save", { slot, save, stored });
  }

  private autosave(playing: SavedGame): void {
    if (this.saves.keepPlaying(playing)) this.host.notices.notify(TOOK_AUTOSAVE);
    this.tellOfSave("auto");
  }

  /** Lets some ticks pass, and draws. */
  advance(ticks: number, controls: Controls, renderer: Renderer): void {
    const session = this.session.value;
    const { mixer, preferences } = this.host;
    this.renderer = renderer;
    this.haste.tick(ticks);
    if (!session) {
      mixer.playTune("lullaby");
      return renderer.draw(this.backdrop(ticks), ticks);
    }
    const { play, news, demo } = session;
    for (let tick = 0; tick < ticks * (demo?.speed.value ?? 1); tick++) {
      const intent = controls.take();
      const { panel } = this;
      if (this.isWaiting || (panel && panel !== "talk" && panel !== "shop")) break;
      if (demo) demo.tick();
      else play.tick(intent);
      news.tick(play.game);
    }
    const subject = play.subject(preferences.settings.value.guide);
    const { talk } = subject.view;
    if (this.saveIsDue || play.game.state.tick > this.lastSave.tick + AUTOSAVE_TICKS) this.save();
    if (talk && play.isTyping && !play.interlude.value && !this.page.value)
      mixer.murmur(talk.speaker);
    mixer.playTune(moodOf(play.game, subject.view).tune);
    renderer.draw(subject, ticks);
  }

  private clear(): void {
    this.session.value = undefined;
    this.page.value = undefined;
    this.finds.value = [];
    this.ending.value = false;
    this.nextDifficulty.value = undefined;
    this.isWaiting = false;
  }

  private hear(event: Event): void {
    if (!this.session.value) return;
    const { play, news, demo } = this.session.value;
    const { game } = play;
    news.hear(event, game);
    this.renderer?.show(event, game);
    if ((demo?.speed.value ?? 1) === 1) this.host.mixer.playEvent(event, game.world);
    if (event.type === "ending") this.ending.value = true;
    if (demo) return;
    this.saveIsDue ||= WORTH_SAVING.includes(event.type);
    this.host.tell("adventure-event", { event, game });
    if (event.type === "ending") {
      const journal = makeJournal(game, this.host.language.value);
      this.host.tell("adventure-ending", { game, journal });
    }
    if (event.type !== "item" && event.type !== "equipped") return;
    const slot = game.world.content.items[event.id]?.slot;
    const isNew = slot && event.amount > 0 && game.state.worn[slot] !== event.id;
    const others = this.finds.value.filter((id) => id !== event.id);
    this.finds.value = isNew ? [...others, event.id] : others;
  }
}

// A save from before bookmarks, made at the line that ends the story, has yet to show the ending.
function isAtEndingLine({ world, state: { talk } }: Journey): boolean {
  const line = talk && world.content.dialogues[talk.dialogue]?.lines[talk.line];
  return (line?.effects ?? []).some((effect) => "cue" in effect && effect.cue === "ending");
}
