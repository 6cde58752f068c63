import { type Language, plural } from "@tartaria/core";
import { type Answer, answerIn } from "./answers.js";
import { dayNumber } from "./days.js";
import type { Log } from "./logged.js";
import { trainingWords } from "./words.js";

/** How a player stands with the daily puzzles. */
export interface DailyResult {
  /** Their first answer to the day's puzzle, if they have given one. */
  readonly answer?: { readonly choice: number; readonly solved: boolean };
  /** The days in a row whose puzzle they solved, up to this one or, while that is open, the one before. */
  readonly streak: number;
}

/**
 * The day's result and the streak. It reads no further back in the log than the streak goes.
 *
 * @param log - The records, the newest first.
 * @param today - The player's own date, as `YYYY-MM-DD`.
 */
export async function readDaily(log: Log, today: string): Promise<DailyResult> {
  const days = new Map<number, Answer>();
  const last = dayNumber(today);
  const firstOfStreak = (): number => {
    let day = days.has(last) ? last : last - 1;
    while (days.get(day)?.solved) day--;
    return day + 1;
  };
  let first = last;
  for await (const record of log) {
    // A record's day is Greenwich's, which may be a day behind the player's.
    if (dayNumber(record.time.slice(0, 10)) < first - 2) break;
    const answer = answerIn(record);
    if (answer?.set !== "daily") continue;
    days.set(dayNumber(answer.key), answer);
    first = firstOfStreak();
  }
  const answer = days.get(last);
  const streak = (answer ? last + 1 : last) - firstOfStreak();
  return { streak, ...(answer && { answer: { choice: answer.choice, solved: answer.solved } }) };
}

/** A day's result, for telling others. It names no tile and no theme. */
export function shareResult(
  date: string,
  { answer, streak }: DailyResult,
  language: Language,
): string {
  const days = {
    en: `${streak} ${plural(streak, "en", { one: "day", other: "days" })} in a row`,
    es: `${streak} ${plural(streak, "es", { one: "día seguido", other: "días seguidos" })}`,
  };
  const result = answer?.solved
    ? { en: `🟩 solved, ${days.en}`, es: `🟩 resuelto, ${days.es}` }
    : { en: "🟥 missed", es: "🟥 fallado" };
  return `Tartaria · ${trainingWords.daily[language]} ${date}: ${result[language]}`;
}
