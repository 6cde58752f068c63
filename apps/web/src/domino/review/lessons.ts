// What a review says of a move.
import type { Localized } from "@tartaria/core";
import type { Event } from "@tartaria/domino";
import type { ReviewedMove } from "@tartaria/domino/bots";
import { figure } from "../../shell/language.js";

/** What a move cost, to follow its player's name. */
export function judge({ options, cost, exact }: ReviewedMove): Localized {
  if (options === 1) return { en: "there was no other move.", es: "no había otra jugada." };
  if (cost === 0)
    return {
      en: `none of the ${options} options was better.`,
      es: `ninguna de las ${options} opciones era mejor.`,
    };
  const [points, plural] = [figure(cost, 1), cost === 1 ? "" : "s"];
  return exact
    ? { en: `this cost ${points} point${plural}.`, es: `esto costó ${points} punto${plural}.` }
    : {
        en: `this cost about ${points} point${plural}.`,
        es: `esto costó cerca de ${points} punto${plural}.`,
      };
}

/** Where the move played, or the better one, leads. `line` is perfect play from there, if it is known. */
export function foresee(
  { value, cost, exact }: ReviewedMove,
  better: boolean,
  line: readonly Event[],
  players: readonly string[],
): Localized {
  if (value === null) return { en: "", es: "" };
  const balance = value + (better ? cost : 0);
  const points = figure(Math.abs(balance), 1);
  const outcome =
    points === "0"
      ? { en: "this side breaks even", es: "este bando empata" }
      : balance > 0
        ? { en: `this side wins by ${points}`, es: `este bando gana por ${points}` }
        : { en: `this side loses by ${points}`, es: `este bando pierde por ${points}` };
  const how = exact
    ? { en: "With perfect play", es: "Con juego perfecto" }
    : { en: "On average", es: "De media" };
  const steps = [how, ...turningPoints(line, players), outcome];
  return {
    en: `${steps.map(({ en }) => en).join(", ")}.`,
    es: `${steps.map(({ es }) => es).join(", ")}.`,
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
export function explain(moves: readonly ReviewedMove[]): Localized {
  const judged = moves.filter(({ options }) => options > 1);
  const parts = [
    judged.some(({ exact }) => exact) && {
      en: "A cost is against perfect play with all hands open, so the player could not always know.",
      es: "El coste se mide frente al juego perfecto con las manos a la vista: no siempre podía saberse.",
    },
    judged.some(({ exact }) => !exact) && {
      en: "~ marks an estimate from what the player could see.",
      es: "~ marca una estimación con lo que el jugador podía ver.",
    },
  ].flatMap((part) => part || []);
  return { en: parts.map(({ en }) => en).join(" "), es: parts.map(({ es }) => es).join(" ") };
}
