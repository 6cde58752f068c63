import { fieldsOf } from "@tartaria/core";
import type { Rules } from "@tartaria/domino";
import { Button } from "@tartaria/element-kit";
import { suitsNumerals } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { StoredDraft } from "../shell/form.js";
import { say } from "../shell/language.js";

/** The help that this browser's player wants at the table. Numerals are null until they choose. */
export const aids = new StoredDraft("domino.aids", (stored) => {
  const { known, numerals } = fieldsOf(stored);
  return { known: known !== false, numerals: typeof numerals === "boolean" ? numerals : null };
});

/** Whether tiles show numerals, where there is a choice: in a set past double-six. */
export function numeralsFor(rules: Rules | undefined): boolean | undefined {
  return rules && rules.set.highest > 6 ? (aids.value.numerals ?? suitsNumerals(rules)) : undefined;
}

/** The switches for numerals, and for what is known of any `hidden` tiles. */
export function AidSwitches(props: { rules?: Rules; hidden?: boolean }): JSX.Element | null {
  const { rules, hidden } = props;
  const offered = [
    ["known", hidden ? aids.value.known : undefined, { en: "What is known", es: "Lo que se sabe" }],
    ["numerals", numeralsFor(rules), { en: "Numerals", es: "Cifras" }],
  ] as const;
  const switches = offered
    .filter(([, isOn]) => isOn !== undefined)
    .map(([aid, isOn, name]) => (
      <Button key={aid} aria-pressed={isOn} onClick={() => aids.change({ [aid]: !isOn })}>
        {say(name)}
      </Button>
    ));
  return switches.length > 0 ? <div class="row aid-switches">{switches}</div> : null;
}
