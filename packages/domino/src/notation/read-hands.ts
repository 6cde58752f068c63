import {
  atLine,
  attempt,
  because,
  decodeText,
  isTartariaError,
  parseJson,
  type TartariaError,
} from "@tartaria/core";
import { at, causeOf, checkOptions } from "@tartaria/core/engine";
import { INVALID_HAND, playRecord, type RefereeOptions } from "../analysis/referee.js";
import type { Snapshot } from "../match/match.js";
import { start } from "../match/play.js";
import { parseRules } from "../rules/parser.js";
import { handSize, playerCounts, type Rules } from "../rules/rules.js";
import { makeRuleset } from "../rules/ruleset.js";
import type { Tile } from "../tiles/tile.js";
import { fillHands, impossiblePass, knownHands } from "./deal.js";
import { findReadings, type Reading } from "./readings.js";
import { slip } from "./slips.js";
import { readWords, type TypedHand } from "./words.js";

/** A move that could have gone on either of several ends, as far as the text tells. */
export interface AmbiguousMove {
  /** Its number, from 1, passes included. */
  readonly move: number;
  /** Its tile. */
  readonly tile: Tile;
  /** The ends that it could have gone on. */
  readonly ends: readonly number[];
  /** Where in the text to insert `@` and one of them. */
  readonly at: number;
}

/** A hand from a real table, ready for `review`. */
export interface ReadHand {
  /** A match of that one hand, in which the first player leads. */
  readonly snapshot: Snapshot;
  /** The tiles that were dealt to a player by guess, since the text does not say who kept them. */
  readonly guessed: readonly Tile[];
  /** The first ambiguous move, if there is one. Until it is settled, the snapshot takes the first end. */
  readonly ambiguous?: AmbiguousMove;
  /**
   * The numbers of players that the rules allow, if there are several and nothing says who played. Ask, and read
   * again with `players`. Until then, the snapshot takes the likeliest number that the moves fit.
   */
  readonly playerCounts?: readonly number[];
}

/** How to read hands from a real table. */
export interface ReadOptions extends RefereeOptions {
  /** The players, from the leader on, if the text has no `players:` line. */
  readonly players?: readonly string[] | number;
}

const LONGEST_TEXT = 20_000;
const HAND_OVER = because("hand-over", {
  en: "the hand has already ended",
  es: "la mano ya ha terminado",
});

/**
 * Reads a hand in the short notation (`66 63 35 pass …`), or the recorded hands that `referee`
 * reads, one a line. A hand may be unfinished. Throws `invalid-hand`, naming the move or the line.
 */
export function readHands(content: string | Uint8Array, options: ReadOptions = {}): ReadHand[] {
  checkOptions(options, ["rules", "extensions", "players"]);
  const text = decodeText(content);
  const { rules, extensions } = options;
  if (!text.trimStart().startsWith("{")) return [readTyped(text, options)];
  const lines = text.split(/\r\n?|\n/);
  const isOneALine = /\}\s*$/.test(lines.find((line) => line.trim()) ?? "");
  const read = (json: string): ReadHand => {
    const { match } = playRecord(parseJson(json), { rules, extensions });
    return { snapshot: match.snapshot(), guessed: [] };
  };
  if (!isOneALine) return [read(text)];
  return lines.flatMap((json, index) => (json.trim() ? atLine(index + 1, () => read(json)) : []));
}

