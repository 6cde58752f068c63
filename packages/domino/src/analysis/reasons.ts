// Why a play is good, in facts that its player can check at the table.
import { type Language, type Localized, listOf, plural } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import { knownSituation } from "../bots/memory.js";
import type { LegalAction, LegalPlay } from "../match/actions.js";
import { fitsAny, outcomeOf } from "../match/plays.js";
import type { Ruleset } from "../rules/ruleset.js";
import { lackedValues } from "../seats/known.js";
import type { View } from "../seats/view.js";
import { type Face, facesOpenTo } from "../tiles/faces.js";
import { isDouble, pips, sameTile, type Tile } from "../tiles/tile.js";

/** Something that is true of a move. */
export interface Reason {
  /**
   * What it is. `shuts-out` leaves a rival only ends that they lack, and `presses` at least one;
   * `helps-partner` covers one that a partner lacks; `controls` leaves an end that only the player's
   * own tiles fit; `follows-up` keeps the most tiles that fit; `odds` did best in the playouts.
   */
  readonly kind:
    | "forced"
    | "goes-out"
    | "scores"
    | "shuts-out"
    | "controls"
    | "helps-partner"
    | "presses"
    | "clears-mark"
    | "double"
    | "heaviest"
    | "follows-up"
    | "odds";
  /** The player whom it is about, if any. */
  readonly seat?: number;
  /** The ends that it is about, if any. */
  readonly values?: readonly number[];
  /** The points, pips or tiles that it counts, if any. */
  readonly count?: number;
  /** It, as a sentence. */
  readonly text: Localized;
}

/** A play, and what it would lead to. */
interface Trial {
  readonly play: LegalPlay;
  readonly faces: readonly Face[];
  readonly points: number;
  /** The player's other tiles. */
  readonly kept: readonly Tile[];
}

interface Context {
  readonly view: View;
  readonly ruleset: Ruleset;
  readonly lacks: readonly (readonly number[])[];
  readonly trials: readonly Trial[];
}

type Finder = (trial: Trial, context: Context) => Reason | undefined;

const MOST_REASONS = 2;

const FORCED: Reason = {
  kind: "forced",
  text: { en: "It is your only option.", es: "Es tu única opción." },
};

const ODDS: Reason = {
  kind: "odds",
  text: {
    en: "It did best when the hand was played out with many guesses at the hidden tiles.",
    es: "Fue la mejor al jugar el resto de la mano con muchas suposiciones de las fichas ocultas.",
  },
};

/** The weightiest facts about an action that set it apart from some other option. */
export function findReasons(
  view: View,
  legal: readonly LegalAction[],
  action: LegalAction,
  ruleset: Ruleset,
): Reason[] {
  if (legal.length === 1) return [FORCED];
  const situation = knownSituation(view);
  const trials = legal
    .filter((option) => option.type === "play")
    .map((play) => ({
      play,
      ...outcomeOf(ruleset, situation, play),
      kept: view.tiles.filter((tile) => !sameTile(tile, play.tile)),
    }));
  const chosen = trials.find(({ play }) => play === action);
  if (!chosen) return [ODDS];
  const context = { view, ruleset, lacks: lackedValues(view), trials };
  const out = goesOut(chosen, context);
  if (out) return [out];
  const reasons = FINDERS.flatMap((find) => {
    const reason = find(chosen, context);
    const isShared = trials.every((other) => find(other, context)?.text.en === reason?.text.en);
    return reason && !isShared ? reason : [];
  });
  return reasons.length > 0 ? reasons.slice(0, MOST_REASONS) : [ODDS];
}

const goesOut: Finder = ({ kept }, { view }) =>
  kept.length === 0 && view.rules.end.out
    ? { kind: "goes-out", text: { en: "It is your last tile.", es: "Es tu última ficha." } }
    : undefined;

const scores: Finder = ({ points: count }) =>
  count > 0
    ? {
        kind: "scores",
        count,
        text: { en: `It scores ${count} at once.`, es: `Anota ${count} al momento.` },
      }
    : undefined;

// The first rival, in order of play, who lacks every end left open to them; or else, one of them.
function starves(kind: "shuts-out" | "presses"): Finder {
  return ({ faces }, { view, lacks }) => {
    for (const seat of othersOf(view).filter((other) => !isPartner(view, other))) {
      const ends = facesOpenTo(faces, seat).map(({ value }) => value);
      const values = [...new Set(ends)].filter((value) => at(lacks, seat).includes(value));
      const isShut = ends.every((value) => values.includes(value));
      if (values.length === 0 || isShut !== (kind === "shuts-out")) continue;
      const [en, es] = [listValues(values, "en"), listValues(values, "es")];
      const isBoth = faces.length === 2 && ends.length === 2 && values.length === 1;
      const leaves = !isShut
        ? { en: `${en} open`, es: `abierto el ${es}` }
        : isBoth
          ? { en: `${en} at both ends`, es: `${es} en los dos extremos` }
          : { en: "them no other end", es: "sin otro extremo donde jugar" };
      const lack = describeLack(view, seat, values);
      const text = {
        en: `${lack.en}, and this leaves ${leaves.en}.`,
        es: `${lack.es}, y esta ${isShut && !isBoth ? "le deja" : "deja"} ${leaves.es}.`,
      };
      return { kind, seat, values, text };
    }
    return undefined;
  };
}

