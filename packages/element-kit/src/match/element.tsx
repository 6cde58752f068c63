// Importing this has a component drawn again when a signal that it has read changes.
import "@preact/signals";
import {
  type EventOf,
  type GameDefinition,
  isTartariaError,
  type SeatEventOf,
  type SeatedMatch,
} from "@tartaria/core";
import { LocalMatch } from "@tartaria/session";
import type { answerBotTurns } from "@tartaria/session/bots";
import type { JSX } from "preact";
import { isOn, reflectAttributes, takeEarlyProperties } from "../attributes.js";
import { emit } from "../elements.js";
import { Frame } from "../shadow/frame.js";
import { BaseElement, Shadow } from "../shadow/shadow.js";
import { useWords } from "../shadow/words.js";
import type { Thread } from "../thread.js";
import { startBotsThread } from "./bots-thread.js";
import { readBasics, readKinds, readSpeed } from "./settings.js";

/** What a game is drawn from. */
export interface Stage<Match extends SeatedMatch, Jobs> {
  readonly local: LocalMatch<Match>;
  /** Does some work in the bots' worker. If that fails the match cannot go on either, so the element says why. */
  readonly work: Thread<Jobs>["call"];
  /** Plays another match in this one's place. */
  readonly begin: (match: Match) => void;
}

/** What a game brings to its element. Whatever reads an attribute may throw, and the element shows why. */
interface Staging<Match extends SeatedMatch, Jobs> {
  readonly game: GameDefinition<Match>;
  readonly css: string;
  /** The whole script of a worker that offers the jobs. */
  readonly worker: string;
  /** Its own attributes that make a match what it is. A change to one starts another. */
  readonly matchAttributes: readonly string[];
  /** Those that may change while a match goes on. */
  readonly playAttributes?: readonly string[];
  /** The match that an element asks for, with the seed and the rules that have been read from it. */
  start(element: Element, basics: ReturnType<typeof readBasics>): Match;
  /** Is called whenever a match begins or goes on. */
  draw(stage: Stage<Match, Jobs>, element: Element): JSX.Element;
}

interface BotJobs<Match extends SeatedMatch> {
  readonly answerBotTurn: ReturnType<typeof answerBotTurns<Match>>;
}

const FLAGS = ["watch", "fullpage"];

/** The class of an element that plays a game against bots. It tells the page with `GAME-event`, `GAME-end` and `GAME-error`. */
export function matchElement<Members, Match extends SeatedMatch, Jobs extends BotJobs<Match>>(
  staging: Staging<Match, Jobs>,
): new () => HTMLElement & Members {
  const { game, matchAttributes, playAttributes = [] } = staging;
  const restarting = ["rules", "seed", ...matchAttributes];
  const texts = [...restarting, "bots", "pace", ...playAttributes];
  class Playing extends BaseElement {
    static readonly observedAttributes = [...texts, ...FLAGS];

    static {
      reflectAttributes(Playing.prototype, { texts, flags: FLAGS });
    }

    #content: JSX.Element | undefined;
    readonly #shadow = new Shadow(this, staging.css, () => <Frame>{this.#content}</Frame>);
    /** The match, which outlasts each run of it, and how many of its events have been told. */
    #played: { readonly match: Match; readonly events: readonly EventOf<Match>[] } | undefined;
    #told = 0;
    /** Stops all that plays the match: its worker, its timers and its questions. */
    #running: AbortController | undefined;
    #isEndTold = false;

    get snapshot(): unknown {
      return this.#played?.match.snapshot();
    }

    restart(): void {
      this.#played = undefined;
      this.#playOn();
    }

    resume(snapshot: unknown): void {
      const { game: match, events } = game.replay(snapshot);
      this.#begin(match, events);
      this.#playOn();
    }

    connectedCallback(): void {
      takeEarlyProperties(this, Playing.observedAttributes);
      this.#shadow.connect();
      this.#playOn();
    }

    disconnectedCallback(): void {
      this.#running?.abort();
      this.#shadow.disconnect();
    }

    attributeChangedCallback(name: string, before: string | null, now: string | null): void {
      if (FLAGS.includes(name) ? isOn(before) === isOn(now) : before === now) return;
      if (name === "watch" || restarting.includes(name)) this.restart();
      else this.#playOn();
    }

    #begin(match: Match, events: readonly EventOf<Match>[] = []): { readonly match: Match } {
      this.#played = { match, events };
      this.#told = events.length;
      this.#isEndTold = match.over;
      return this.#played;
    }

    #show(content: JSX.Element): void {
      this.#content = content;
      this.#shadow.update();
    }

    #playOn(): void {
      this.#running?.abort();
      if (!this.isConnected) return;
      const running = new AbortController();
      this.#running = running;
      const fail = (error: Error): void => {
        if (running.signal.aborted) return;
        running.abort();
        this.#show(<Failure name={this.localName} error={error} />);
        emit(this, `${game.name}-error`, { error });
      };
      this.#run(running.signal, fail).catch(fail);
    }

    async #run(signal: AbortSignal, fail: (error: Error) => void): Promise<void> {
      // The page may yet set more attributes, or begin to listen.
      await untilParsed(this.ownerDocument, signal);
      signal.throwIfAborted();
      const played = this.#played ?? this.#begin(staging.start(this, readBasics(this)));
      const { match } = played;
      const thread = startBotsThread<Jobs>(staging.worker, signal);
      const local = new LocalMatch(
        game,
        { ...played, kinds: readKinds(this, game, match.setup.players.length) },
        {
          shown: this.#told,
          speed: readSpeed(this),
          askBot: (asked) => thread.call((jobs) => (jobs as BotJobs<Match>).answerBotTurn(asked)),
        },
      );
      const stage: Stage<Match, Jobs> = {
        local,
        work: (job) => new Promise((give) => thread.call(job).then(give, fail)),
        begin: (another) => {
          this.#begin(another);
          this.#playOn();
        },
      };
      this.#show(staging.draw(stage, this));
      this.#played = local;
      const tell = (event: SeatEventOf<Match>): void => {
        this.#told++;
        emit(this, `${game.name}-event`, { event });
      };
      await local.run(tell, signal);
      signal.throwIfAborted();
      // It starts again if it is asked for a review.
      thread.stop();
      if (this.#isEndTold) return;
      this.#isEndTold = true;
      emit(this, `${game.name}-end`, { outcome: match.outcome, replay: match.snapshot() });
    }
  }
  return Playing as new () => HTMLElement as new () => HTMLElement & Members;
}

function Failure({ name, error }: { readonly name: string; readonly error: Error }): JSX.Element {
  const { language } = useWords();
  return (
    <p class="failure" role="alert">
      <b>{`<${name}>`}</b>
      {isTartariaError(error) ? error.describe(language) : error.message}
    </p>
  );
}

function untilParsed(page: Document, signal: AbortSignal): Promise<unknown> {
  if (page.readyState !== "loading") return Promise.resolve();
  return new Promise((resolve) => page.addEventListener("DOMContentLoaded", resolve, { signal }));
}
