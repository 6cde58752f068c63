import type { Localized } from "@tartaria/core";
import { type BonusRules, bonusName, presets, type Rules } from "@tartaria/domino";
import type { Question } from "./question.js";

const FEATS: Readonly<Record<string, Localized>> = {
  win: { en: "winning hand 1, 2, 3…", es: "ganar la mano 1, 2, 3…" },
  "opening-pass": {
    en: "a pass on the opening double (else twice this)",
    es: "un pase a la salida con doble (si no, el doble)",
  },
  "all-pass": { en: "making all the others pass", es: "hacer pasar a todos" },
  "out-both-ends": {
    en: "going out on both ends, equal or not",
    es: "terminar por los dos extremos, iguales o no",
  },
  "out-different-ends": {
    en: "going out on two different ends",
    es: "terminar por dos extremos distintos",
  },
  "out-double-blank": { en: "going out with the double blank", es: "terminar con el doble blanco" },
};

/** A box for each bonus: those that the rules have or have had, and then every preset's. */
export function bonusQuestions(rules: Rules): Question[] {
  const usual = new Map(
    Object.values(presets).flatMap((preset) => Object.entries(preset.bonuses ?? {})),
  );
  const own = new Map(Object.entries(rules.bonuses ?? {}));
  const questions = [...new Set([...own.keys(), ...usual.keys()])].map((name): Question => {
    const bonus: BonusRules = own.get(name) ??
      usual.get(name) ?? { when: "win", points: 0, canWin: true };
    const feat = FEATS[bonus.when] ?? { en: "", es: "" };
    return {
      ask: {
        en: `${bonusName(name, "en")}: ${feat.en}`,
        es: `${bonusName(name, "es")}: ${feat.es}`,
      },
      path: `bonuses.${name}.points`,
      blank: { en: "no bonus", es: "sin premio" },
      // A bonus that only a file has keeps its feat, so that it can be typed again.
      write: (points) => ({
        [`bonuses.${name}`]:
          points === undefined && usual.has(name) ? null : { ...bonus, points: points ?? 0 },
      }),
    };
  });
  const forPasses = [...own].filter(([, bonus]) => bonus?.when.endsWith("-pass"));
  const canWin = (value: boolean): Record<string, boolean> =>
    Object.fromEntries(forPasses.map(([name]) => [`bonuses.${name}.canWin`, value]));
  const closing: Question = {
    ask: {
      en: "May a bonus for passes win the match?",
      es: "¿Se puede ganar la partida con un premio por pases?",
    },
    path: "bonuses.canWin",
    answers: [
      [{ en: "No", es: "No" }, canWin(false)],
      [{ en: "Yes", es: "Sí" }, canWin(true)],
    ],
  };
  return forPasses.length > 0 ? [...questions, closing] : questions;
}
