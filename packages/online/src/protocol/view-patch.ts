// Most of a view is the same from one turn to the next: the rules, and all but the end of its lists.
// What those lists gain is often just events, which the reader has had too.
import { isObject } from "@tartaria/core";

/** The WebSocket subprotocol of a client that can read `recalled`. A server that does not know it passes over it. */
export const RECALL = "tartaria.recall";

/** A view, less what its reader already has. */
export interface ViewPatch {
  readonly view: unknown;
  /** The fields to take from the last view: `true` for all of one, or how many items to put before those here. */
  readonly kept?: Readonly<Record<string, true | number>>;
  /** The lists whose items here are not themselves, but the numbers of events of the match. */
  readonly recalled?: readonly string[];
}

/**
 * Leaves out what a view shares with the last. Parts are compared by identity, so none may have changed in place.
 *
 * @param numberOf - The number of an event that the reader has been sent, or else -1.
 */
export function makePatch(
  last: unknown,
  view: unknown,
  numberOf: (item: unknown) => number,
): ViewPatch {
  if (!isObject(last) || !isObject(view)) return { view };
  const changed: Record<string, unknown> = {};
  const kept: Record<string, true | number> = {};
  let recalled: string[] | undefined;
  for (const field of Object.keys(view)) {
    const [value, before] = [view[field], last[field]];
    if (typeof value === "object" && value !== null && value === before) kept[field] = true;
    else if (!Array.isArray(value)) changed[field] = value;
    else {
      const shared = Array.isArray(before) ? sharedStart(before, value) : 0;
      if (shared > 0) kept[field] = shared;
      const added = value.slice(shared);
      const areEvents = added.length > 0 && added.every((item) => numberOf(item) >= 0);
      changed[field] = areEvents ? added.map(numberOf) : added;
      if (areEvents) recalled = [...(recalled ?? []), field];
    }
  }
  return { view: changed, kept, recalled };
}

/** The whole view that a patch stands for, given the events of its match so far. */
export function applyPatch(
  last: unknown,
  { view, kept, recalled = [] }: ViewPatch,
  events: readonly unknown[],
): unknown {
  if (!kept || !isObject(last) || !isObject(view)) return view;
  const whole = { ...view };
  for (const field of recalled)
    whole[field] = (view[field] as number[]).map((number) => events[number]);
  for (const [field, part] of Object.entries(kept)) {
    whole[field] =
      part === true
        ? last[field]
        : (last[field] as unknown[]).slice(0, part).concat(whole[field] as unknown[]);
  }
  return whole;
}

function sharedStart(one: readonly unknown[], other: readonly unknown[]): number {
  const most = Math.min(one.length, other.length);
  let count = 0;
  while (count < most && one[count] === other[count]) count++;
  return count;
}
