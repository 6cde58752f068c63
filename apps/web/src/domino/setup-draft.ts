// The form for a new game, as typed.
import { USUAL_BOT } from "@tartaria/app-kit/domino";
import { type PresetName, presets, type Rules } from "@tartaria/domino";
import { StoredDraft } from "../shell/form.js";
import { keptRules } from "./house/kept.js";
import { KINDS } from "./words.js";

/** What the form holds. */
export interface Draft {
  readonly rules: PresetName;
  /** The name of the house rules that are chosen instead, if any are. */
  readonly house: string;
  readonly count: number;
  readonly names: readonly string[];
  readonly kinds: readonly string[];
  /** The score to reach as typed; empty for the rules' own. */
  readonly target: string;
  readonly oneHand: boolean;
  readonly seed: string;
}

const SEATS = [0, 1, 2, 3, 4, 5, 6, 7];

/** The form's answers. */
export const setupDraft = new StoredDraft("domino.draft", parseDraft);

/** The whole rules that the form has chosen. House rules that have been deleted give way to its preset. */
export function chosenRules(): Rules {
  const { house, rules } = setupDraft.value;
  return keptRules().find(({ name }) => name === house) ?? presets[rules];
}

/** Chooses some kept house rules. They have a target of their own, so one typed for other rules goes. */
export function chooseHouseRules(house: string): void {
  setupDraft.change({ house, target: "" });
}

function parseDraft(value: unknown): Draft {
  const { rules, house, count, names, kinds, target, oneHand, seed } = Object(value);
  return {
    rules: Object.hasOwn(presets, rules) ? rules : "partnership",
    house: String(house ?? ""),
    count: Number.isInteger(count) ? count : 4,
    names: SEATS.map((seat) => String(names?.[seat] ?? "")),
    kinds: SEATS.map(
      (seat) => KINDS.find((kind) => kind === kinds?.[seat]) ?? (seat ? USUAL_BOT : "human"),
    ),
    target: String(target ?? ""),
    oneHand: oneHand === true,
    seed: String(seed ?? ""),
  };
}
