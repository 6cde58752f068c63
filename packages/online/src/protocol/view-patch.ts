// Most of a view is the same from one turn to the next: the rules, and all but the end of its lists.
import { isObject } from "@tartaria/core";

/** A view, less what its reader already has. */
export interface ViewPatch {
  readonly view: unknown;
  /** The fields to take from the last view: `true` for all of one, or how many items to put before those here. */
  readonly kept?: Readonly<Record<string, true | number>>;
}

/** Leaves out what a view shares with the last. Parts are compared by identity, so none may have changed in place. */
export function makePatch(last: unknown, view: unknown): ViewPatch {
  if (!isObject(last) || !isObject(view)) return { view };
  const changed: Record<string, unknown> = {};
  const kept: Record<string, true | number> = {};
  for (const [field, value] of Object.entries(view)) {
    const before = last[field];
    const shared = Array.isArray(value) && Array.isArray(before) ? sharedStart(before, value) : 0;
    if (typeof value === "object" && value !== null && value === before) kept[field] = true;
    else if (shared === 0) changed[field] = value;
    else [kept[field], changed[field]] = [shared, (value as unknown[]).slice(shared)];
  }
  return { view: changed, kept };
}

/** The whole view that a patch stands for. */
export function applyPatch(last: unknown, { view, kept }: ViewPatch): unknown {
  if (!kept || !isObject(last) || !isObject(view)) return view;
  const restored = Object.entries(kept).map(([field, part]) => [
    field,
    part === true
      ? last[field]
      : (last[field] as unknown[]).slice(0, part).concat(view[field] as unknown[]),
  ]);
  return { ...view, ...Object.fromEntries(restored) };
}

function sharedStart(one: readonly unknown[], other: readonly unknown[]): number {
  const most = Math.min(one.length, other.length);
  let count = 0;
  while (count < most && one[count] === other[count]) count++;
  return count;
}
