import type { Localized } from "@tartaria/core";
import { deepFreeze } from "@tartaria/core/engine";
import type { Opening, Rules } from "./rules.js";

/** The name of a preset. */
export type PresetName =
  "partnership" | "partnership-all" | "cuban" | "block" | "draw" | "all-fives" | "tri" | "shuffle";

const BY_LOT: Opening = { lead: "lot", tile: "any" };
const BY_WINNER: Opening = { lead: "winner", tile: "any" };
const BY_HIGHEST: Opening = { lead: "highest", tile: "highest" };

const partnership: Rules = {
  extends: null,
  set: { highest: 6, heads: 2, doubles: true, filter: "all", hand: 7 },
  seats: {
    players: [4, 4],
    teams: 2,
    direction: "forward",
    first: BY_HIGHEST,
    later: { lead: "rotate", tile: "any" },
  },
  fit: { matchers: ["equal"], sum: 7 },
  table: { spinners: "none", faces: null },
  draw: "never",
  redeal: null,
  exchange: null,
  end: { out: true, block: true, passes: null, emptyBoneyard: false, also: [] },
  score: {
    tile: "pips",
    hand: "sum",
    team: "sum",
    counts: "opponents",
    block: "lowest-team",
    play: "none",
    roundTo: 1,
    target: 100,
  },
};

const block: Rules = {
  ...partnership,
  set: { ...partnership.set, hand: { 2: 7, 3: 5, 4: 5 } },
  seats: { ...partnership.seats, players: [2, 4], teams: null, later: BY_HIGHEST },
  score: { ...partnership.score, counts: "difference" },
};

/** The named rules. The default is `partnership`. */
export const presets: Readonly<Record<PresetName, Rules>> = deepFreeze({
  partnership,
  "partnership-all": {
    ...partnership,
    seats: { ...partnership.seats, first: BY_LOT },
    score: { ...partnership.score, counts: "all", target: 200 },
  },
  cuban: {
    ...partnership,
    set: { ...partnership.set, highest: 9, hand: 10 },
    seats: { ...partnership.seats, first: BY_LOT, later: BY_WINNER },
    score: { ...partnership.score, block: "lowest-hand" },
  },
  block,
  draw: { ...block, draw: "until-able" },
  "all-fives": {
    ...block,
    table: { spinners: "first", faces: null },
    draw: "until-able",
    score: { ...partnership.score, play: "fives", roundTo: 5, target: 150 },
  },
  tri: {
    ...block,
    set: { ...partnership.set, highest: 9, heads: 3 },
    seats: { ...partnership.seats, teams: null, first: BY_LOT },
    table: { spinners: "none", faces: 3 },
    draw: "one",
    score: { ...block.score, target: 200 },
  },
  shuffle: {
    ...partnership,
    set: { ...partnership.set, highest: 9 },
    seats: { ...partnership.seats, first: BY_LOT },
    fit: { ...partnership.fit, matchers: ["equal", "successor"] },
    // With two redeals a turn hardly anyone passes, and the lead counts for as much as skill.
    redeal: { when: "stuck", count: 1, tiles: 2, chosen: true },
    exchange: { when: "stuck", count: 1, required: 1, permitted: 2, extra: 1 },
    end: { ...partnership.end, block: false, passes: 4 },
  },
});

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
});
