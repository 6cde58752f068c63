// The short notation of a hand, as words: `66 63 35@3 pass`, then `left 2: 12 40`.
import { type Localized, quote, TartariaError } from "@tartaria/core";
import { INVALID } from "../analysis/referee.js";
import type { SetRules } from "../rules/rules.js";
import type { Tile } from "../tiles/tile.js";

/** One turn of a typed hand. */
export interface TypedMove {
  /** Null for a pass. */
  readonly tile: Tile | null;
  /** The end that it went on, if that was written. */
  readonly end?: number;
  /** Where its text stops. */
  readonly at: number;
}

/** All that a typed hand says. */
export interface TypedHand {
  readonly moves: TypedMove[];
  /** The names on a `players:` line. */
  players?: string[];
  /** The tiles left over, by the label of their line: a player's name or number. */
  readonly left: { readonly label: string; readonly line: number; readonly tiles: Tile[] }[];
}

const MOST_MOVES = 500;
const PASS = /^(p|pass(es|ed)?|pas[aeoó]|knock)$/i;
const PLAYERS = /^(players|jugador(e|a)s)$/i;
const LEFT = /^(?:left|quedan?|sobran?)(?:\s+(?:to|a)(?=\s))?\s+/i;
// An end, a number or a word. Whatever lies between them is punctuation, and means nothing.
const WORD = /(?:[@>]|\b(?:on|en)\b)\s*(\d+)|(\d+)|([\p{L}\p{M}]+|[@>?])/giu;

/** Reads the words of a typed hand, and checks no rule of play. Throws `invalid-hand`. */
export function readWords(text: string, set: SetRules): TypedHand {
  const typed: TypedHand = { moves: [], left: [] };
  let line = 0;
  for (const { 0: whole, index } of text.matchAll(/^.*$/gm)) {
    if (text[index - 1] === "\r" && text[index] === "\n") continue;
    line++;
    const content = whole.split(/#|\/\//, 1)[0] ?? "";
    const colon = content.indexOf(":");
    const label = content.slice(0, Math.max(0, colon)).trim();
    const rest = content.slice(colon + 1);
    if (!/^\p{L}/u.test(label) || PASS.test(label.split(/\P{L}/u, 1)[0] ?? "")) {
      readMoves(content, index, set, typed.moves, slip);
    } else if (PLAYERS.test(label)) {
      typed.players = rest
        .split(/[,;]/)
        .map((name) => name.trim())
        .filter(Boolean);
    } else {
      const held: TypedMove[] = [];
      readMoves(
        rest,
        0,
        set,
        held,
        (_, message) => new TartariaError("invalid-hand", INVALID, [{ line, message }]),
      );
      typed.left.push({
        label: label.replace(LEFT, ""),
        line,
        tiles: held.flatMap(({ tile }) => (tile ? [tile] : [])),
      });
    }
  }
  return typed;
}

/** The error for a move, numbered from 1. Passes count, since they are typed too. */
export function slip(move: number, { en, es }: Localized): TartariaError {
  const message = { en: `move ${move}: ${en}`, es: `jugada ${move}: ${es}` };
  return new TartariaError("invalid-hand", INVALID, [{ message }]);
}

function readMoves(
  text: string,
  offset: number,
  { heads, highest }: SetRules,
  moves: TypedMove[],
  refuse: (move: number, why: Localized) => TartariaError,
): void {
  let halves: number[] = [];
  const noTile = (word: string): TartariaError =>
    refuse(moves.length + 1, {
      en: `${quote(word)} is neither a pass nor a tile of this set, whose numbers go from 0 to ${highest}`,
      es: `${quote(word)} no es un pase ni una ficha de este juego, cuyos números van del 0 al ${highest}`,
    });
  for (const { 0: word, 1: end, 2: digits, index } of text.matchAll(WORD)) {
    const at = offset + index + word.length;
    const isHalf = digits !== undefined && Number(digits) <= highest && !/^0\d/.test(digits);
    if (halves.length > 0 && !isHalf) throw noTile(halves.join("-"));
    if (moves.length >= MOST_MOVES) {
      throw refuse(moves.length + 1, {
        en: "no hand is that long",
        es: "ninguna mano es tan larga",
      });
    }
    const last = moves.at(-1);
    if (end !== undefined && last?.tile && last.end === undefined) {
      moves[moves.length - 1] = { ...last, end: Number(end), at };
    } else if (PASS.test(word)) moves.push({ tile: null, at });
    else if (digits === undefined || !(isHalf || digits.length === heads)) throw noTile(word);
    else halves.push(...(isHalf ? [Number(digits)] : [...digits].map(Number)));
    if (halves.length < heads) continue;
    if (halves.some((half) => half > highest)) throw noTile(word);
    moves.push({ tile: halves.sort((one, other) => one - other), at });
    halves = [];
  }
  if (halves.length > 0) throw noTile(halves.join("-"));
}
