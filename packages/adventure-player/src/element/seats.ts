const taken = new Set<string>();

/**
 * Numbers the elements of a page that want the same thing, such as one world's saves, so that each
 * has its own. It gives the lowest free number from 1, which is held until a signal aborts.
 */
export function takeSeat(wanted: string, until: AbortSignal): number {
  until.throwIfAborted();
  let seat = 1;
  while (taken.has(`${seat} ${wanted}`)) seat++;
  const key = `${seat} ${wanted}`;
  taken.add(key);
  until.addEventListener("abort", () => taken.delete(key));
  return seat;
}
