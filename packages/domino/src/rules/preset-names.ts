// What players call the presets.
import type { Localized } from "@tartaria/core";
import { deepFreeze } from "@tartaria/core/engine";
import { presets } from "./presets.js";
import type { PresetName, Rules } from "./rules.js";

const NAMES: Readonly<Record<PresetName, Localized>> = {
  partnership: { en: "Partnership", es: "Parejas" },
  "partnership-all": { en: "Partnership, all hands", es: "Parejas, todas las manos" },
  cuban: { en: "Cuban", es: "Cubano" },
  block: { en: "Block", es: "Sin robo" },
  draw: { en: "Draw", es: "Con robo" },
  "all-fives": { en: "All fives", es: "Cincos" },
  tri: { en: "Three heads", es: "Tres cabezas" },
  shuffle: { en: "Shuffle", es: "Revuelto" },
  "puerto-rican": { en: "Puerto Rican", es: "Puertorriqueño" },
  dominican: { en: "Dominican", es: "Dominicano" },
  jamaican: { en: "Jamaican", es: "Jamaicano" },
  "fives-and-threes": { en: "Fives and threes", es: "Cincos y treses" },
  bergen: { en: "Bergen", es: "Bergen" },
  matador: { en: "Matador", es: "Matador" },
  "mexican-train": { en: "Mexican Train", es: "Tren mexicano" },
  "chicken-foot": { en: "Chicken Foot", es: "Pata de gallina" },
};

/** Every preset, in families under their headings, for a list to choose from. */
export const presetFamilies: readonly { heading: Localized; names: readonly PresetName[] }[] = [
  {
    heading: { en: "In pairs", es: "Por parejas" },
    names: ["partnership", "partnership-all", "cuban", "dominican", "puerto-rican", "jamaican"],
  },
  {
    heading: { en: "Each for themselves", es: "Cada cual por su cuenta" },
    names: ["block", "draw", "matador"],
  },
  {
    heading: { en: "Scoring as you play", es: "Con puntos al jugar" },
    names: ["all-fives", "fives-and-threes", "bergen"],
  },
  {
    heading: { en: "For a big table", es: "Para mesas grandes" },
    names: ["mexican-train", "chicken-foot"],
  },
  { heading: { en: "Our inventions", es: "Inventos nuestros" }, names: ["tri", "shuffle"] },
];

/** What players call a preset, or whole rules: the name that those were given, or else their preset's. */
export function rulesName(rules: PresetName | Rules): Localized {
  if (typeof rules === "string") return NAMES[rules];
  if (rules.name) return { en: rules.name, es: rules.name };
  const text = JSON.stringify(rules);
  const name = (Object.keys(NAMES) as PresetName[]).find(
    (one) => JSON.stringify(presets[one]) === text,
  );
  return name ? NAMES[name] : { en: "House rules", es: "Reglas propias" };
}

/** A line on each preset, for a list to choose from. */
export const presetSummaries: Readonly<Record<PresetName, Localized>> = deepFreeze({
  partnership: {
    en: "Double-six in two pairs; winners score the opponents' pips",
    es: "Doble seis por parejas; se anotan los puntos de los rivales",
  },
  "partnership-all": {
    en: "Double-six in two pairs, free leads; all four hands count",
    es: "Doble seis por parejas, salida libre; cuentan las cuatro manos",
  },
  cuban: {
    en: "Double-nine in two pairs, with 15 tiles asleep",
    es: "Doble nueve por parejas, con 15 fichas dormidas",
  },
  block: {
    en: "Double-six for 2–4 players alone, with no drawing",
    es: "Doble seis individual, de 2 a 4, sin robar",
  },
  draw: {
    en: "Double-six for 2–4 players alone, drawing until able to play",
    es: "Doble seis individual, de 2 a 4, robando hasta poder jugar",
  },
  "all-fives": {
    en: "Draw dominoes; ends that add up to a multiple of 5 score",
    es: "Con robo; puntúan los extremos que suman un múltiplo de 5",
  },
  tri: {
    en: "Tiles with three heads, and at most three faces open",
    es: "Fichas de tres cabezas, con tres caras abiertas como mucho",
  },
  shuffle: {
    en: "Double-nine in two pairs; a stuck player forces redeals",
    es: "Doble nueve por parejas; quien no puede jugar obliga a repartir",
  },
  "puerto-rican": {
    en: "Two pairs, to 500, with capicú, chuchazo and early bonuses",
    es: "Por parejas, a 500, con capicú, chuchazo y premios",
  },
  dominican: {
    en: "Two pairs, to 200, with salida, pase corrido and capicúa",
    es: "Por parejas, a 200, con salida, pase corrido y capicúa",
  },
  jamaican: {
    en: "Two pairs; six hands in a row win the match, six-love",
    es: "Por parejas; gana quien se lleva seis manos seguidas",
  },
  "fives-and-threes": {
    en: "The pub game: ends divisible by 5 or 3 score, to exactly 61",
    es: "Puntúan los extremos divisibles por 5 o por 3, a 61 exactos",
  },
  bergen: {
    en: "For 2–4 alone, drawing; equal ends score",
    es: "Individual, de 2 a 4, con robo; puntúan los extremos iguales",
  },
  matador: {
    en: "For 2–4 alone; touching halves add up to 7",
    es: "Individual, de 2 a 4; las mitades que se tocan suman 7",
  },
  "mexican-train": {
    en: "Double-twelve for 2–8, with a train each and one shared",
    es: "Doble doce, de 2 a 8, con un tren por jugador y otro común",
  },
  "chicken-foot": {
    en: "Double-nine for 2–7; each double must take three tiles",
    es: "Doble nueve, de 2 a 7; cada doble exige tres fichas",
  },
});
