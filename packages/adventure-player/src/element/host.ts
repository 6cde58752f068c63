import fontUrl from "@fontsource/jersey-10/files/jersey-10-latin-400-normal.woff2";
import { type Signal, signal } from "@preact/signals";
import type { Language, Localized } from "@tartaria/core";
import { followLanguage, guardDoublePresses, Notices, writeAttribute } from "@tartaria/element-kit";
import { Attention } from "../input/attention.js";
import type { Device } from "../input/controls.js";
import { readKeyboardLayout } from "../input/key-names.js";
import { Mixer } from "../sound/mixer.js";
import { Preferences } from "../storage/settings.js";
import { settingsShelf } from "../storage/shelves.js";
import type { AdventureEventMap } from "./events.js";
import { takeSeat } from "./seats.js";

/** What one element has of its page and its player, whichever world it is showing. */
export class Host {
  readonly element: HTMLElement;
  readonly language = signal<Language>("en");
  /** The attributes of these names. */
  readonly demo = signal<string | null>(null);
  readonly exit = signal<string | null>(null);
  /** The device last used, which hints name the buttons of. */
  readonly device: Signal<Device>;
  readonly keyboardLayout = readKeyboardLayout();
  readonly attention: Attention;
  readonly notices: Notices;
  readonly preferences: Preferences;
  readonly mixer: Mixer;
  /** Stops the game, and shows an error in its place. */
  readonly fail: (error: unknown) => void;

  constructor(element: HTMLElement, until: AbortSignal, fail: (error: unknown) => void) {
    this.element = element;
    this.fail = fail;
    this.device = signal(matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
    this.attention = new Attention(element, until);
    this.notices = new Notices((notice) => this.tell("adventure-notice", notice));
    until.addEventListener("abort", () => this.notices.clear());
    const shelf = settingsShelf(takeSeat("settings", until), () => this.notices.warnOfStorage());
    this.preferences = new Preferences(shelf);
    this.mixer = new Mixer(this.preferences.settings, until);
    const setLanguage = (language: Language): void => {
      this.language.value = language;
    };
    followLanguage(element, setLanguage, until);
    guardDoublePresses(element, until);
    addFont(element.ownerDocument.fonts, until);
    this.readAttributes();
  }

  /** A text in the player's language. A component that calls it follows the language. */
  readonly say = (text: Localized): string => text[this.language.value];

  /** Sends the page an event. Returns false if the page cancelled it. */
  tell<Type extends keyof AdventureEventMap>(
    type: Type,
    detail: AdventureEventMap[Type]["detail"],
  ): boolean {
    const cancelable = type === "adventure-notice";
    return this.element.dispatchEvent(
      new CustomEvent(type, { detail, cancelable, bubbles: true, composed: true }),
    );
  }

  readAttributes(): void {
    this.demo.value = this.element.getAttribute("demo") || null;
    this.exit.value = this.element.getAttribute("exit") || null;
  }

  /** Starts the bot's game of a seed, or leaves it, because the player has asked to. */
  watchBot(seed: string | null): void {
    writeAttribute(this.element, "demo", seed);
    this.tell("adventure-demo", { seed });
  }
}

// Browsers ignore `@font-face` in a shadow root. The name is one that no page will be using.
function addFont(fonts: FontFaceSet, until: AbortSignal): void {
  const font = new FontFace("Tartaria Jersey 10", `url("${fontUrl}")`, { display: "swap" });
  fonts.add(font);
  until.addEventListener("abort", () => fonts.delete(font));
}
