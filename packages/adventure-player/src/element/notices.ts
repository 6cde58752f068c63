import { signal } from "@preact/signals";
import type { Localized } from "@tartaria/core";
import type { NoticeDetail } from "./events.js";

const MOST_SHOWN = 3;
const SHOWN_FOR_MS = 5000;
const NO_STORAGE: Localized = {
  en: "The browser's storage is full or blocked. You can play on, but a reload will lose the game.",
  es: "El almacenamiento del navegador está lleno o bloqueado. Puedes seguir jugando, pero al recargar se perderá la partida.",
};

/** Plain messages that show over the game, and stop nothing. */
export class Notices {
  readonly shown = signal<readonly NoticeDetail[]>([]);
  private readonly offer: (notice: NoticeDetail) => boolean;
  private readonly timers = new Map<NoticeDetail, ReturnType<typeof setTimeout>>();
  private hasWarnedOfStorage = false;

  /** `offer` lets the page show a notice itself, and returns false if it has. */
  constructor(offer: (notice: NoticeDetail) => boolean, until: AbortSignal) {
    this.offer = offer;
    until.addEventListener("abort", () => this.clear());
  }

  /** Tells some news, which goes by itself. With `undo`, it has a button that takes that back. */
  notify(text: Localized, undo?: () => void): void {
    const notice = { text, undo, problem: false };
    if (!this.show(notice)) return;
    const expire = (): void => this.dismiss(notice);
    this.timers.set(notice, setTimeout(expire, undo ? 2 * SHOWN_FOR_MS : SHOWN_FOR_MS));
  }

  /** Tells of a problem, which stays until it is closed. */
  warn(text: Localized, problems?: NoticeDetail["problems"]): void {
    this.show({ text, problem: true, problems });
  }

  /** Tells that something could not be stored, the first time. */
  warnOfStorage(): void {
    if (!this.hasWarnedOfStorage) this.warn(NO_STORAGE);
    this.hasWarnedOfStorage = true;
  }

  dismiss(notice: NoticeDetail): void {
    clearTimeout(this.timers.get(notice));
    this.timers.delete(notice);
    this.shown.value = this.shown.peek().filter((other) => other !== notice);
  }

  clear(): void {
    for (const notice of [...this.timers.keys(), ...this.shown.peek()]) this.dismiss(notice);
  }

  private show(notice: NoticeDetail): boolean {
    if (!this.offer(notice)) return false;
    const others = this.shown.peek().filter(({ text }) => text.en !== notice.text.en);
    this.shown.value = [...others, notice].slice(-MOST_SHOWN);
    return true;
  }
}
