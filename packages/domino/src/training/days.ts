// biome-ignore-all lint/style/noRestrictedGlobals: this is only a calendar, and reads no clock.
const DAY_MS = 86_400_000;
/** From the year 0 to 1970, so that no day's number is negative. */
const DAYS_BEFORE_1970 = 719_528;

/** A number that is one more for each day after. It is NaN for anything but a real day written as `YYYY-MM-DD`. */
export function dayNumber(date: unknown): number {
  const time = typeof date === "string" ? Date.parse(`${date}T00:00Z`) : Number.NaN;
  const isReal = !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === date;
  return isReal ? time / DAY_MS + DAYS_BEFORE_1970 : Number.NaN;
}
