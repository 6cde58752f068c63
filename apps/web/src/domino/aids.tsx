import type { Rules } from "@tartaria/domino";
import type { JSX } from "preact";
import { StoredDraft } from "../shell/form.js";
import { say } from "../shell/language.js";
import "./aids.css";

interface Aids {
  readonly known: boolean;
  /** Null until the player chooses. */
  readonly numerals: boolean | null;
}

const LARGEST_SMALL_SET = 6;

/** The help that this browser's player wants at the table. */
export const aids = new StoredDraft<Aids>("domino.aids", (stored) => {
  const { known, numerals } = Object(stored);
  return { known: known !== false, numerals: typeof numerals === "boolean" ? numerals : null };
});

/** Whether tiles show numerals. Only a large set can, and by default those of a table that branches do. */
export function showsNumerals(rules: Rules | undefined): boolean {
  if (!rules || rules.set.highest <= LARGEST_SMALL_SET) return false;
  return aids.value.numerals ?? (Boolean(rules.centre) || rules.set.highest > 9);
}

interface AidSwitchesProps {
  readonly rules: Rules | undefined;
  /** Whether there are hidden tiles to know anything of. */
  readonly hidden?: boolean;
}

/** The switches for what is known, and for numerals. */
export function AidSwitches({ rules, hidden }: AidSwitchesProps): JSX.Element | null {
  const isLarge = (rules?.set.highest ?? 0) > LARGEST_SMALL_SET;
  const { known } = aids.value;
  const numerals = showsNumerals(rules);
  if (!hidden && !isLarge) return null;
  return (
    <div class="row aid-switches">
      {hidden && (
        <button type="button" aria-pressed={known} onClick={() => aids.change({ known: !known })}>
          {say({ en: "What is known", es: "Lo que se sabe" })}
        </button>
      )}
      {isLarge && (
        <button
          type="button"
          aria-pressed={numerals}
          onClick={() => aids.change({ numerals: !numerals })}
        >
          {say({ en: "Numerals", es: "Cifras" })}
        </button>
      )}
    </div>
  );
}
