import type { Turn } from "@tartaria/core";
import {
  type Event,
  type Match,
  type Outcome,
  type RulesInput,
  replay,
  type Snapshot,
  start,
  type TableEvent,
} from "@tartaria/domino";
import type { Advice } from "@tartaria/domino/bots";
import { domino } from "@tartaria/domino/game";
import {
  BaseElement,
  emit,
  Frame,
  isOn,
  reflectAttributes,
  Shadow,
  takeEarlyProperties,
  writeAttribute,
} from "@tartaria/element-kit";
import { LocalMatch } from "@tartaria/session";
import type { JSX } from "preact";
import css from "../styles/game-element.css?inline";
import { startBotsThread } from "./bots-thread.js";
import { Game } from "./game.js";
import { Failure } from "./reports.js";
import { MATCH_ATTRIBUTES, newSeed, PLAY_ATTRIBUTES, readSettings, readSetup } from "./settings.js";

/** What a `domino-event` event tells. */
export interface EventDetail {
  /** What has just been shown. It holds no secret of another seat, unless the match is only watched. */
  readonly event: TableEvent;
}

/** What a `domino-end` event tells. */
export interface EndDetail {
  /** Who won, and the score. */
  readonly outcome: Outcome;
  /** The whole match, for the engine's `replay`. */
  readonly replay: Snapshot;
}

/** What a `domino-error` event tells. */
export interface ErrorDetail {
  /** Why the game cannot go on. For a bad attribute it is a `TartariaError`. */
  readonly error: Error;
}

const Base: typeof HTMLElement = BaseElement;
const TEXTS = [...MATCH_ATTRIBUTES, ...PLAY_ATTRIBUTES];
const FLAGS = ["watch", "fullpage"];

/**
 * `<tartaria-domino>`: a whole match against bots. It tells the page with `domino-event`, `domino-end`
 * and `domino-error`. Each property sets the attribute of its name. `watch` and `fullpage` read as
 * true or false, and the others as the attribute's text, or null.
 */
export class DominoElement extends Base {
  /** @internal */
  static readonly observedAttributes = [...TEXTS, ...FLAGS];

  static {
    reflectAttributes(DominoElement.prototype, {
      texts: TEXTS.filter((name) => name !== "aids"),
      flags: FLAGS,
    });
  }

  /** A preset's name, or what a rules file holds, as an object or as JSON. */
  declare rules: string | RulesInput | null;
  /** How many players there are, or their names. */
  declare players: number | string | readonly string[] | null;
  /** The same seed deals the same tiles. */
  declare seed: string | number | null;
  /** How many hands to play. */
  declare hands: number | string | null;
  /** The score to play to. */
  declare target: number | string | null;
  /** The name of a bot, or one for each bot's seat. */
  declare bots: string | readonly string[] | null;
  /** How long a move stays before the next, in milliseconds. */
  declare pace: number | string | null;
  /** Whether bots have every seat, with all tiles face up. */
  declare watch: boolean;
  /** Whether the game is what the page is for. It is then as tall as the window, and has the keys without a click. */
  declare fullpage: boolean;

  /** `off` or false, to give no hints and not to show what is known of the hidden tiles. */
  get aids(): string | boolean | null {
    return this.getAttribute("aids");
  }

  set aids(aids: string | boolean | null | undefined) {
    writeAttribute(this, "aids", aids === false ? "off" : aids);
  }

  readonly #shadow = new Shadow(this, css, () => <Frame>{this.#draw()}</Frame>);
  /** The match, which outlasts each run of it, and how many of its events have been told. */
  #played: { readonly match: Match; readonly events: readonly Event[] } | undefined;
  #told = 0;
  #local: LocalMatch<Match> | undefined;
  /** Stops all that plays the match: its worker, its timers and its questions. */
  #running: AbortController | undefined;
  #isEndTold = false;
  #advise: ((turn: Turn<Match>) => Promise<Advice>) | undefined;
  #failure: Error | undefined;

