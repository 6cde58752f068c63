// The lines of a typed hand: `players: Ana, Beto`, then the moves, then `left 2: 12 40`.

import { because } from "@tartaria/core";
import { INVALID_HAND } from "../analysis/referee.js";
import type { SetRules } from "../rules/rules.js";
import { PASS, type Passage, readMoves, readTiles, type TypedMove } from "./moves.js";

/** All that a typed hand says. */
export interface TypedHand {
  readonly moves: readonly TypedMove[];
  /** The names on a `players:` line, or how many it says that there were. */
  readonly players?: readonly string[] | number;
  readonly left: readonly LeftOver[];
}

/** A line of tiles left over. */
interface LeftOver {
  /** A player's name or number. */
  readonly label: string;
  readonly line: number;
  readonly tiles: readonly TypedMove[];
}

const PLAYERS = /^(players|jugador(e|a)s)$/i;
const LEFT = /^(?:left|quedan?|sobran?)(?:\s+(?:to|a)(?=\s))?\s+/i;

/** Reads the words of a typed hand, and checks no rule of play. Throws `invalid-hand`. */
export function readWords(whole: string, set: SetRules): TypedHand {
  const passages: Passage[] = [];
  const left: LeftOver[] = [];
  let players: TypedHand["players"];
  let line = 0;
  for (const { 0: written, index: offset } of whole.matchAll(/^.*$/gm)) {
    if (whole[offset - 1] === "\r" && whole[offset] === "\n") continue;
    line++;
    const text = written.split(/#|\/\//, 1)[0] ?? "";
    const colon = text.indexOf(":");
    const label = text.slice(0, Math.max(0, colon)).trim();
    if (!/^\p{L}/u.test(label) || PASS.test(label.split(/\P{L}/u, 1)[0] ?? "")) {
      passages.push({ text, line, offset, from: 0 });
    } else if (PLAYERS.test(label)) players = readPlayers(text.slice(colon + 1), line);
    else {
      const tiles = readTiles({ text, line, offset, from: colon + 1 }, set);
      left.push({ label: label.replace(LEFT, ""), line, tiles });
    }
  }
  return { moves: readMoves(passages, set), players, left };
}

function readPlayers(list: string, line: number): string[] | number {
  if (/^\s*\d+\s*$/.test(list)) return Number(list);
  const names = list.split(/[,;]/).map((name) => name.trim());
  while (names.at(-1) === "") names.pop();
  if (!names.includes("")) return names;
  const place = names.indexOf("") + 1;
  const cause = because("nameless-player", {
    en: "player {player} has no name",
    es: "falta el nombre del jugador {player}",
    values: { player: place },
  });
  throw INVALID_HAND.with([{ line, ...cause }]);
}
