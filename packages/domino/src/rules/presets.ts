import { deepFreeze } from "@tartaria/core/engine";
import type { Opening, PresetName, Rules } from "./rules.js";

const BY_LOT: Opening = { lead: "lot", tile: "any" };
const BY_WINNER: Opening = { lead: "winner", tile: "any" };
const BY_HIGHEST: Opening = { lead: "highest", tile: "highest" };
const BY_LOWEST: Opening = { lead: "lowest", tile: "lowest" };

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

const caribbean: Rules = { ...partnership, seats: { ...partnership.seats, later: BY_WINNER } };

// What Mexican Train and Chicken Foot share.
const fromCentre: Rules = {
  ...partnership,
  seats: { ...partnership.seats, players: [2, 8], teams: null, first: BY_LOT },
  draw: "one",
  score: { ...partnership.score, against: true },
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
  "puerto-rican": {
    ...caribbean,
    score: { ...caribbean.score, counts: "all", target: 500 },
    bonuses: {
      "early-hand": { when: "win", points: [100, 75, 50, 25], canWin: true },
      capicu: { when: "out-both-ends", points: 100, canWin: true },
      chuchazo: { when: "out-double-blank", points: 100, canWin: true },
    },
  },
  dominican: {
    ...caribbean,
    score: { ...caribbean.score, counts: "all", block: "lowest-hand", tie: "leader", target: 200 },
    bonuses: {
      salida: { when: "opening-pass", points: 25, canWin: false },
      "pase-corrido": { when: "all-pass", points: 25, canWin: false },
      capicua: { when: "out-different-ends", points: 25, canWin: true },
    },
  },
  jamaican: {
    ...caribbean,
    seats: { ...caribbean.seats, tied: BY_HIGHEST },
    score: {
      ...caribbean.score,
      counts: "fixed",
      fixed: 1,
      block: "lowest-hand",
      reset: "all-scored",
      target: 6,
    },
  },
  "fives-and-threes": {
    ...partnership,
    set: { ...partnership.set, hand: { 2: 9, 4: 6 } },
    seats: { ...partnership.seats, players: [2, 4], first: BY_LOT },
    score: {
      ...partnership.score,
      counts: "fixed",
      fixed: 1,
      block: "nobody",
      play: "fives-and-threes",
      target: 61,
      exact: true,
    },
  },
  bergen: {
    ...block,
    set: { ...block.set, hand: { 2: 6, 3: 6, 4: 5 } },
    seats: { ...block.seats, first: BY_LOWEST, later: BY_LOWEST },
    draw: "until-able",
    reserve: 2,
    score: {
      ...block.score,
      counts: "fixed",
      fixed: 2,
      play: "equal-ends",
      target: 10,
      targets: { 2: 15 },
    },
  },
  matador: {
    ...block,
    set: { ...block.set, hand: { 2: 7, 3: 6, 4: 5 } },
    fit: { matchers: ["sum", "matadors"], sum: 7 },
    draw: "until-able",
    score: partnership.score,
  },
  "mexican-train": {
    ...fromCentre,
    set: {
      ...fromCentre.set,
      highest: 12,
      hand: { 2: 16, 3: 15, 4: 14, 5: 12, 6: 11, 7: 10, 8: 9 },
    },
    centre: { arms: 1, trains: true, cover: false },
    doubles: { arms: 1, cover: true, again: true },
  },
  "chicken-foot": {
    ...fromCentre,
    set: { ...fromCentre.set, highest: 9 },
    seats: { ...fromCentre.seats, players: [2, 7] },
    centre: { arms: 4, trains: false, cover: true },
    doubles: { arms: 3, cover: true, again: false },
    score: { ...fromCentre.score, doubleBlank: 50 },
  },
});
