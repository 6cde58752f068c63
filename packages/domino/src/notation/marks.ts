// The marks between the words of a typed hand. People note a pass in many ways, so a mark that is not
// plainly a divider is never passed over: every move after it might go to the wrong player.
import { because, quote } from "@tartaria/core";
import { type Spot, slip } from "./slips.js";

/** What lies between two words, or between a word and the start or the end of its line. */
export interface Gap {
  readonly kind: "start" | "within-move" | "between-moves" | "end";
  readonly text: string;
  /** Where its mark is, with the number of the move that is due. */
  readonly spot: Spot;
}

/** Takes the place of a character that means nothing, so that the others keep their positions. */
export const FILLER = "\u200b";

/** Any dash, as a part of a regular expression. */
export const DASH = "[\\p{Pd}\u2212]";

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const ENCLOSED = /\[[^[\]]*\]|\([^()]*\)|\{[^{}]*\}|"[^"]*"|'[^']*'|“[^“”]*”|«[^«»]*»/g;
const USUAL_DIVIDER = new RegExp(`^([,;.:/|]\\s*|\\s*[,;]|${DASH})$`, "u");

/** A line with ordinary digits, and with {@link FILLER} for what is invisible and for pairs of brackets or quotes. */
export function tidy(line: string): string {
  const unwrap = (text: string): string =>
    text.replace(ENCLOSED, (whole) => {
      const inner = whole.slice(1, -1);
      return inner.trim() ? FILLER + inner + FILLER : whole;
    });
  const plain = line
    .replace(FULL_WIDTH, (character) => character.normalize("NFKC"))
    .replace(INVISIBLE, (character) => FILLER.repeat(character.length));
  return unwrap(unwrap(plain));
}

/** The mark that divides each move from the next, if there is one such. */
export function sharedDivider(gaps: readonly Gap[]): string | undefined {
  const marks = gaps.filter(({ kind }) => kind === "between-moves").map(({ text }) => text.trim());
  const [first] = marks;
  return marks.length > 1 && marks.every((mark) => mark === first) ? first : undefined;
}

/** Throws `invalid-hand` for the first mark that does not just divide. */
export function checkMarks(gaps: readonly Gap[]): void {
  const divider = sharedDivider(gaps);
  const stray = gaps.find(({ kind, text }) => {
    const mark = text.trim();
    // Two tabs are an empty cell of a spreadsheet.
    if (mark === "") return kind === "between-moves" && text.includes("\t\t");
    if (kind === "start" || [...mark].length > 1) return true;
    return kind !== "within-move" && mark !== divider && !USUAL_DIVIDER.test(text);
  });
  if (!stray) return;
  const mark = quote(stray.text.trim() || stray.text);
  throw slip(
    stray.spot,
    because("stray-mark", {
      en: '{found} is neither a tile nor a pass; take it out, or write "pass" if someone passed',
      es: '{found} no es una ficha ni un pase; quítalo, o escribe "pase" si alguien pasó',
      values: { found: mark },
    }),
  );
}
