import type { Tile } from "../tiles/tile.js";
import type { Message, PlayMessage } from "./messages.js";
import { COUNTS, PROMPTS, SIGNALS } from "./words.js";

/** A line that is part of a block, and no message by itself. */
export type Part =
  | { readonly type: "start-teams" | "break" }
  | { readonly type: "start-hand"; readonly player: string }
  | { readonly type: "team"; readonly name: string; readonly players: readonly string[] }
  | { readonly type: "tile"; readonly tile: Tile };

type Form = readonly [RegExp, (...groups: string[]) => Message | Part];

const N = "\\d{1,9}";
const TEAM = `(Equipo_${N})`;
const TILE = `\\( ?(${N}(?: ?, ?${N}){1,3}) ?\\)`;

const form = (pattern: string, make: Form[1]): Form => [new RegExp(`^${pattern}$`), make];
const numbers = (text = ""): number[] => text.match(/\d+/g)?.map(Number) ?? [];
const entries = <Key extends string>(words: Readonly<Record<Key, string>>): [Key, string][] =>
  Object.entries(words) as [Key, string][];

// In order: a play may leave out its first word, so anything can pass for a player's name there.
const FORMS: readonly Form[] = [
  form(TILE, (heads) => ({ type: "tile", tile: numbers(heads) })),
  form("break", () => ({ type: "break" })),
  form("Equipos", () => ({ type: "start-teams" })),
  form("Turno (\\S+)", (player) => ({ type: "turn", player })),
  form("Mano (\\S+)", (player) => ({ type: "start-hand", player })),
  form(`Caras:((?: ${N})*)`, (faces) => ({ type: "faces", faces: numbers(faces) })),
  form(`${TEAM}: (.+)`, (name, players) => ({ type: "team", name, players: players.split(" ") })),
  form(`${TEAM} (-?${N})`, (team, points) => ({ type: "score", team, points: Number(points) })),
  form(`Puntos ${TEAM} (-?${N})`, (team, points) => ({
    type: "points",
    team,
    points: Number(points),
  })),
  form(`Premio ${TEAM} (-?${N}) (\\S+)`, (team, points, name) => ({
    type: "bonus",
    team,
    points: Number(points),
    name,
  })),
  form(`Centro ${TILE}`, (heads) => ({ type: "centre", tile: numbers(heads) })),
  form(`Tren (\\S+) (${N})( marcado)?`, (player, index, marked) => ({
    type: "train",
    player,
    index: Number(index),
    marked: marked !== undefined,
  })),
  form(`Cubrir:((?: ${N})+)`, (indices) => ({ type: "duty", indices: numbers(indices) })),
  form(`Ganador ${TEAM}`, (team) => ({ type: "winner", team })),
  form(
    `Intercambio (\\S+)(?: -(${N}))?(?: \\+(${N}))?`,
    (player, discarded = "0", drawn = "0") => ({
      type: "exchange",
      player,
      discarded: Number(discarded),
      drawn: Number(drawn),
    }),
  ),
  ...entries(SIGNALS).map(([type, line]) => form(line, () => ({ type }))),
  ...entries(PROMPTS).map(([asks, line]) => form(line, () => ({ type: "prompt", asks }))),
  form("Ficha_a_Descartar:", () => ({ type: "prompt", asks: "discards" })),
  ...entries(COUNTS).map(([type, words]) =>
    form(`${words} (${N})`, (count) => ({ type, count: Number(count) })),
  ),
  form("(?:Jugada |(?!Jugada ))(\\S+) (?:pase|se pasa)", (player) => ({ type: "pass", player })),
  form(`(?:Jugada |(?!Jugada ))(\\S+) ${TILE} (${N}) (-1|${N}(?:@${N})?) (${N})`, readPlay),
];

/** What a line is, given with single spaces and no comment; undefined if the protocol has no such line. */
export function readLine(line: string): Message | Part | undefined {
  for (const [pattern, make] of FORMS) {
    const groups = pattern.exec(line);
    if (groups) return make(...groups.slice(1));
  }
  return undefined;
}

function readPlay(
  player: string,
  heads: string,
  head: string,
  place: string,
  left: string,
): PlayMessage {
  const [face = 0, index] = place.split("@").map(Number);
  const indexed = index === undefined ? {} : { index };
  const tile = numbers(heads);
  return { type: "play", player, tile, head: Number(head), face, ...indexed, left: Number(left) };
}
