// What the forms that start a match share: reading a target, and telling what the engine refuses.
import { type Localized, readWholeNumber, TartariaError } from "@tartaria/core";
import { describeError } from "../shell/notices.js";

/** The name of the box for a target. */
export const POINTS_TO_WIN = { en: "Points to win", es: "Puntos para ganar" } as const;

/** A typed target, or null for the rules' own. What is no number stays text, for the engine's error to quote. */
export function readTarget(text: string): number | null {
  return text.trim() ? ((readWholeNumber(text) ?? text) as number) : null;
}

/** An error of a match's setup, with each field called as the form calls it. */
export function describeSetupError({ code, summary, problems }: TartariaError): Localized {
  const placed = problems.map(({ path = "", message, ...cause }) => {
    const { en, es } = nameField(path);
    return { ...cause, message: { en: `${en}: ${message.en}`, es: `${es}: ${message.es}` } };
  });
  return describeError(new TartariaError(code, summary, placed));
}

function nameField(path: string): Localized {
  const seat = Number(/^players\[(\d+)\]/.exec(path)?.[1]) + 1;
  if (seat) return { en: `Seat ${seat}`, es: `Asiento ${seat}` };
  if (path === "target") return POINTS_TO_WIN;
  if (path === "seed") return { en: "Seed", es: "Semilla" };
  return { en: "Players", es: "Jugadores" };
}