const helpsPartner: Finder = ({ play: { face }, faces }, { view, lacks }) => {
  const count = (ends: readonly Face[]): number =>
    ends.filter(({ value }) => value === face).length;
  if (face === null || count(faces) >= count(view.faces)) return undefined;
  const seat = othersOf(view).find(
    (other) => isPartner(view, other) && at(lacks, other).includes(face),
  );
  if (seat === undefined) return undefined;
  const lack = describeLack(view, seat, [face]);
  const text = {
    en: `Your partner ${lack.en}, and this covers the ${face}.`,
    es: `Tu pareja ${lack.es}, y esta tapa el ${face}.`,
  };
  return { kind: "helps-partner", seat, values: [face], text };
};

const controls: Finder = ({ faces, kept }, { view, ruleset }) => {
  const known = [
    ...view.tiles,
    ...view.table.map(({ tile }) => tile),
    ...(view.centre ? [view.centre] : []),
  ];
  const fitting = (tiles: readonly Tile[], face: Face): number =>
    tiles.filter((tile) => fitsAny(ruleset, [face], tile)).length;
  const value = facesOpenTo(faces, view.seat).find(
    (face) => fitting(kept, face) > 0 && fitting(known, face) === fitting(ruleset.tiles, face),
  )?.value;
  if (value === undefined) return undefined;
  const text = {
    en: `It leaves ${value} open, and every tile that can still go there is yours.`,
    es: `Deja abierto el ${value}, y todas las fichas que aún pueden ir ahí son tuyas.`,
  };
  return { kind: "controls", values: [value], text };
};

const clearsMark: Finder = ({ play }, { view }) => {
  const face = view.faces[play.index ?? -1];
  if (!face?.marked || face.owner !== view.seat) return undefined;
  const text = { en: "It takes the mark off your train.", es: "Quita la marca de tu tren." };
  return { kind: "clears-mark", text };
};

const shedsDouble: Finder = ({ play }, { view }) => {
  const isOrdinary = view.rules.fit.matchers.every((name) => name === "equal");
  if (!isDouble(play.tile) || !isOrdinary) return undefined;
  const text = {
    en: "It gets rid of a double, which fits only one number.",
    es: "Te quita un doble, que solo encaja con un número.",
  };
  return { kind: "double", text };
};

const heaviest: Finder = ({ play }, { view, trials }) => {
  const count = pips(play.tile);
  const { counts, tile } = view.rules.score;
  const matters = counts !== "fixed" && tile !== "one";
  if (!matters || trials.some((other) => pips(other.play.tile) > count)) return undefined;
  const text = {
    en: `No tile that you can play is heavier than its ${count} pips.`,
    es: `Con ${count} puntos, no puedes jugar otra ficha más pesada.`,
  };
  return { kind: "heaviest", count, text };
};

const followsUp: Finder = (trial, { view, ruleset, trials }) => {
  const fitting = ({ kept, faces }: Trial): number =>
    kept.filter((tile) => fitsAny(ruleset, facesOpenTo(faces, view.seat), tile)).length;
  const count = fitting(trial);
  if (count === 0 || trials.some((other) => fitting(other) > count)) return undefined;
  const text = {
    en: `You keep ${count} ${plural(count, "en", { one: "tile that fits", other: "tiles that fit" })} the ends that it leaves.`,
    es: `Te ${plural(count, "es", { one: "queda 1 ficha que encaja", other: `quedan ${count} fichas que encajan` })} en los extremos que deja.`,
  };
  return { kind: "follows-up", count, text };
};

const FINDERS: readonly Finder[] = [
  scores,
  starves("shuts-out"),
  controls,
  helpsPartner,
  starves("presses"),
  clearsMark,
  shedsDouble,
  heaviest,
  followsUp,
];

function othersOf({ order, seat }: View): number[] {
  const place = order.indexOf(seat);
  return [...order.slice(place + 1), ...order.slice(0, place)];
}

function isPartner({ seat, teams }: View, other: number): boolean {
  return (other - seat) % teams.length === 0;
}

function listValues(values: readonly number[], language: Language, suffix = ""): string {
  return listOf(
    values.map((value) => `${value}${suffix}`),
    language,
  );
}

// Someone who has drawn may have shown a lack without passing.
function describeLack(
  { players, history }: View,
  seat: number,
  values: readonly number[],
): Localized {
  const drew = history.some((seen) => seen.type === "exchange" && seen.seat === seat);
  const name = at(players, seat);
  return {
    en: `${name} ${drew ? "could not play" : "passed"} on ${listValues(values, "en", "s")}`,
    es: `${name} ${drew ? "no pudo jugar" : "pasó"} al ${listValues(values, "es")}`,
  };
}
