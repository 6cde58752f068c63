// What a lesson says of a move.
import type { Language, Localized } from "@tartaria/core";
import type { ReviewedMove } from "../coach/review.js";
import type { Event, TilePlayed } from "../match/events.js";
import { costName, namePoints } from "./costs.js";

/** What each kind of choice is called. */
export const KINDS = {
  played: { en: "Played", es: "Jugó" },
  better: { en: "Better", es: "Mejor" },
  hindsight: { en: "In hindsight", es: "A posteriori" },
};

/** What a move cost by what its player could see, to follow their name. */
export function describeCost(move: ReviewedMove, language: Language): string {
  const { verdict, options, cost, margin } = move;
  const points = namePoints(cost, language);
  const doubt = costName({ cost: margin, exact: true }, language);
  return {
    forced: { en: "there was no other move.", es: "no había otra jugada." },
    unknown: { en: "no other move of theirs is known.", es: "no se le conoce otra jugada." },
    best: {
      en: `none of the ${options} options looked better.`,
      es: `ninguna de las ${options} opciones parecía mejor.`,
    },
    close: {
      en: "too close to the best move to call a mistake.",
      es: "tan cerca de la mejor que no cuenta como error.",
    },
    mistake: margin
      ? {
          en: `this cost ${points}, give or take ${doubt}.`,
          es: `esto costó ${points}, ±${doubt}.`,
        }
      : { en: `this cost ${points}.`, es: `esto costó ${points}.` },
  }[verdict][language];
}

/** Where the move played, or the better one, leads on average. A forced move has no value. */
export function describeValue(
  { value, cost }: ReviewedMove,
  better: boolean,
  language: Language,
): string {
  if (value === null) return "";
  const balance = value + (better ? cost : 0);
  const points = costName({ cost: Math.abs(balance), exact: true }, language);
  const { en, es } =
    Math.abs(balance) < 0.05
      ? { en: "breaks even", es: "empata" }
      : balance > 0
        ? { en: `wins by ${points}`, es: `gana por ${points}` }
        : { en: `loses by ${points}`, es: `pierde por ${points}` };
  return { en: `On average, this side ${en}.`, es: `De media, este bando ${es}.` }[language];
}

/** What open hands would have gained. Hands are won by making others pass, so the first pass and the ending tell most of a line. */
export function describeHindsight(
  { hindsight }: ReviewedMove,
  line: readonly Event[],
  players: readonly string[],
  language: Language,
): string {
  const gain = namePoints(hindsight?.cost ?? 0, language);
  const passer = players[line.find((event) => event.type === "pass")?.seat ?? -1];
  const ending = line.find((event) => event.type === "hand-ended");
  const last = players[ending?.seat ?? -1];
  const steps = [
    { en: "With all hands open", es: "Con las manos a la vista" },
    passer && { en: `${passer} is next to pass`, es: `el próximo pase es de ${passer}` },
    ending?.reason === "out" && { en: `${last} goes out`, es: `domina ${last}` },
    ending?.reason === "block" && { en: "the hand is blocked", es: "hay tranca" },
    { en: `this side does ${gain} better.`, es: `este bando mejora en ${gain}.` },
  ];
  return steps.flatMap((step) => (step ? step[language] : [])).join(", ");
}

/** What a play scores, and the ends that it leaves. */
export function describeEnds({ faces, points }: TilePlayed): Localized {
  const values = faces.map(({ value }) => value);
  const ends = values.slice(-6).join(" · ");
  return points > 0
    ? { en: `Scores ${points}, and leaves ${ends}.`, es: `Anota ${points} y deja ${ends}.` }
    : { en: `Leaves ${ends}.`, es: `Deja ${ends}.` };
}