  /** The match so far, secrets and all, for {@link DominoElement.resume}. None until it has begun. */
  get snapshot(): Snapshot | undefined {
    return this.#played?.match.snapshot();
  }

  /** Starts again, with the match that the attributes ask for. */
  restart(): void {
    this.#played = undefined;
    this.#playOn();
  }

  /**
   * Goes on from a snapshot, with the rules and players that it holds. Throws as the engine's
   * `replay` does, and the match in play then goes on.
   */
  resume(snapshot: unknown): void {
    const { game, events } = replay(snapshot);
    this.#begin(game, events);
    this.#playOn();
  }

  /** @internal */
  connectedCallback(): void {
    takeEarlyProperties(this, DominoElement.observedAttributes);
    this.#shadow.connect();
    this.#playOn();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#running?.abort();
    this.#shadow.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (FLAGS.includes(name) ? isOn(before) === isOn(now) : before === now) return;
    if (name === "watch" || MATCH_ATTRIBUTES.includes(name)) this.restart();
    else this.#playOn();
  }

  #begin(match: Match, events: readonly Event[] = []): { readonly match: Match } {
    this.#played = { match, events };
    this.#told = events.length;
    this.#isEndTold = match.over;
    return this.#played;
  }

  #playOn(): void {
    this.#running?.abort();
    if (!this.isConnected) return;
    const running = new AbortController();
    this.#running = running;
    this.#run(running.signal)
      .catch((error: Error) => {
        if (running.signal.aborted) return;
        this.#failure = error;
        this.#shadow.update();
        emit(this, "domino-error", { error } satisfies ErrorDetail);
      })
      .finally(() => running.abort());
  }

  async #run(signal: AbortSignal): Promise<void> {
    // The page may yet set more attributes, or begin to listen.
    await untilParsed(this.ownerDocument, signal);
    signal.throwIfAborted();
    const played = this.#played ?? this.#begin(start(readSetup(this)));
    const { match } = played;
    const { kinds, speed, aids } = readSettings(this, match.setup.players.length);
    const thread = startBotsThread(signal);
    const local = new LocalMatch(
      domino,
      { ...played, kinds },
      {
        shown: this.#told,
        speed,
        askBot: (asked) => thread.call((jobs) => jobs.answerBotTurn(asked)),
      },
    );
    const tell = (event: TableEvent): void => {
      this.#told++;
      emit(this, "domino-event", { event } satisfies EventDetail);
    };
    await new Promise((resolve, fail) => {
      // Hints come from the bots' worker, so without them the match cannot go on either.
      const advise = ({ view, legal }: Turn<Match>): Promise<Advice> =>
        new Promise((give) => thread.call((jobs) => jobs.advise(view, legal)).then(give, fail));
      this.#played = this.#local = local;
      this.#advise = aids ? advise : undefined;
      this.#failure = undefined;
      this.#shadow.update();
      local.run(tell, signal).then(resolve, fail);
    });
    signal.throwIfAborted();
    if (this.#isEndTold) return;
    this.#isEndTold = true;
    emit(this, "domino-end", {
      outcome: match.outcome,
      replay: match.snapshot(),
    } satisfies EndDetail);
  }

  #draw(): JSX.Element | undefined {
    if (this.#failure) return <Failure error={this.#failure} />;
    const local = this.#local;
    if (!local) return undefined;
    const playAgain = (): void => {
      this.#begin(start({ ...local.match.setup, seed: newSeed() }));
      this.#playOn();
    };
    return <Game local={local} advise={this.#advise} onPlayAgain={playAgain} />;
  }
}

function untilParsed(page: Document, signal: AbortSignal): Promise<unknown> {
  if (page.readyState !== "loading") return Promise.resolve();
  return new Promise((resolve) => page.addEventListener("DOMContentLoaded", resolve, { signal }));
}
