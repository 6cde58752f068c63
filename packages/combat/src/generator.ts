import { Random, type Seed } from "@tartaria/core";
import type { Character, Stat } from "./character.js";
import { daysInMonth, makeDate } from "./dates.js";
import { HOUSES, type NameStyle, nameStyle } from "./names.js";
import type { Race, Rules, RulesInput } from "./rules.js";
import { readRules } from "./rules-parser.js";

/**
 * The characters that a match with this seed has by default, with no two names or nicknames alike.
 * They have random streams of their own, so passing them in gives the very same match.
 */
export function generateCharacters(seed: Seed, rules?: RulesInput): Character[] {
  return drawCharacters(seed, readRules(rules));
}

/** {@link generateCharacters} for rules that have been checked. */
export function drawCharacters(
  seed: Seed,
  { races, generator, cardsPerPlayer }: Rules,
): Character[] {
  // What decides a fight has a stream apart from names and birthdays, so a simulation can skip those.
  const fates = new Random(seed, "combat characters");
  const random = new Random(seed, "combat lives");
  const stat = (name: Stat): number => fates.between(generator[name][0], generator[name][1]);
  const choices = Object.entries(races);
  const taken = new Set<string>();
  const unused = (draw: () => string): string => {
    let name = draw();
    while (taken.has(name)) name = draw();
    taken.add(name);
    return name;
  };
  const characters: Character[] = [];
  while (characters.length < 2 * cardsPerPlayer) {
    const [race, { born }] = fates.pick(choices);
    const style = nameStyle(race);
    characters.push({
      race,
      name: unused(() => drawName(style, random)),
      nickname: unused(() => random.pick(style.nicknames)),
      birthDate: drawBirthDate(born, random),
      health: stat("health"),
      speed: stat("speed"),
      dexterity: stat("dexterity"),
      strength: stat("strength"),
      level: stat("level"),
      armor: stat("armor"),
      image: null,
    });
  }
  return characters;
}

/** Two different names for the players of a match. */
export function generateHouses(seed: Seed): [string, string] {
  const random = new Random(seed, "combat houses");
  const first = random.pick(HOUSES);
  return [first, random.pick(HOUSES.filter((house) => house !== first))];
}

function drawName(style: NameStyle, random: Random): string {
  return random.pick(style.starts) + random.pick(style.ends);
}

function drawBirthDate(born: Race["born"], random: Random): string {
  const year = random.between(born[0], born[1]);
  const month = random.between(1, 12);
  return makeDate(year, month, random.between(1, daysInMonth(year, month)));
}
