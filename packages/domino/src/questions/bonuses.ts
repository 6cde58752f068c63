import { bonusName } from "../narration/bonus-name.js";
import { FEATS } from "../narration/how-to-score.js";
import { presets } from "../rules/presets.js";
import { type BonusRules, listBonuses, type Rules } from "../rules/rules.js";
import { POINTS } from "./boxes.js";
import type { Answer, Topic } from "./topic.js";

const WINS_BY_HAND = { en: "winning hand 1, 2, 3…", es: "ganar la mano 1, 2, 3…" };

/** A box for each bonus: those that only these rules have, and then every preset's. */
export function bonusTopics(rules: Rules): Topic[] {
  const [own, usual] = [bonusesOf(rules), bonusesOf(...Object.values(presets))];
  const forPasses = [...own].filter(([, bonus]) => isForPasses(bonus));
  // The order does not depend on what is typed, or a box would move from under the fingers.
  const all = new Map([...[...own].filter(([name]) => !usual.has(name)), ...usual, ...own]);
  const topics = [...all].map(([name, bonus]): Topic => {
    const byHand = bonus.when === "win";
    const { en, es } = byHand ? WINS_BY_HAND : (FEATS[bonus.when] ?? { en: "", es: "" });
    // One answer says whether all the bonuses for passes can win, so a new one takes it too.
    const model = isForPasses(bonus) && !own.has(name) ? forPasses[0]?.[1] : undefined;
    return {
      path: `bonuses.${name}.points`,
      ask: { en: `${bonusName(name, "en")}: ${en}`, es: `${bonusName(name, "es")}: ${es}` },
      blank: { en: "no bonus", es: "sin premio" },
      box: POINTS,
      byHand,
      besides: { [`bonuses.${name}`]: { ...bonus, canWin: (model ?? bonus).canWin } },
    };
  });
  if (forPasses.length === 0) return topics;
  const canWin = (value: boolean): Answer["changes"] =>
    Object.fromEntries(forPasses.map(([name]) => [`bonuses.${name}.canWin`, value]));
  const ask = {
    en: "May a bonus for passes win the match?",
    es: "¿Se puede ganar la partida con un premio por pases?",
  };
  const answers = [
    { en: "No", es: "No", changes: canWin(false) },
    { en: "Yes", es: "Sí", changes: canWin(true) },
  ];
  return [...topics, { path: "bonuses.canWin", ask, answers }];
}

/** The rules to play by. In a draft, a bonus whose box is empty keeps all but its points, for when it is typed again. */
export function withoutClearedBonuses(rules: Rules): Rules {
  if (!rules.bonuses) return rules;
  const given = [...bonusesOf(rules)].filter(([, { points }]) => points !== undefined);
  return { ...rules, bonuses: given.length > 0 ? Object.fromEntries(given) : undefined };
}

function bonusesOf(...some: readonly Rules[]): Map<string, BonusRules> {
  return new Map(some.flatMap(listBonuses).map(({ name, ...bonus }) => [name, bonus]));
}

function isForPasses({ when }: BonusRules): boolean {
  return when.endsWith("-pass");
}
