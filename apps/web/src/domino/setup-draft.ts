// The form for a new game, as typed.
import { fieldsOf } from "@tartaria/core";
import { type PresetName, presets, type Rules } from "@tartaria/domino";
import { domino } from "@tartaria/domino/game";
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
  /** The score to reach as typed, by the rules that it was typed for; empty for their own. */
  readonly targets: Readonly<Record<string, string>>;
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

/** The target that was typed for the chosen rules. */
export function typedTarget(): string {
  const { targets, rules } = setupDraft.value;
  return targets[keyOf(rules, chosenRules().name)] ?? "";
}

/** Takes a target that is typed for the chosen rules. */
export function typeTarget(text: string): void {
  const { targets, rules } = setupDraft.value;
  setupDraft.change({ targets: { ...targets, [keyOf(rules, chosenRules().name)]: text } });
}

/** Chooses house rules that have just been kept, to be played to the target that they were given. */
export function chooseHouseRules(house: string): void {
  setupDraft.change({ house });
  typeTarget("");
}

/** A stored name if it is a preset's, or else the usual preset's. */
export function presetOr(stored: unknown): PresetName {
  return Object.hasOwn(presets, String(stored)) ? (stored as PresetName) : "partnership";
}

function keyOf(preset: string, house: string | undefined): string {
  return house ? `house ${house}` : preset;
}

function parseDraft(value: unknown): Draft {
  const { rules, house, count, names, kinds, target, targets, oneHand, seed } = fieldsOf(value);
  const chosen = { rules: presetOr(rules), house: String(house ?? "") };
  // Earlier releases stored one target, which stays with the rules that were chosen.
  const typed = Object.entries(targets ?? { [keyOf(chosen.rules, chosen.house)]: target ?? "" });
  return {
    ...chosen,
    count: Number.isInteger(count) ? Number(count) : 4,
    names: SEATS.map((seat) => String([names].flat()[seat] ?? "")),
    kinds: SEATS.map(
      (seat) =>
        KINDS.find((kind) => kind === [kinds].flat()[seat]) ?? (seat ? domino.usualBot : "human"),
    ),
    targets: Object.fromEntries(typed.map(([key, text]) => [key, String(text)])),
    oneHand: oneHand === true,
    seed: String(seed ?? ""),
  };
}
