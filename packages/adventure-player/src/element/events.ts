import type { Event, Finding, Journey, World } from "@tartaria/adventure";
import type { Localized, Problem } from "@tartaria/core";
import type { Slot } from "../storage/slots.js";

/** A world that is ready to play. */
export interface LoadDetail {
  /** The world. */
  readonly world: World;
  /** Its images that could not be used, in whose place the built-in art is drawn. */
  readonly findings: readonly Finding[];
}

/** Something that has happened in a game. */
export interface EventDetail {
  /** What happened. */
  readonly event: Event;
  /** The game, which is only to be read. */
  readonly game: Journey;
}

/** A game that has been saved. */
export interface SaveDetail {
  /** Where it was saved. */
  readonly slot: Slot;
  /** The text of its save file. */
  readonly save: string;
  /** Whether the browser stored it. If not, it lasts only until the page is closed or reloaded. */
  readonly stored: boolean;
}

/** A game whose story has ended. The player may go on exploring. */
export interface EndingDetail {
  /** The game, which is only to be read. */
  readonly game: Journey;
  /** What the player achieved, as text in the element's language. */
  readonly journal: string;
}

/** A short message for the player. */
export interface NoticeDetail {
  /** The message. */
  readonly text: Localized;
  /** Whether it tells of a problem, and so should stay until it is closed. */
  readonly problem: boolean;
  /** The faults that the message lists, if it is about a world's files. */
  readonly problems?: readonly Problem[];
  /** Takes back what the message tells of, if that can be done. */
  readonly undo?: () => void;
}

/** What the element tells its page. Every event bubbles, and the bot's game sends none of its own. */
export interface AdventureEventMap {
  /** A world has been loaded, or reloaded. */
  "adventure-load": CustomEvent<LoadDetail>;
  /** A world could not be loaded or played. The element shows why. */
  "adventure-error": CustomEvent<{ readonly error: unknown }>;
  /** Each event of the player's game. */
  "adventure-event": CustomEvent<EventDetail>;
  /** The game has saved itself, or the player has saved or imported one. */
  "adventure-save": CustomEvent<SaveDetail>;
  /** The player has reached the ending. */
  "adventure-ending": CustomEvent<EndingDetail>;
  /** The player has left a game for the title. */
  "adventure-quit": CustomEvent<null>;
  /** The player has started the bot's game of a seed, or has left it, and `demo` has changed. */
  "adventure-demo": CustomEvent<{ readonly seed: string | null }>;
  /** The player has pressed the title's button that `exit` names. */
  "adventure-exit": CustomEvent<null>;
  /** The element is about to show a message. Cancel the event to show it in your own way. */
  "adventure-notice": CustomEvent<NoticeDetail>;
}

/** A listener for each event, as the props of React or Preact name them. */
export type AdventureListeners = {
  readonly [Type in keyof AdventureEventMap as `on${Type}`]?: (
    event: AdventureEventMap[Type],
  ) => void;
};
