import { expected, TartariaError } from "@tartaria/core";
import { fold } from "./vocabulary.js";

/** Which comes first in a date such as `03/04/1990`: the day, or the month. */
export type DateOrder = "dmy" | "mdy";

/** What a written date means under each order, as `YYYY-MM-DD`; nothing where it is no real day. */
export type DateReadings = Readonly<Record<DateOrder, string | undefined>>;

const MONTHS = [
  "january enero",
  "february febrero",
  "march marzo",
  "april abril",
  "may mayo",
  "june junio",
  "july julio",
  "august agosto",
  "september septiembre setiembre",
  "october octubre",
  "november noviembre",
  "december diciembre",
].map((names) => names.split(" "));

const ISO = /^(\d{4})-(\d\d)-(\d\d)$/;
const COMPACT = /^(\d{4})(\d\d)(\d\d)$/;
const TIME = /(?:t|\s|\sat\s|\sa las\s)\d{1,2}:\d\d[\d:.,\sapm]*(?:z|utc|gmt)?(?:[+-][\d:]+)?$/i;
const FILLER = /^(del?|of|the|st|nd|rd|th|o)$/;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun|lun|mart|mie|jue|vie|sab|dom)/;
const NO_DATE: DateReadings = { dmy: undefined, mdy: undefined };

/** Checks a match's date. Throws `invalid-date`. */
export function parseMatchDate(input: unknown): string {
  if (typeof input === "string" && ISO.test(input) && readDate(input).dmy) return input;
  const allowed = { en: "a real day, as YYYY-MM-DD", es: "un día real, como AAAA-MM-DD" };
  throw new TartariaError(
    "invalid-date",
    { en: "The match's date is not valid.", es: "La fecha de la partida no es válida." },
    [{ path: "date", ...expected(allowed, input) }],
  );
}

/**
 * Reads a date as people write it. The year must have four digits, since ages span centuries.
 * A time after the date is passed over, with its zone: a birthday is the day as written.
 */
export function readDate(text: string): DateReadings {
  if (text.length > 100) return NO_DATE;
  const parts = (ISO.exec(text) ?? COMPACT.exec(text))?.slice(1) ?? splitDate(text);
  const [first = "", second = "", third = ""] = parts;
  if (parts.length !== 3) return NO_DATE;
  if (/^\d{4}$/.test(first)) {
    const date = realDate(first, second, third);
    return { dmy: date, mdy: date };
  }
  const readings = { dmy: realDate(third, second, first), mdy: realDate(third, first, second) };
  const named = monthOf(first) || monthOf(second) ? (readings.dmy ?? readings.mdy) : undefined;
  return named ? { dmy: named, mdy: named } : readings;
}

/** The order that a group of dates proves, unless they prove neither or both. */
export function provenOrder(dates: readonly string[]): DateOrder | undefined {
  const readings = dates.map(readDate);
  const dayFirst = readings.some(({ dmy, mdy }) => dmy && !mdy);
  const monthFirst = readings.some(({ dmy, mdy }) => mdy && !dmy);
  if (dayFirst === monthFirst) return undefined;
  return dayFirst ? "dmy" : "mdy";
}

/** Whole years from a birth to a day; below 0 before the birth. 29 February turns on 1 March. */
export function ageOn(date: string, birthDate: string): number {
  const years = Number(date.slice(0, 4)) - Number(birthDate.slice(0, 4));
  return date.slice(5) < birthDate.slice(5) ? years - 1 : years;
}

/** How many days a month, from 1 to 12, has. */
export function daysInMonth(year: number, month: number): number {
  // The long months are the odd ones until July, and the even ones after.
  if (month !== 2) return 30 + ((month + (month >> 3)) & 1);
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
}

/** A day as `YYYY-MM-DD`. */
export function makeDate(year: number, month: number, day: number): string {
  const pad = (value: number, digits: number): string => String(value).padStart(digits, "0");
  return `${pad(year, 4)}-${pad(month, 2)}-${pad(day, 2)}`;
}

function splitDate(text: string): string[] {
  const tokens = text.replace(TIME, "").match(/\d+|\p{L}+/gu) ?? [];
  const parts = tokens.map(fold).filter((part) => !FILLER.test(part));
  const [first = ""] = parts;
  // "mar" is a Tuesday as well as a month.
  return parts.length === 4 && (WEEKDAY.test(first) || first === "mar") ? parts.slice(1) : parts;
}

function monthOf(word: string): number {
  if (word.length < 3) return 0;
  return MONTHS.findIndex((names) => names.some((name) => name.startsWith(word))) + 1;
}

function realDate(yearText: string, monthText: string, dayText: string): string | undefined {
  if (!/^\d{4}$/.test(yearText) || !/^\d\d?$/.test(dayText)) return undefined;
  const year = Number(yearText);
  const month = /^\d\d?$/.test(monthText) ? Number(monthText) : monthOf(monthText);
  const day = Number(dayText);
  const real =
    year >= 1 && month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month);
  return real ? makeDate(year, month, day) : undefined;
}
