import type { DoubleRules, Rules } from "../rules/rules.js";
import { isDouble, type Tile } from "./tile.js";

/** A place on the table where a tile can go. */
export interface Face {
  /** What a head must fit. */
  readonly value: number;
  /**
   * What sets it apart from others of its value, where the rules care: it is the side of a `double`
   * or of a `spinner`, which count as whole tiles, or a spinner's `arm`, which counts nothing.
   */
  readonly kind: "plain" | "double" | "spinner" | "arm";
  /** The tile that it belongs to, by its place among those laid. That tells who laid it, too. The centre is -1. */
  readonly on: number;
  /** In a game with trains: the seat whose train it ends, or null for a shared one. */
  readonly owner?: number | null;
  /** Whether that train is marked, so that anyone may play on it. */
  readonly marked?: boolean;
  /** Whether it must be covered before any play elsewhere. */
  readonly duty?: boolean;
  /** Whether that train's owner has yet to finish a first turn that is a whole chain, and so plays only here. */
  readonly starting?: boolean;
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
  const after = faces.slice();
  updateFaces(after, laying, rules);
  return after;
}

/** As {@link facesAfter}, but it changes the list that it is given. */
export function updateFaces(faces: Face[], laying: Laying, rules: Rules): void {
  const { tile, head, index, kind, place } = laying;
  const covered = index === null ? undefined : takeOut(faces, index);
  if (covered?.kind === "spinner" && !faces.some(({ on }) => on === covered.on)) {
    const arm = { value: covered.value, kind: "arm", on: covered.on } as const;
    faces.push(arm, { ...arm });
  }
  let headUsed = index === null;
  for (let side = 0; side < tile.length; side++) {
    const value = tile[side] as number;
    if (!headUsed && value === head) headUsed = true;
    else if (covered?.owner === undefined) faces.push({ value, kind, on: place });
    else {
      const face = { value, kind, on: place, owner: covered.owner, marked: covered.marked };
      faces.push(covered.starting ? { ...face, starting: true } : face);
    }
  }
  if (rules.doubles && isDouble(tile)) openDouble(faces, place, rules.doubles);
  const surplus = faces.length - (rules.table.faces ?? MOST_FACES);
  if (surplus > 0) faces.splice(0, surplus);
}

// This does what `splice(index, 1)` does, but a simulation is about a fifth slower with that.
function takeOut(faces: Face[], index: number): Face | undefined {
  const face = faces[index];
  for (let later = index + 1; later < faces.length; later++)
    faces[later - 1] = faces[later] as Face;
  faces.pop();
  return face;
}

// Gives the double that has just been laid its further faces, and their duty.
function openDouble(faces: Face[], place: number, { arms, cover }: DoubleRules): void {
  for (let arm = 1; arm < arms; arm++) faces.push({ ...(faces.at(-1) as Face) });
  for (let index = 0; cover && index < faces.length; index++) {
    const face = faces[index] as Face;
    if (face.on === place) faces[index] = changed(face, { duty: true });
  }
}

// This does what a spread does, but playouts of Mexican Train are about a fifth slower with that.
function changed(face: Face, change: Partial<Face>): Face {
  return Object.assign({}, face, change);
}

/** The double that a hand starts from, if the rules have one. Hands are numbered from 1. */
export function centreOf({ centre, set }: Rules, hand: number): Tile | null {
  const value = set.highest + 1 - hand;
  return centre && hand > 0 ? [value, value] : null;
}

/** The faces that a hand starts with: each seat's train, and then those of nobody. */
export function centreFaces(rules: Rules, hand: number, players: number): Face[] {
  const [value] = centreOf(rules, hand) ?? [];
  if (!rules.centre || value === undefined) return [];
  const { arms, trains, cover, chain } = rules.centre;
  const face: Face = { value, kind: "plain", on: -1, ...(cover && { duty: true }) };
  if (!trains) return Array.from({ length: arms }, () => ({ ...face }));
  return Array.from({ length: players + arms }, (_, seat) => ({
    ...face,
    owner: seat < players ? seat : null,
    marked: false,
    ...(chain && seat < players && { starting: true }),
  }));
}

/** Whether a seat has yet to finish a first turn that is a whole chain. */
export function isStarting(faces: readonly Face[], seat: number): boolean {
  return faces.some(({ starting, owner }) => starting && owner === seat);
}

/** The faces once a seat's first turn is over. It is the same list if that changes nothing. */
export function afterFirstTurn(faces: readonly Face[], seat: number): readonly Face[] {
  if (!isStarting(faces, seat)) return faces;
  return faces.map((face) => {
    const { starting: _, ...started } = face;
    return face.owner === seat ? started : face;
  });
}

/** The faces with a seat's train marked, or cleared. It is the same list if that changes nothing. */
export function withMark(faces: readonly Face[], seat: number, marked: boolean): readonly Face[] {
  if (!faces.some((face) => face.owner === seat && face.marked !== marked)) return faces;
  return faces.map((face) => (face.owner === seat ? changed(face, { marked }) : face));
}

/**
 * The faces on which a seat may play: those that must be covered, or else all but others' unmarked
 * trains. In a first turn that is a whole chain, only its own train counts.
 */
export function facesOpenTo(faces: readonly Face[], seat: number): readonly Face[] {
  let hasOwners = false;
  let hasDuty = false;
  for (let index = 0; index < faces.length; index++) {
    const face = faces[index] as Face;
    if (face.starting && face.owner === seat) {
      const own = faces.filter(({ owner }) => owner === seat);
      return own.some(({ duty }) => duty) ? own.filter(({ duty }) => duty) : own;
    }
    hasDuty ||= face.duty === true;
    hasOwners ||= face.owner !== undefined;
  }
  if (hasDuty) return faces.filter(({ duty }) => duty);
  return hasOwners
    ? faces.filter(({ owner, marked }) => marked || (owner ?? seat) === seat)
    : faces;
}

/** The sum of the ends. A double counts whole, and once, while any of its sides is open. */
export function sumOfEnds(faces: readonly Face[], rules: Rules): number {
  let sum = 0;
  for (let index = 0; index < faces.length; index++) {
    const { value, kind, on } = faces[index] as Face;
    const isCounted = index > 0 && faces[index - 1]?.on === on;
    if (kind === "plain") sum += value;
    else if (kind !== "arm" && !isCounted) sum += value * rules.set.heads;
  }
  return sum;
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
  return (
    one.value === other.value &&
    one.kind === other.kind &&
    one.owner === other.owner &&
    one.duty === other.duty
  );
}
