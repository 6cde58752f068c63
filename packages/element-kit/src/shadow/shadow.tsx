import type { Language } from "@tartaria/core";
import { type ComponentChildren, render } from "preact";
import { guardDoublePresses } from "../double-press.js";
import { adoptStyles, followLanguage, shadowOf } from "../elements.js";
import { Attention, AttentionContext } from "./attention.js";
import { LanguageContext } from "./words.js";

/** `HTMLElement`, or on a server a stand-in, so that importing an element does not throw. */
export const BaseElement: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** An element's shadow root, and all that keeps it drawn while the element is on a page. */
export class Shadow {
  private readonly root: ShadowRoot;
  private readonly css: string;
  private readonly draw: () => ComponentChildren;
  private readonly attention: Attention;
  private connection: AbortController | undefined;
  private language: Language = "en";
  private isDue = false;

  constructor(host: HTMLElement, css: string, draw: () => ComponentChildren) {
    this.root = shadowOf(host);
    this.css = css;
    this.draw = draw;
    this.attention = new Attention(this.root);
  }

  connect(): void {
    const host = this.root.host as HTMLElement;
    this.connection = new AbortController();
    const { signal } = this.connection;
    adoptStyles(this.root, this.css);
    guardDoublePresses(host, signal);
    this.attention.follow(signal);
    const setLanguage = (language: Language): void => {
      this.language = language;
      this.update();
    };
    followLanguage(host, setLanguage, signal);
  }

  disconnect(): void {
    this.connection?.abort();
    this.connection = undefined;
    render(null, this.root);
  }

  /** Draws again, once the script that is running has made all its changes. */
  update(): void {
    if (this.isDue) return;
    this.isDue = true;
    queueMicrotask(() => {
      this.isDue = false;
      if (!this.connection) return;
      render(
        <LanguageContext.Provider value={this.language}>
          <AttentionContext.Provider value={this.attention}>
            {this.draw()}
          </AttentionContext.Provider>
        </LanguageContext.Provider>,
        this.root,
      );
    });
  }
}
