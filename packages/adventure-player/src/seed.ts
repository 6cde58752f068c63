/** A seed for a new game, short enough to be passed on. */
export function newSeed(): string {
  return String(Math.floor(Math.random() * 1_000_000_000));
}
