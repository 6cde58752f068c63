import type { Language } from "@tartaria/core";
import { type LogRecord, RECORD_LIMIT } from "./record.js";

const GAP = {
  en: "\n[… The middle of this game is left out, to fit the log. …]\n",
  es: "\n[… Se omite el centro de esta partida, para que quepa en el registro. …]\n",
};

/**
 * A record that a store will take. One that fits is returned as it is. A larger one loses the middle
 * of its text, which its replay can tell again. Only a replay that is too large by itself is dropped.
 *
 * @param record - A game's record, of any size.
 * @param language - The language of the line that marks the gap in the text.
 */
export function fitRecord(record: LogRecord, language: Language = "en"): LogRecord {
  const { text } = record;
  const textSize = sizeOf(text);
  const otherSize = sizeOf({ ...record, text: "" });
  if (textSize + otherSize <= RECORD_LIMIT) return record;
  const room = RECORD_LIMIT - otherSize - sizeOf(GAP[language]);
  if (room < 0) return record.replay ? fitRecord({ ...record, replay: null }, language) : record;

  // The ends of the text may take more bytes for a character than its middle does.
  for (let share = room / textSize; ; share *= 0.9) {
    const kept = Math.floor((0.99 * share * text.length) / 2);
    const head = text.slice(0, kept);
    const tail = text.slice(text.length - kept);
    const shortened =
      head.slice(0, head.lastIndexOf("\n") + 1 || undefined) +
      GAP[language] +
      tail.slice(tail.indexOf("\n") + 1);
    if (sizeOf(shortened) + otherSize <= RECORD_LIMIT) return { ...record, text: shortened };
  }
}

function sizeOf(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}
