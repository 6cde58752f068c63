import type { Localized } from "@tartaria/core";
import type { Rules } from "@tartaria/domino";

/** How to play under some rules, in a few sentences for someone who has just sat down. */
export function brief(rules: Rules): Localized[] {
  const { set, fit, table, draw, redeal, exchange, score, end } = rules;
  const fits: Readonly<Record<string, Localized>> = {
    equal: { en: "an end of the same value", es: "un extremo del mismo valor" },
    successor: { en: "an end one higher", es: "un extremo que valga uno más" },
    sum: {
      en: `an end that makes ${fit.sum} with it`,
      es: `un extremo con el que sume ${fit.sum}`,
    },
    "wild-doubles": { en: "any end, if it is a double", es: "cualquier extremo, si es doble" },
  };
  const ends = fit.matchers.flatMap((name) => fits[name] ?? []);
  const multiple = { fives: 5, threes: 3 }[score.play];
  const sentences = [
    {
      en: `Lay a tile with one head against ${ends.map(({ en }) => en).join(", or ")}.`,
      es: `Pon una ficha con una cabeza contra ${ends.map(({ es }) => es).join(", o ")}.`,
    },
    set.heads > 2 && {
      en: "Each of its other heads becomes an end.",
      es: "Cada una de sus otras cabezas pasa a ser un extremo.",
    },
    table.faces !== null && {
      en: `Only the newest ${table.faces} ends stay open.`,
      es: `Solo quedan abiertos los ${table.faces} extremos más nuevos.`,
    },
    table.spinners !== "none" && {
      en: `${table.spinners === "first" ? "The first double" : "A double"} opens two more ends once both its sides are covered.`,
      es: `${table.spinners === "first" ? "El primer doble" : "Un doble"} abre dos extremos más cuando se cubren sus dos lados.`,
    },
    draw === "never"
      ? { en: "If none fits, you pass.", es: "Si ninguna encaja, pasas." }
      : {
          en: "If none fits, you draw from the boneyard.",
          es: "Si ninguna encaja, robas del pozo.",
        },
    (redeal || exchange) && {
      en: "At times you must discard tiles, and draw others.",
      es: "A veces tendrás que descartar fichas y robar otras.",
    },
    multiple && {
      en: `You score the sum of the ends whenever it is a multiple of ${multiple}.`,
      es: `Anotas la suma de los extremos cuando es múltiplo de ${multiple}.`,
    },
    end.out && {
      en: "The first to run out of tiles wins the hand, and scores from the tiles left.",
      es: "Quien se queda antes sin fichas gana la mano, y anota por las fichas que quedan.",
    },
  ];
  return sentences.flatMap((sentence) => sentence || []);
}
