// A round is a table: each blow's words, its damage, and both health bars under their owners' names.
import type { Attack, Card, CounterBlow } from "@tartaria/combat";
import type { Io } from "../io.js";
import { type Paint, padEnd, wrap } from "../layout.js";
import { healthBar } from "./cards.js";

/** A card in a round. */
export interface Duellist {
  readonly card: Card;
  /** The health that fills its bar. */
  readonly full: number;
  readonly paint: Paint;
}

const BAR = 10;
const GAUGE = BAR + 5;
const DAMAGE = 6;
const NARROWEST_WORDS = 28;
const HEAVY_BLOW = 20;

/** The head of a round's table: the two names, over their bars. */
export function drawDuellists(io: Io, width: number, duellists: readonly Duellist[]): string[] {
  const margin = " ".repeat(wordsWidth(width) + DAMAGE);
  const names = duellists.map(({ card, paint }) => {
    // A namesake's number is kept, however the name is cut.
    const [, plain = "", number = ""] = /^(.*?)( #\d+)?$/.exec(card.name) ?? [];
    const name = (wrap(plain, GAUGE - 1 - number.length)[0] ?? "") + number;
    return ` ${padEnd(io.colors.bold(paint(name)), GAUGE - 1)}`;
  });
  return [margin + names.join("").trimEnd(), margin + gauges(io, duellists)];
}

/** A row of the table. At a narrow terminal the words go above the bars. */
export function drawBlow(
  io: Io,
  width: number,
  deed: string,
  { attacker, defender, damage }: Attack | CounterBlow,
  duellists: readonly Duellist[],
): string[] {
  const { bold, dim, red } = io.colors;
  const room = wordsWidth(width);
  const striker = duellists.find(({ card }) => card.id === attacker);
  const stress = damage >= HEAVY_BLOW ? bold : damage > 3 ? String : dim;
  const words = wrap(deed, (room || width) - 2).map(
    (line, row) => `${row === 0 ? striker?.paint("▸") : " "} ${stress(line)}`,
  );
  const last = room ? padEnd(words.pop() ?? "", room) : "";
  const dealt = stress(red(`-${damage} `.padStart(DAMAGE)));
  return [...words, last + dealt + gauges(io, duellists, defender)];
}

function gauges(io: Io, duellists: readonly Duellist[], struck?: number): string {
  const { bold, dim } = io.colors;
  const drawn = duellists.map(({ card, full }) => {
    const number = (card.id === struck ? bold : dim)(String(card.health).padEnd(3));
    return ` ${healthBar(io, card.health, full, BAR)} ${number}`;
  });
  return drawn.join("");
}

function wordsWidth(width: number): number {
  const room = width - DAMAGE - 2 * GAUGE;
  return room >= NARROWEST_WORDS ? room : 0;
}