function readTyped(text: string, options: ReadOptions): ReadHand {
  if (text.length > LONGEST_TEXT) {
    throw INVALID_HAND.because("", "too-long", {
      en: "it is longer than {limit} characters",
      es: "tiene más de {limit} caracteres",
      values: { limit: LONGEST_TEXT },
    });
  }
  const { extensions } = options;
  const given = parseRules(options.rules, extensions);
  checkTypable(given);
  const typed = readWords(text, given.set);
  // The text does not say which hand of a match it was, so it gets the opening of a later one.
  const rules = { ...given, seats: { ...given.seats, first: given.seats.later } };
  const players = typed.players ?? options.players;
  const counts = playerCounts(rules);
  if (players !== undefined || counts.length === 1) {
    return playTyped(typed, { rules, players, extensions });
  }
  const faults: TartariaError[] = [];
  for (const count of [undefined, ...counts]) {
    const hand = attempt(() => playTyped(typed, { rules, players: count, extensions }));
    if (!isTartariaError(hand)) return { ...hand, playerCounts: counts };
    faults.push(hand);
  }
  // The number of players that reads furthest is the likeliest, and so is its slip.
  const reach = ({ problems }: TartariaError): number =>
    (problems[0]?.line ?? 0) * LONGEST_TEXT + Number(problems[0]?.column ?? 0);
  throw faults.reduce((furthest, fault) => (reach(fault) > reach(furthest) ? fault : furthest));
}

function playTyped(
  typed: TypedHand,
  { rules, players: seated, extensions }: ReadOptions & { readonly rules: Rules },
): ReadHand {
  const match = start({ seed: 0, rules, players: seated, hands: 1 }, extensions);
  const { players } = match.setup;
  const ruleset = makeRuleset(rules, extensions);
  const seats = ruleset.direction(players.length, 1);
  const order = seats.map((_, step) => at(seats, (seats.indexOf(0) + step) % seats.length));
  const seating = { ruleset, order, players };
  const held = knownHands(typed, seating);
  const readings = findReadings(typed.moves, seating);
  const possible = readings.flatMap((reading) => {
    const hands = fillHands(held, reading, ruleset);
    return hands ? [{ reading, hands }] : [];
  });
  if (possible.length === 0) throw impossiblePass(typed, at(readings, 0), held, seating);
  const { reading, hands } = at(possible, 0);
  match.apply({ type: "deal", hands, leader: 0 });
  for (const [index, play] of reading.plays.entries()) {
    const result = attempt(() => play && match.apply(play));
    if (!isTartariaError(result)) continue;
    throw slip(at(typed.moves, index).spot, match.over ? HAND_OVER : causeOf(result));
  }
  const size = handSize(rules, players.length);
  const gaps = held.filter((tiles) => tiles.length < size).length;
  const isDeduced = gaps === 1 && size * players.length === ruleset.tiles.length;
  const guessed = isDeduced
    ? []
    : hands.flatMap((tiles, seat) => tiles.slice(at(held, seat).length));
  const wentOut = match.view(0).result?.reason === "out";
  const ambiguous = findAmbiguousMove(
    typed,
    possible.map((one) => one.reading),
    wentOut,
  );
  return { snapshot: match.snapshot(), guessed, ...(ambiguous && { ambiguous }) };
}

function checkTypable({ draw, redeal, exchange, centre, doubles }: Rules): void {
  if (draw === "never" && !redeal && !exchange && !centre && !doubles) return;
  throw INVALID_HAND.because("", "untypable-rules", {
    en: "the short notation is for games with no drawing, no centre and no special doubles; for others, use the recorded hands that the referee reads",
    es: "la notación corta es para juegos sin robo, sin centro y sin dobles especiales; para otros, usa las manos anotadas que lee el árbitro",
  });
}

// Where a player went out, the end that the last tile went on matters only if it changes the points.
function findAmbiguousMove(
  { moves }: TypedHand,
  readings: readonly Reading[],
  wentOut: boolean,
): AmbiguousMove | undefined {
  const last = moves.findLastIndex(({ tile }) => tile);
  const scores = new Set(readings.map(({ table }) => table.at(-1)?.points));
  for (const [index, { tile, at: place }] of moves.entries()) {
    const ends = [...new Set(readings.flatMap(({ plays }) => plays[index]?.face ?? []))];
    const matters = !wentOut || index < last || scores.size > 1;
    if (tile && ends.length > 1 && matters) return { move: index + 1, tile, ends, at: place };
  }
  return undefined;
}
