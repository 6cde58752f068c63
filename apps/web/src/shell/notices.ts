import { isTartariaError } from "@tartaria/core";
import { describeError, Notices } from "@tartaria/element-kit";

/** The site's notices. */
export const notices = new Notices();

/** Tells of an error. One that nobody foresaw also goes to the console. */
export function notifyError(error: unknown): void {
  if (!isTartariaError(error)) reportError(error);
  notices.warn(describeError(error));
}
