import { parseRules, type Rules } from "@tartaria/combat";
import { isTartariaError, parseJson } from "@tartaria/core";
import { describeError, readBytes } from "@tartaria/element-kit";
import { go } from "../shell/router.js";
import { changeDraw, draft } from "./draft.js";
import { awaitsOtherRules, reading, takeRoster } from "./roster-file.js";

const MEGABYTES = 1;

/** Gives the form the rules of a file. One that is refused changes nothing. */
export async function takeRules(file: File): Promise<void> {
  go("combat/new");
  const refusedRoster = awaitsOtherRules();
  let rules: Rules;
  try {
    rules = parseRules(parseJson(await readBytes(file, MEGABYTES)));
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    const message = describeError(error, file.name);
    reading.value = { file, answers: {}, state: "refused", message, sheets: [] };
    return;
  }
  changeDraw({ rules: "file", rulesFile: { name: file.name, rules } });
  if (refusedRoster) return takeRoster(refusedRoster.file, refusedRoster.answers);
  const message = {
    en: `${file.name}: rules read, with ${rules.cardsPerPlayer} a side.`,
    es: `${file.name}: reglas leídas, con ${rules.cardsPerPlayer} por bando.`,
  };
  reading.value = { file, answers: {}, state: "read", message, sheets: draft.value.sheets };
}
