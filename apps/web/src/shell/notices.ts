import { signal } from "@preact/signals";
import { isTartariaError, type Localized } from "@tartaria/core";
import { describeError } from "@tartaria/element-kit";

export { describeError };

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

/** Tells news that can wait. It goes behind the notices on screen, which may answer a press. */
export function mention(text: Localized): void {
  const notice = { text, problem: false };
  notices.value = [notice, ...notices.peek()];
  setTimeout(() => dismiss(notice), 2 * SHOWN_FOR_MS);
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

/** Takes a notice off the screen. */
export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

function show(notice: Notice): void {
  const others = notices.peek().filter(({ text }) => text.en !== notice.text.en);
  notices.value = [...others, notice].slice(-MOST_SHOWN);
}
