import type { Replay } from "@tartaria/core";

/**
 * The id of a seat's record of an online match. It is the same on every device and at every visit,
 * so that the match is in a log once.
 */
export function onlineRecordId({ setup }: Replay, seat: number): string {
  return `${String(Object(setup).seed).slice(0, 11)}${seat}`;
}
