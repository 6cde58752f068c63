import type { Rules } from "./rules.js";
import type { Tile } from "./tile.js";

/** A place on the table where a tile can go. */
export interface Face {
  /** What a head must fit. */
  readonly value: number;
  /**
   * What sets it apart from others of its value, where the rules care: it is the side of a `double`
   * or of a `spinner`, which count as whole tiles, or a spinner's `arm`, which counts nothing.
   */
  readonly kind: "plain" | "double" | "spinner" | "arm";
  /** The tile that it belongs to, by its place among those laid. That tells who laid it, too. */
  readonly on: number;
}

/** A tile that is being laid. */
export interface Laying {
  readonly tile: Tile;
  readonly head: number;
  /** The face that it covers, or null for the opening. */
  readonly index: number | null;
  /** The kind of the faces that it opens. */
  readonly kind: Face["kind"];
  /** Its place among the tiles laid. */
  readonly place: number;
}

/** The faces that may be open when the rules set no limit. Each play copies the list. */
export const MOST_FACES = 200;

/** The faces that are open after a tile is laid, oldest first. */
export function facesAfter(faces: readonly Face[], laying: Laying, rules: Rules): Face[] {
  const { tile, head, index, kind, place } = laying;
  const after: Face[] = [];
  for (let other = 0; other < faces.length; other++) {
    if (other !== index) after.push(faces[other] as Face);
  }
  const covered = index === null ? undefined : faces[index];
  if (covered?.kind === "spinner" && !after.some(({ on }) => on === covered.on)) {
    after.push({ ...covered, kind: "arm" }, { ...covered, kind: "arm" });
  }
  let headUsed = index === null;
  for (const value of tile) {
    if (headUsed || value !== head) after.push({ value, kind, on: place });
    else headUsed = true;
  }
  const most = rules.table.faces ?? MOST_FACES;
  return after.length > most ? after.slice(-most) : after;
}

/** The sum of the ends. A double counts whole, and once, while any of its sides is open. */
export function sumOfEnds(faces: readonly Face[], rules: Rules): number {
  return faces.reduce((sum, { value, kind, on }, index) => {
    if (kind === "plain") return sum + value;
    const counted = kind === "arm" || faces[index - 1]?.on === on;
    return counted ? sum : sum + value * rules.set.heads;
  }, 0);
}

/** The oldest face on which any tile would lead to the same position as on this one. */
export function firstAlike(faces: readonly Face[], index: number, rules: Rules): number {
  const face = faces[index] as Face;
  for (let earlier = 0; earlier < index; earlier++) {
    if (!alike(faces[earlier] as Face, face)) continue;
    // Where the oldest face closes, their order matters too, unless only equal ones lie between.
    if (rules.table.faces === null) return earlier;
    if (faces.slice(earlier, index).every((between) => alike(between, face))) return earlier;
  }
  return index;
}

function alike(one: Face, other: Face): boolean {
  return one.value === other.value && one.kind === other.kind;
}
