import { hasChoices, parseField, type Rules } from "@tartaria/combat";
import { isTartariaError, localDate, quote, TartariaError } from "@tartaria/core";
import { type PlayerEntry, readSeats } from "../program/players-option.js";

/** The two seats that `--players` names. Throws `bad-usage`. */
export function readPlayers(
  option: string,
  rules: Rules,
  kinds: readonly string[],
): PlayerEntry<string>[] {
  if (!hasChoices(rules)) {
    throw new TartariaError("bad-usage", {
      en: "--players needs rules in which players choose their cards. Add --rules tactical or conquest.",
      es: "--players necesita reglas en las que se eligen las cartas. Añade --rules tactical o conquest.",
    });
  }
  const seats = readSeats(option, kinds);
  for (const [seat, { name }] of seats.entries()) if (name) checkName(name, seat);
  if (seats.length === 2) return seats;
  const example = kinds.slice(0, 2).join(",");
  throw new TartariaError("bad-usage", {
    en: `--players: found ${quote(option)}; expected two players, as in ${example}.`,
    es: `--players: se encontró ${quote(option)}; se esperaban dos jugadores, como ${example}.`,
  });
}

// The engine would refuse it too, but as a field of the setup, which nobody typed.
function checkName(name: string, seat: number): void {
  try {
    parseField("name", name, { date: localDate() });
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    throw new TartariaError("bad-usage", {
      en: `--players, entry ${seat + 1}: ${error.summary.en}.`,
      es: `--players, entrada ${seat + 1}: ${error.summary.es}.`,
    });
  }
}
