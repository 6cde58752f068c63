// The kinds of box that numbers are typed in.
import { type Localized, quote, readWholeNumber } from "@tartaria/core";

/** How the text in a box is read. */
export interface Box {
  /** What a text means, or undefined if that is not clear. */
  readonly read: (text: string) => number | readonly number[] | undefined;
  /** What to tell someone who typed such a text. */
  readonly refuse: (text: string) => Localized;
}

/** One whole number. */
export const NUMBER: Box = {
  read: readWholeNumber,
  refuse: (text) =>
    text
      ? {
          en: `${quote(text)} is not a whole number.`,
          es: `${quote(text)} no es un número entero.`,
        }
      : { en: "Write a number.", es: "Escribe un número." },
};

/** One whole number, or one for each hand. */
export const POINTS: Box = {
  read: readPoints,
  refuse: (text) =>
    /^\d+([, ]\d+)+$/.test(text)
      ? {
          en: `Is ${quote(text)} one number, or one for each hand? Write it as 1000, or as 100, 75.`,
          es: `¿${quote(text)} es un solo número, o uno por mano? Escríbelo como 1000, o como 100, 75.`,
        }
      : {
          en: "Write a whole number, or one for each hand, such as 100, 75.",
          es: "Escribe un número entero, o uno por mano, como 100, 75.",
        },
};

// A bare comma or a space may set apart thousands, decimals or hands.
function readPoints(text: string): ReturnType<Box["read"]> {
  const byHand = text.split(/;|,\s/).map(readWholeNumber);
  const [whole] = byHand;
  if (byHand.length > 1) return byHand.every((points) => points !== undefined) ? byHand : undefined;
  // No hand's points start with a 0, and nobody means 1 and then 500 by 1,500.
  const mayBeList = /^[1-9]\d*([, ]+(0|[1-9]\d*))+$/.test(text) && !/^\d[, ]\d{3}\b/.test(text);
  if (!mayBeList) return whole;
  const mayBeDecimal = /^\d+,\d\d?$/.test(text);
  return whole === undefined && !mayBeDecimal ? text.split(/[, ]+/).map(Number) : undefined;
}
