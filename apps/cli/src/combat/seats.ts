import {
  type Bot,
  type Rules,
  type SimulationOptions,
  simulate,
  type Tally,
} from "@tartaria/combat";
import { createBot } from "@tartaria/combat/bots";
import { type GameRange, quote, TartariaError } from "@tartaria/core";
import { readSeats, type Seat } from "../io/players-option.js";

/** Who can pick cards. */
export type Kind = "human" | "bot" | "random";

/** The two seats that `--players` names. Throws `bad-usage`. */
export function readPlayers(option: string, rules: Rules, kinds: readonly Kind[]): Seat<Kind>[] {
  if (rules.pick !== "choice") {
    throw new TartariaError("bad-usage", {
      en: "--players needs rules in which players choose their cards. Add --rules tactical.",
      es: "--players necesita reglas en las que se eligen las cartas. Añade --rules tactical.",
    });
  }
  const seats = readSeats(option, kinds);
  if (seats.length === 2) return seats;
  const example = kinds.slice(0, 2).join(",");
  throw new TartariaError("bad-usage", {
    en: `--players: found ${quote(option)}; expected two players, as in ${example}.`,
    es: `--players: se encontró ${quote(option)}; se esperaban dos jugadores, como ${example}.`,
  });
}

/** How a kind of player picks, unless it is a person. */
export function botOf(kind: Kind): Bot | undefined {
  if (kind === "human") return undefined;
  return createBot(kind === "bot" ? "expert" : "random");
}

/** `simulate` with its players by kind, since a function cannot be sent to a thread. */
export function simulateSeated(
  options: SimulationOptions,
  kinds: readonly Kind[],
  games: GameRange,
): Tally {
  return simulate({ ...options, bots: kinds.map(botOf) }, games);
}
