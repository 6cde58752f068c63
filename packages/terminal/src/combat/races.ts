import { type Rules, raceName, type Tally } from "@tartaria/combat";
import { rateOf } from "@tartaria/core";
import { drawRates } from "../charts.js";
import type { Io } from "../io.js";

/** A chart of how each race fared in a run, or nothing if no two races met. */
export function drawRaces(io: Io, tallies: Tally["races"], rules: Rules): string[] {
  const races = Object.entries(tallies)
    .filter(([, { won, lost }]) => won + lost > 0)
    .map(([race, { won, lost }]) => {
      const name = raceName(race, io.language, rules.races[race]?.names);
      return [name, rateOf(won, won + lost)] as const;
    });
  const byRace = {
    en: "Decided rounds won against other races (95% interval)",
    es: "Rondas decididas que gana a otras razas (intervalo del 95%)",
  };
  return races.length > 0 ? drawRates(io, byRace, races) : [];
}
