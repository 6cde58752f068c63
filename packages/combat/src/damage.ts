import { quote, TartariaError } from "@tartaria/core";
import type { Character } from "./character.js";
import { presets, type Rules } from "./rules.js";

/** What a blow depends on in the one who strikes. */
export type Attacker = Pick<Character, "race" | "dexterity" | "strength" | "level">;

/** What a blow depends on in the one who is struck. */
export type Defender = Pick<Character, "armor" | "speed">;

// 100² for the roll, which counts twice as a percentage; 1,000 for the factor; 5 for "/ 500 × 100".
const SCALE = 100 * 100 * 1000 * 5;

/**
 * The health that one blow takes, for a roll from 1 to 100:
 * `(power × (roll / 100)² − defence) / 5 × race factor`, rounded half up, and no less than the
 * rules' minimum. It is worked in integers, because floating point rounds some halves down.
 */
export function damage(
  attacker: Attacker,
  defender: Defender,
  roll: number,
  rules: Rules = presets.classic,
): number {
  const factor = rules.races[attacker.race]?.factor;
  if (factor === undefined) throw unknownRace(attacker.race);
  const power = attacker.dexterity * attacker.strength * attacker.level;
  const defence = defender.armor * defender.speed;
  return Math.max(
    rules.minimumDamage,
    scaledDamage(power, defence, roll, Math.round(factor * 1000)),
  );
}

/** The formula itself, with no minimum, for a race factor in thousandths. */
export function scaledDamage(power: number, defence: number, roll: number, factor: number): number {
  return Math.floor(((power * roll * roll - defence * 100 * 100) * factor + SCALE / 2) / SCALE);
}

function unknownRace(race: string): TartariaError {
  return new TartariaError("invalid-field", {
    en: `These rules have no race ${quote(race)}.`,
    es: `Estas reglas no tienen la raza ${quote(race)}.`,
  });
}
