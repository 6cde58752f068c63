// What a review says of a move.
import { type Localized, plural } from "@tartaria/core";
import type { Event } from "@tartaria/domino";
import type { ReviewedMove } from "@tartaria/domino/bots";
import { figure } from "../../shell/language.js";

/** What a move cost by what its player could see, to follow their name. */
export function judge({ options, cost }: ReviewedMove, isPartial: boolean): Localized {
  if (options === 1) {
    return isPartial
      ? { en: "no other move of theirs is known.", es: "no se le conoce otra jugada." }
      : { en: "there was no other move.", es: "no había otra jugada." };
  }
  if (cost === 0) {
    return {
      en: `none of the ${options} options looked better.`,
      es: `ninguna de las ${options} opciones parecía mejor.`,
    };
  }
  const { en, es } = namePoints(cost);
  return { en: `this cost about ${en}.`, es: `esto costó cerca de ${es}.` };
}

/** Where the move played, or the better one, leads on average. */
export function foresee({ value, cost }: ReviewedMove, better: boolean): Localized {
  if (value === null) return { en: "", es: "" };
  const balance = value + (better ? cost : 0);
  const points = figure(Math.abs(balance), 1);
  const outcome =
    points === "0"
      ? { en: "breaks even", es: "empata" }
      : balance > 0
        ? { en: `wins by ${points}`, es: `gana por ${points}` }
        : { en: `loses by ${points}`, es: `pierde por ${points}` };
  return { en: `On average, this side ${outcome.en}.`, es: `De media, este bando ${outcome.es}.` };
}

/** What open hands would have gained. `line` is perfect play after that move, once it is known. */
export function lookBack(
  gain: number,
  line: readonly Event[],
  players: readonly string[],
): Localized {
  const { en, es } = namePoints(gain);
  const steps = [
    { en: "With all hands open", es: "Con las manos a la vista" },
    ...turningPoints(line, players),
    { en: `this side does ${en} better`, es: `este bando mejora en ${es}` },
  ];
  return {
    en: `${steps.map((step) => step.en).join(", ")}.`,
    es: `${steps.map((step) => step.es).join(", ")}.`,
  };
}

function namePoints(points: number): Localized {
  return {
    en: `${figure(points, 1)} ${plural(points, "en", { one: "point", other: "points" })}`,
    es: `${figure(points, 1)} ${plural(points, "es", { one: "punto", other: "puntos" })}`,
  };
}

// Hands are won by making others pass, so the first pass and the ending tell most of a line.
function turningPoints(line: readonly Event[], players: readonly string[]): Localized[] {
  const passer = players[line.find((event) => event.type === "pass")?.seat ?? -1];
  const ending = line.find((event) => event.type === "hand-ended");
  const last = players[ending?.seat ?? -1];
  return [
    passer !== undefined && {
      en: `${passer} is next to pass`,
      es: `el próximo pase es de ${passer}`,
    },
    ending?.reason === "out" && { en: `${last} goes out`, es: `domina ${last}` },
    ending?.reason === "block" && { en: "the hand is blocked", es: "hay tranca" },
  ].flatMap((step) => step || []);
}

/** How a hand's costs were found. */
export function explain(moves: readonly ReviewedMove[], isPartial: boolean): Localized {
  const parts = [
    {
      en: "Each move is judged by what its player could see, so its cost (~) is an average.",
      es: "Cada jugada se juzga por lo que veía quien la hizo, así que su coste (~) es una media.",
    },
    moves.some(({ hindsight }) => hindsight) && {
      en: "Hindsight is what open hands would have gained, and is nobody's fault.",
      es: "A posteriori es lo que se habría ganado viendo las manos, y no es culpa de nadie.",
    },
    isPartial && {
      en: "Only tiles that a player was seen to hold are compared. Add the tiles left over to compare them all.",
      es: "Solo se comparan las fichas que se le vieron a cada uno. Añade las que sobraron para compararlas todas.",
    },
  ].flatMap((part) => part || []);
  return { en: parts.map(({ en }) => en).join(" "), es: parts.map(({ es }) => es).join(" ") };
}
