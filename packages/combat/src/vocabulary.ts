import { type Language, type Localized, printable } from "@tartaria/core";
import { RALLY_ROLLS } from "./abilities.js";
import type { Ability, Field } from "./character.js";
import type { Rules } from "./rules.js";

/** What a roster's column can hold: a field, or an age to check against the birth date. */
export type Column = Field | "age";

/** A word in each language, and other spellings that are read as it, already folded. */
type Term = Localized & { readonly also?: string };

const COLUMNS: Readonly<Record<Column, Term>> = {
  race: { en: "race", es: "raza", also: "species especie type tipo" },
  name: { en: "name", es: "nombre", also: "charactername nombredelpersonaje firstname" },
  nickname: { en: "nickname", es: "apodo", also: "nick alias mote sobrenombre" },
  birthDate: {
    en: "birth date",
    es: "fecha de nacimiento",
    also: "dateofbirth datesofbirth dob born birthday birth nacimiento fechanacimiento fechasdenacimiento fechanac fechadenac",
  },
  age: { en: "age", es: "edad" },
  health: { en: "health", es: "salud", also: "hp vida" },
  speed: { en: "speed", es: "velocidad" },
  dexterity: { en: "dexterity", es: "destreza", also: "dexterities" },
  strength: { en: "strength", es: "fuerza" },
  level: { en: "level", es: "nivel" },
  armor: { en: "armor", es: "armadura", also: "armour" },
  image: { en: "image", es: "imagen", also: "portrait retrato picture foto" },
};

const RACES: ReadonlyMap<string, Term> = new Map([
  ["human", { en: "human", es: "humano", also: "humana" }],
  ["elf", { en: "elf", es: "elfo", also: "elves elfa" }],
  ["orc", { en: "orc", es: "orco", also: "orca ork" }],
  ["troll", { en: "troll", es: "trol" }],
  ["wizard", { en: "wizard", es: "mago", also: "maga mage hechicero hechicera" }],
  ["dwarf", { en: "dwarf", es: "enano", also: "dwarves enana" }],
]);

const TRAITS: ReadonlyMap<string, Localized> = new Map([
  ["regeneration", { en: "regeneration", es: "regeneración" }],
  ["piercing", { en: "armor piercing", es: "perforación" }],
  ["counter", { en: "counter-blow", es: "contraataque" }],
  ["drain", { en: "life drain", es: "drenaje de vida" }],
]);

const ABILITY_NAMES: Readonly<Record<Ability, Localized>> = {
  rally: { en: "rally", es: "arenga" },
  evade: { en: "evade", es: "evasión" },
  fury: { en: "fury", es: "furia" },
  mend: { en: "mend", es: "curación" },
  bolt: { en: "bolt", es: "rayo" },
  deflect: { en: "deflect", es: "rebote" },
};

const ABILITY_EFFECTS: Readonly<Record<Ability, Localized>> = {
  rally: { en: `draws ${RALLY_ROLLS} more rolls`, es: `roba ${RALLY_ROLLS} tiradas más` },
  evade: { en: "dodges a whole blow", es: "esquiva un golpe entero" },
  fury: { en: "doubles its next blow", es: "dobla su próximo golpe" },
  mend: { en: "heals half its wounds", es: "cura la mitad del daño" },
  bolt: { en: "strikes an unstoppable blow", es: "da un golpe imparable" },
  deflect: { en: "sends half a blow back", es: "devuelve medio golpe" },
};

/** What a field is called, in lower case. */
export function fieldName(field: Field | "age", language: Language): string {
  return COLUMNS[field][language];
}

/**
 * What a race is called. A built-in one is in lower case, and one of your own is called by its key.
 *
 * @param race - Its key.
 * @param language - The language to name it in.
 * @param names - The race's `names` in the rules, or a card's `raceNames`, which come first.
 */
export function raceName(race: string, language: Language, names?: Localized): string {
  return (names ?? RACES.get(race))?.[language] ?? race;
}

/** What an ability is called, in lower case. */
export function abilityName(ability: Ability, language: Language): string {
  return ABILITY_NAMES[ability][language];
}

/** What a card does with an ability, in a few words, such as "dodges a whole blow". */
export function describeAbility(ability: Ability, language: Language): string {
  return ABILITY_EFFECTS[ability][language];
}

/** What a trait or an ability is called, in lower case. A trait of your own is called by its name in the rules. */
export function traitName(trait: string, language: Language): string {
  if (Object.hasOwn(ABILITY_NAMES, trait)) return abilityName(trait as Ability, language);
  return TRAITS.get(trait)?.[language] ?? printable(trait);
}

/** The column that a heading names, in either language. A remark in brackets is passed over. */
export function findColumn(heading: string): Column | undefined {
  if (heading.length > 100) return undefined;
  const word = fold(heading.replace(/[([].*/s, ""));
  return (Object.keys(COLUMNS) as Column[]).find((column) => means(word, COLUMNS[column]));
}

/** The key of the race that a word names, in either language. */
export function findRace(text: string, rules: Rules): string | undefined {
  if (Object.hasOwn(rules.races, text)) return text;
  const word = fold(text);
  const keys = Object.keys(rules.races);
  return (
    keys.find((key) => fold(key) === word) ??
    keys.find((key) => means(word, RACES.get(key) ?? { en: key, es: key })) ??
    keys.find((key) => means(word, rules.races[key]?.names ?? { en: key, es: key }))
  );
}

/** Text without its case, accents, spaces and punctuation. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

function means(word: string, { also, ...names }: Term): boolean {
  return [...Object.values(names).map(fold), ...(also?.split(" ") ?? [])].some(
    (spelling) => word === spelling || word === `${spelling}s` || word === `${spelling}es`,
  );
}
