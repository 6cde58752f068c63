// The moves of a typed hand: `66 6-3 35@3 pass`.
import { because, quote, type TartariaError } from "@tartaria/core";
import type { SetRules } from "../rules/rules.js";
import type { Tile } from "../tiles/tile.js";
import { checkMarks, DASH, FILLER, type Gap, sharedDivider, tidy } from "./marks.js";
import { type Spot, slip } from "./slips.js";

/** One turn of a typed hand. */
export interface TypedMove {
  /** Null for a pass. */
  readonly tile: Tile | null;
  /** The end that it went on, if that was written. */
  readonly end?: number;
  /** Where in the whole text it stops. */
  readonly at: number;
  readonly spot: Spot;
}

/** The part of a line that holds moves or tiles. */
export interface Passage {
  /** The line, without its comment. */
  readonly text: string;
  /** The line's number, from 1. */
  readonly line: number;
  /** Where the line starts in the whole text. */
  readonly offset: number;
  /** Where the passage starts in the line. */
  readonly from: number;
}

/** The words for a pass. */
export const PASS = /^(p|pass(es|ed)?|pas[aeoó]|knock)$/i;

const MOST_MOVES = 500;
// Nobody has every other turn passed so many times running.
const MOST_ALTERNATE_PASSES = 7;

// Unicode has the double-six set twice, lying and standing. Each is a back, then 0-0, 0-1 and so on to 6-6.
const FIRST_BACK = 0x1f030;
const PICTURES = 50;
const PICTURE = "[\\u{1f031}-\\u{1f061}\\u{1f063}-\\u{1f093}]";

const LONE_DASH = `${DASH}(?<=(?:^|[\\s,;:/|])${FILLER}*.)(?=${FILLER}*(?:$|[\\s,;./|]))`;
// An end, a number, a picture of a tile, a dash that stands alone, or any other word.
const WORD = new RegExp(
  `(?:[@>]|\\b(?:on|en)\\b)\\s*(\\d+)|(\\d+)|(${PICTURE})|(${LONE_DASH})|[\\p{L}\\p{M}]+|[@>?]`,
  "giu",
);

interface Scan {
  readonly moves: TypedMove[];
  readonly gaps: Gap[];
}

/** The moves in some lines. Throws `invalid-hand`. */
export function readMoves(passages: readonly Passage[], set: SetRules): TypedMove[] {
  let read = scan(passages, set, { dashIsPass: true, numbered: true });
  const plain = scan(passages, set, { dashIsPass: false, numbered: true });
  // In `66 - 63 - 35`, where every move has one after it, the dashes may be only dividers.
  const dashes = plain.gaps.filter(({ kind }) => kind === "between-moves");
  const mayDivide = new RegExp(`^${DASH}$`, "u").test(sharedDivider(dashes) ?? "");
  if (mayDivide && dashes[0] && read.moves.length > plain.moves.length) {
    if (dashes.length <= MOST_ALTERNATE_PASSES && plain.moves.every(({ tile }) => tile)) {
      throw slip(
        dashes[0].spot,
        because("ambiguous-dashes", {
          en: 'the dashes could be passes, or only divide the moves; take them out, and write "pass" for a pass',
          es: 'los guiones pueden ser pases o solo separar las jugadas; quítalos, y escribe "pase" en cada pase',
        }),
      );
    }
    read = plain;
  }
  checkMarks(read.gaps);
  return read.moves;
}

/** The tiles on a line of those left over, where a pass means nothing. Throws `invalid-hand`. */
export function readTiles(passage: Passage, set: SetRules): TypedMove[] {
  const { moves, gaps } = scan([passage], set, { dashIsPass: true, numbered: false });
  checkMarks(gaps);
  return moves;
}

function scan(
  passages: readonly Passage[],
  { heads, highest }: SetRules,
  { dashIsPass, numbered }: { readonly dashIsPass: boolean; readonly numbered: boolean },
): Scan {
  const [moves, gaps]: [TypedMove[], Gap[]] = [[], []];
  for (const { text: typed, line, offset, from } of passages) {
    const text = " ".repeat(from) + tidy(typed.slice(from));
    const spotOf = (start: number, stop: number): Spot => ({
      line,
      column: countCharacters(typed.slice(0, start)) + 1,
      length: countCharacters(typed.slice(start, stop)),
      ...(numbered && { move: moves.length + 1 }),
    });
    /** The heads of the tile that is being read, where it starts, and where the last word stopped. */
    let halves: number[] = [];
    let [start, stop] = [from, from];
    const noTile = (): TartariaError => {
      const word = quote(typed.slice(start, stop));
      return slip(
        spotOf(start, stop),
        because("unknown-word", {
          en: "{found} is neither a pass nor a tile of this set, whose numbers go from 0 to {highest}",
          es: "{found} no es un pase ni una ficha de este juego, cuyos números van del 0 al {highest}",
          values: { found: word, highest },
        }),
      );
    };
    const noteGap = (kind: Gap["kind"], end: number): void => {
      const gap = text.slice(stop, end);
      const blank = gap.replaceAll(FILLER, " ");
      const lead = blank.trim() ? blank.length - blank.trimStart().length : 0;
      gaps.push({
        kind: stop === from ? "start" : kind,
        text: gap.replaceAll(FILLER, ""),
        spot: spotOf(stop + lead, stop + (blank.trimEnd() || blank).length),
      });
    };
    for (const match of text.matchAll(WORD)) {
      const { 0: word, 1: end, 2: digits, 3: picture, 4: dash, index } = match;
      if (dash && (!dashIsPass || halves.length > 0)) continue;
      const isHalf = digits !== undefined && Number(digits) <= highest && !/^0\d/.test(digits);
      if (halves.length > 0 && !isHalf) throw noTile();
      noteGap(halves.length > 0 || end ? "within-move" : "between-moves", index);
      if (halves.length === 0) start = index;
      stop = index + word.length;
      if (moves.length >= MOST_MOVES) {
        const tooLong = because("too-many-moves", {
          en: "no hand is that long",
          es: "ninguna mano es tan larga",
        });
        throw slip(spotOf(start, stop), tooLong);
      }
      const [last, at] = [moves.at(-1), offset + stop];
      if (end !== undefined && last?.tile && last.end === undefined) {
        moves[moves.length - 1] = { ...last, end: Number(end), at };
      } else if (dash || PASS.test(word)) moves.push({ tile: null, at, spot: spotOf(start, stop) });
      else if (picture && heads === 2) halves = headsOf(picture);
      else if (digits === undefined || !(isHalf || digits.length === heads)) throw noTile();
      else halves.push(...(isHalf ? [Number(digits)] : [...digits].map(Number)));
      if (halves.length < heads) continue;
      if (halves.some((half) => half > highest)) throw noTile();
      moves.push({ tile: halves.sort((one, other) => one - other), at, spot: spotOf(start, stop) });
      halves = [];
    }
    if (halves.length > 0) throw noTile();
    noteGap("end", text.length);
  }
  return { moves, gaps };
}

function headsOf(picture: string): number[] {
  const place = (((picture.codePointAt(0) ?? 0) - FIRST_BACK) % PICTURES) - 1;
  return [Math.floor(place / 7), place % 7];
}

function countCharacters(text: string): number {
  return text.replace(/[\u{10000}-\u{10ffff}]/gu, " ").length;
}
