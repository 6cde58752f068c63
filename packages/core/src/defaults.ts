// What a host takes from the outside world to start a match. No game calls these.
// biome-ignore-all lint/style/noRestrictedGlobals: they decide a setup, and nothing after it.

/** A seed for a game that was given none, short enough to type again. */
export function newSeed(): string {
  const [drawn = 0] = crypto.getRandomValues(new Uint32Array(1));
  return String(drawn % 1_000_000_000);
}

/** The day where the player is, as `YYYY-MM-DD`. */
export function localDate(time: Date = new Date()): string {
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 10);
}
