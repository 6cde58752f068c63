import { signal } from "@preact/signals";
import { type Event, type Journey, makeJournal, TICKS_PER_SECOND } from "@tartaria/adventure";
import { recordJourney } from "@tartaria/app-kit/adventure";
import type { Localized } from "@tartaria/core";
import { language } from "../shell/language.js";
import { saveToLog } from "../shell/log.js";
import { warn } from "../shell/notices.js";
import { titleScene } from "./backdrop.js";
import { Demo } from "./demo.js";
import type { Renderer } from "./draw/renderer.js";
import type { Controls } from "./input/controls.js";
import { moodOf } from "./moods.js";
import { News } from "./news.js";
import { Play } from "./play.js";
import { isAutosaveTaken, keepPlaying, stopPlaying } from "./saves.js";
import { Mixer } from "./sound/mixer.js";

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

/** A game that was saved at this line has had its honours, but its player has not seen them. */
const LAST_LINE = "say.robert.rise";
const AUTOSAVE_TICKS = 10 * TICKS_PER_SECOND;
const WORTH_SAVING: readonly Event["type"][] = [
  "arrived",
  "item",
  "quest-advanced",
  "quest-done",
  "ending",
];

/** Decides what is on the screen, and moves it on. */
export class Director {
  /** Without one, the title shows. */
  readonly session = signal<Session | undefined>(undefined);
  readonly page = signal<Page | undefined>(undefined);
  readonly question = signal<Question | undefined>(undefined);
  /** Equipment that has just been gained, and is not yet worn. */
  readonly finds = signal<readonly string[]>([]);
  /** Whether the ending is still to be seen. */
  readonly ending = signal(false);
  readonly mixer = new Mixer();
  private readonly backdrop = titleScene();
  private renderer: Renderer | undefined;
  private savedAt = 0;
  private saveIsDue = false;
  private warned = false;

  /** The panel that has the player's attention, if the hero does not. */
  get panel(): "question" | "page" | "title" | "talk" | "shop" | "find" | "ending" | undefined {
    const view = this.session.value?.play.shown.value;
    if (this.question.value) return "question";
    if (this.page.value) return "page";
    if (!view) return "title";
    if (view.talk || view.shop) return view.talk ? "talk" : "shop";
    if (this.finds.value.length > 0) return "find";
    return this.ending.value ? "ending" : undefined;
  }

  /** Puts a game on the screen, for the player or for the bot. */
  begin(game: Journey, player: "person" | "bot" = "person"): void {
    if (player === "person") stopPlaying();
    this.show(game, player);
  }

  /** Comes back to this tab's game, paused, so that nothing strikes before the player is ready. */
  resume(game: Journey): void {
    this.show(game, "person");
    this.open("pause");
  }

  private show(game: Journey, player: "person" | "bot"): void {
    this.clear();
    const play = new Play(game, (event) => this.hear(event));
    this.session.value = {
      play,
      news: new News(),
      demo: player === "bot" ? new Demo(play) : undefined,
    };
    this.ending.value = game.view().talk?.text === LAST_LINE;
    this.savedAt = -1;
    this.warned = false;
    this.save();
  }

  /** Saves, and goes back to the title. */
  quit(): void {
    this.save();
    // A game that has no autosave stays with this tab, which is the only place that has it.
    if (!isAutosaveTaken()) stopPlaying();
    this.clear();
  }

  /** Opens a page of the menu, or closes the menu. */
  open(page: Page | undefined): void {
    this.page.value = page;
    this.save();
  }

  /** Does something, after asking if `risky`. */
  ask(risky: boolean, text: Localized, proceed: () => void): void {
    if (risky) this.question.value = { text, proceed };
    else proceed();
  }

  /** Autosaves the player's game, if it has moved on. */
  save(): void {
    const { play, demo } = this.session.value ?? {};
    this.saveIsDue = false;
    if (!play || demo || play.game.state.tick === this.savedAt) return;
    this.savedAt = play.game.state.tick;
    keepPlaying(play.game);
    if (this.warned || !isAutosaveTaken()) return;
    this.warned = true;
    warn({
      en: "Another tab has taken over the autosave. To keep this game, save it in a slot.",
      es: "Otra pestaña usa ahora el autoguardado. Para conservar esta partida, guárdala en una ranura.",
    });
  }

  /** Lets some ticks pass, and draws. */
  advance(ticks: number, controls: Controls, renderer: Renderer): void {
    const session = this.session.value;
    this.renderer = renderer;
    if (!session) {
      this.mixer.playTune("lullaby");
      return renderer.draw(this.backdrop(ticks), ticks);
    }
    const { play, news, demo } = session;
    for (let tick = 0; tick < ticks * (demo?.speed.value ?? 1); tick++) {
      const intent = controls.take();
      const { panel } = this;
      if (panel && panel !== "talk" && panel !== "shop") break;
      if (demo) demo.tick();
      else play.tick(intent);
      news.tick();
    }
    const subject = play.subject();
    const { talk } = subject.view;
    if (this.saveIsDue || play.game.state.tick > this.savedAt + AUTOSAVE_TICKS) this.save();
    if (talk && play.isTyping && !play.interlude.value && !this.page.value)
      this.mixer.murmur(talk.speaker);
    this.mixer.playTune(moodOf(play.game, subject.view).tune);
    renderer.draw(subject, ticks);
  }

  private clear(): void {
    this.session.value = undefined;
    this.page.value = undefined;
    this.finds.value = [];
    this.ending.value = false;
  }

  private hear(event: Event): void {
    if (!this.session.value) return;
    const { play, news, demo } = this.session.value;
    const { game } = play;
    news.hear(event, game);
    this.renderer?.show(event, game);
    if ((demo?.speed.value ?? 1) === 1) this.mixer.playEvent(event);
    if (event.type === "ending") this.ending.value = true;
    if (demo) return;
    this.saveIsDue ||= WORTH_SAVING.includes(event.type);
    if (event.type === "ending")
      void saveToLog(recordJourney(game, makeJournal(game, language.value), language.value));
    if (event.type !== "item" || event.amount < 0) return;
    const slot = game.world.content.items[event.id]?.slot;
    if (slot && game.state.worn[slot] !== event.id)
      this.finds.value = [...this.finds.value, event.id];
  }
}
