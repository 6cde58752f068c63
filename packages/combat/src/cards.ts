import { ageOn } from "./dates.js";
import type { Fighter } from "./round.js";
import type { Setup } from "./setup.js";

/** A match's cards as they enter. Each carries what its race gives it, so that a screen needs no rules. */
export function makeCards({ characters, date, rules }: Setup): Fighter[] {
  return characters.map((character, id) => {
    const card: Fighter = { id, ...character, age: ageOn(date, character.birthDate) };
    const race = rules.races[card.race];
    if (race?.names) card.raceNames = race.names;
    if (race?.portrait) card.portrait = race.portrait;
    if (race?.ability) {
      card.ability = race.ability;
      card.abilityUsed = false;
      card.fullHealth = card.health;
    }
    return card;
  });
}
