import { Random, type Seed } from "@tartaria/core";
import type { Character } from "./character.js";
import { daysInMonth, makeDate } from "./dates.js";
import { HOUSES, type NameStyle, nameStyle } from "./names.js";
import { characterCount, type Race, type Rules, type RulesInput } from "./rules.js";
import { readRules } from "./rules-parser.js";

/**
 * The characters that a match with this seed has by default, with no two names or nicknames alike.
 * They have random streams of their own, so passing them in gives the very same match.
 */
export function generateCharacters(seed: Seed, rules?: RulesInput): Character[] {
  return drawCharacters(seed, readRules(rules));
}

/** {@link generateCharacters} for rules that have been checked. */
export function drawCharacters(seed: Seed, rules: Rules): Character[] {
  const random = new Random(seed, "combat lives");
  const taken = new Set<string>();
  const unused = (draw: () => string): string => {
    let name = draw();
    while (taken.has(name)) name = draw();
    taken.add(name);
    return name;
  };
  return drawNameless(seed, rules).map((character) => {
    const style = nameStyle(character.race);
    return {
      ...character,
      name: unused(() => drawName(style, random)),
      nickname: unused(() => random.pick(style.nicknames)),
      birthDate: drawBirthDate((rules.races[character.race] as Race).born, random),
    };
  });
}

/** The same characters with only what decides a fight. That has a stream of its own, so a simulation can skip the rest. */
export function drawNameless(seed: Seed, rules: Rules): Character[] {
  const { health, speed, dexterity, strength, level, armor } = rules.generator;
  const fates = new Random(seed, "combat characters");
  const stat = (range: readonly [number, number]): number => fates.between(range[0], range[1]);
  const races = Object.keys(rules.races);
  const characters: Character[] = [];
  while (characters.length < characterCount(rules)) {
    characters.push({
      race: fates.pick(races),
      name: "",
      nickname: "",
      birthDate: "0001-01-01",
      health: stat(health),
      speed: stat(speed),
      dexterity: stat(dexterity),
      strength: stat(strength),
      level: stat(level),
      armor: stat(armor),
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
