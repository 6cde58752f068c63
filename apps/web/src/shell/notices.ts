import { signal } from "@preact/signals";
import { isTartariaError, type Localized } from "@tartaria/core";

/** A plain message that shows over the page, and stops nothing. */
export interface Notice {
  readonly text: Localized;
  /** A problem stays until it is closed; other news goes by itself. */
  readonly problem: boolean;
  readonly action?: { readonly label: Localized; readonly run: () => void };
}

const MOST_SHOWN = 3;
const SHOWN_FOR_MS = 5000;

/** The notices on screen. */
export const notices = signal<readonly Notice[]>([]);

/** Tells some news, perhaps with a button. */
export function notify(text: Localized, action?: Notice["action"]): void {
  const notice = { text, action, problem: false };
  show(notice);
  setTimeout(() => dismiss(notice), action ? 2 * SHOWN_FOR_MS : SHOWN_FOR_MS);
}

/** Tells of a problem. */
export function warn(text: Localized): void {
  show({ text, problem: true });
}

/** Tells of an error. One that nobody foresaw also goes to the console. */
export function notifyError(error: unknown): void {
  if (!isTartariaError(error)) reportError(error);
  warn(describeError(error));
}

/** An error's cause and places, in every language, under the name of its file if it has one. */
export function describeError(error: unknown, source?: string): Localized {
  const prefix = source ? `${source}: ` : "";
  return isTartariaError(error)
    ? { en: prefix + error.describe("en"), es: prefix + error.describe("es") }
    : { en: `${prefix}Something went wrong. ${error}`, es: `${prefix}Algo ha fallado. ${error}` };
}

/** Takes a notice off the screen. */
export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

function show(notice: Notice): void {
  const others = notices.peek().filter(({ text }) => text.en !== notice.text.en);
  notices.value = [...others, notice].slice(-MOST_SHOWN);
}
