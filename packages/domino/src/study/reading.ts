import { isTartariaError, type Localized, type Problem, type TartariaError } from "@tartaria/core";
import { type ReadHand, type ReadOptions, readHands } from "../notation/read-hands.js";
import { tileName } from "../tiles/tile.js";

/** A word that a slip points to. It is `text.slice(from, to)`. */
export interface MarkedWord {
  /** Where it starts. */
  readonly from: number;
  /** Where it ends. */
  readonly to: number;
  /** What is wrong with it. */
  readonly message: Localized;
}

/** What a text leaves open. */
export interface HandQuestion {
  /** How many played, or which end a tile went on. */
  readonly about: "players" | "end";
  /** Its words. */
  readonly ask: Localized;
  /** Each answer's number and words, and the text that says so, in each language. */
  readonly answers: readonly { value: number; name: Localized; text: Localized }[];
}

/** What a text comes to. It can be reviewed once it has moves and no question. */
export interface HandReading {
  /** Its hands; none, if it is at fault. */
  readonly hands: readonly ReadHand[];
  /** Whether any of them has a move. */
  readonly hasMoves: boolean;
  /** What to ask next. */
  readonly question?: HandQuestion;
  /** What `readHands` threw. */
  readonly fault?: TartariaError;
  /** The word at fault, and then any that may be its cause. */
  readonly marked: readonly MarkedWord[];
}

/** `readHands` for a text that is still being typed. It returns what is wrong or missing, and does not throw it. */
export function readHandText(text: string, options?: ReadOptions): HandReading {
  try {
    const hands = readHands(text, options);
    const hasMoves = hands.some(({ snapshot }) => snapshot.actions.length > 1);
    return { hands, hasMoves, question: hands[0] && questionAbout(hands[0], text), marked: [] };
  } catch (fault) {
    if (!isTartariaError(fault)) throw fault;
    const marked = fault.problems.flatMap((problem) => findWord(problem, text) ?? []);
    return { hands: [], hasMoves: false, fault, marked };
  }
}

function questionAbout(
  { playerCounts, ambiguous }: ReadHand,
  text: string,
): HandQuestion | undefined {
  if (playerCounts) {
    const answers = playerCounts.map((value) => ({
      value,
      name: { en: `${value} players`, es: `${value} jugadores` },
      text: { en: `players: ${value}\n${text}`, es: `jugadores: ${value}\n${text}` },
    }));
    return { about: "players", ask: { en: "How many played?", es: "¿Cuántos jugaban?" }, answers };
  }
  if (!ambiguous) return undefined;
  const ask = {
    en: `Move ${ambiguous.move}: which end did ${tileName(ambiguous.tile)} go on?`,
    es: `Jugada ${ambiguous.move}: ¿en qué extremo se puso ${tileName(ambiguous.tile)}?`,
  };
  const answers = ambiguous.ends.map((value) => {
    const settled = `${text.slice(0, ambiguous.at)}@${value}${text.slice(ambiguous.at)}`;
    const name = { en: `On the ${value}`, es: `En el ${value}` };
    return { value, name, text: { en: settled, es: settled } };
  });
  return { about: "end", ask, answers };
}

// A problem counts in lines and characters, and a text in UTF-16 units.
function findWord(
  { line, column, length, message }: Problem,
  text: string,
): MarkedWord | undefined {
  if (!line || !length || typeof column !== "number") return undefined;
  const lines = text.split(/(?<=[\n\u2028\u2029]|\r(?!\n))/);
  const [before, characters] = [lines.slice(0, line - 1), [...(lines[line - 1] ?? "")]];
  const offsetOf = (count: number): number =>
    [...before, ...characters.slice(0, count)].join("").length;
  return { from: offsetOf(column - 1), to: offsetOf(column - 1 + length), message };
}
