import { quote, type TartariaError } from "@tartaria/core";
import type { Situation } from "../rules/choices.js";
import { roundPoints } from "../rules/rules.js";
import type { Ruleset } from "../rules/ruleset.js";
import {
  afterFirstTurn,
  centreOf,
  type Face,
  facesAfter,
  facesOpenTo,
  firstAlike,
  sumOfEnds,
  withMark,
} from "../tiles/faces.js";
import { findTile, isDouble, sameTile, type Tile, tileKey, tileName } from "../tiles/tile.js";
import { illegal, type LegalPlay, type PlayTile } from "./actions.js";
import { endsByGoingOut, goesAgain } from "./turns.js";

/** Every different way for a seat to lay one of some tiles on a table that is not empty. */
export function listPlays(
  { fits, rules }: Ruleset,
  faces: readonly Face[],
  tiles: readonly Tile[],
  seat: number,
): LegalPlay[] {
  const plays: LegalPlay[] = [];
  const open = rules.centre || rules.doubles ? facesOpenTo(faces, seat) : faces;
  for (let index = 0; index < faces.length; index++) {
    if (firstAlike(faces, index, rules) !== index) continue;
    const face = faces[index] as Face;
    if (open !== faces && !open.includes(face)) continue;
    for (let held = 0; held < tiles.length; held++) {
      const tile = tiles[held] as Tile;
      let previous = -1;
      for (let place = 0; place < tile.length; place++) {
        const head = tile[place] as number;
        if (head !== previous && fits(head, face, tile, rules)) {
          plays.push({ type: "play", tile, head, face: face.value, index });
        }
        previous = head;
      }
    }
  }
  return plays;
}

/** A way to open with each of some tiles. */
export function listOpenings(tiles: readonly Tile[]): LegalPlay[] {
  return tiles.map((tile) => ({ type: "play", tile, head: tile[0] ?? 0, face: null, index: null }));
}

/** Whether a tile fits any of some faces. */
export function fitsAny({ fits, rules }: Ruleset, faces: readonly Face[], tile: Tile): boolean {
  for (let index = 0; index < faces.length; index++) {
    for (let place = 0; place < tile.length; place++) {
      if (fits(tile[place] as number, faces[index] as Face, tile, rules)) return true;
    }
  }
  return false;
}

/** What a play does. */
export interface PlayOutcome {
  readonly faces: readonly Face[];
  readonly points: number;
  /** What the turn would have scored, if that passes an exact target. */
  readonly withheld?: number;
}

/** What a legal play would leave open, and score. */
export function outcomeOf(
  ruleset: Ruleset,
  situation: Situation,
  { tile, head, index }: LegalPlay,
): PlayOutcome {
  const { rules, play } = ruleset;
  let kind: Face["kind"] = "plain";
  if (isDouble(tile)) kind = ruleset.spinners(tile, situation) ? "spinner" : play ? "double" : kind;
  const place = situation.table.length;
  const laid = facesAfter(situation.faces, { tile, head, index, kind, place }, rules);
  const faces =
    rules.centre || rules.doubles ? settleFaces(ruleset, situation, tile, index, laid) : laid;
  const made = play ? play(sumOfEnds(faces, rules), tile, faces, situation) : 0;
  const points = rules.score.divideBy ? Math.round(made / rules.score.divideBy) : made;
  const withheld = rules.score.exact ? overshoot(situation, points) : 0;
  return withheld > 0 ? { faces, points: 0, withheld } : { faces, points };
}

// A play on one's own train clears its mark, any play may make a duty lapse, and a first turn's chain
// ends when no tile in hand can lengthen it.
function settleFaces(
  ruleset: Ruleset,
  situation: Situation,
  tile: Tile,
  index: number | null,
  faces: readonly Face[],
): readonly Face[] {
  const { seat, hands, rules } = situation;
  const covered = situation.faces[index ?? -1];
  const cleared = covered?.owner === seat ? withMark(faces, seat, false) : faces;
  const settled = withoutLapsedDuties(ruleset, situation, tile, cleared);
  if (!covered?.starting || goesAgain(rules, tile)) return settled;
  const open = facesOpenTo(settled, seat);
  const goesOn = hands[seat]?.some((held) => !sameTile(held, tile) && fitsAny(ruleset, open, held));
  return goesOn ? settled : afterFirstTurn(settled, seat);
}

// A duty lapses once every tile that fits its face is on the table, which everyone can see.
function withoutLapsedDuties(
  ruleset: Ruleset,
  { table, hand, boneyard }: Situation,
  laid: Tile,
  faces: readonly Face[],
): readonly Face[] {
  if (!faces.some(({ duty }) => duty)) return faces;
  const owed = faces.filter(({ duty }) => duty);
  // This only spares the count, which is slow.
  if (boneyard.some((tile) => fitsAny(ruleset, owed, tile))) return faces;
  const centre = centreOf(ruleset.rules, hand);
  const shown = [...table.map(({ tile }) => tile), laid, ...(centre ? [centre] : [])];
  const fitting = (tiles: readonly Tile[]): number =>
    tiles.filter((tile) => fitsAny(ruleset, owed, tile)).length;
  if (fitting(shown) < fitting(ruleset.tiles)) return faces;
  return faces.map(({ duty: _, ...face }) => face);
}

// A turn's points, if they pass the target. Fixed points for going out are part of the turn.
function overshoot(situation: Situation, points: number): number {
  const { rules, seat, hands, scores, target } = situation;
  const { counts, fixed = 1 } = rules.score;
  const goesOut = hands[seat]?.length === 1 && endsByGoingOut(situation);
  const total = points + (goesOut && counts === "fixed" ? roundPoints(rules, fixed) : 0);
  return target !== null && (scores[seat % scores.length] ?? 0) + total > target ? total : 0;
}

/** The legal play that an unchecked one means. Throws `illegal-action` with the reason. */
export function resolvePlay(
  ruleset: Ruleset,
  situation: Situation,
  legal: readonly LegalPlay[],
  asked: PlayTile,
): LegalPlay {
  const tile = heldTile(situation.hands[situation.seat] ?? [], asked.tile);
  const name = tileName(tile);
  if (asked.head !== undefined && !tile.includes(asked.head)) {
    const head = quote(asked.head);
    throw illegal({
      en: `${name} has no head ${head}.`,
      es: `${name} no tiene la cabeza ${head}.`,
    });
  }
  if (situation.faces.length === 0) return resolveOpening(legal, tile, asked);

  const { faces, rules } = situation;
  const indices = [...faces.keys()].filter(
    (index) => faces[index]?.value === asked.face && (asked.index ?? index) === index,
  );
  if (indices.length === 0) {
    const face = quote(asked.face) + (asked.index == null ? "" : `@${quote(asked.index)}`);
    const open = faces.map(({ value }) => value).join(", ");
    throw illegal({
      en: `There is no open face ${face}. The faces are: ${open}.`,
      es: `No hay una cara abierta ${face}. Las caras son: ${open}.`,
    });
  }
  const open = facesOpenTo(faces, situation.seat);
  if (!indices.some((index) => open.includes(faces[index] as Face))) throw closedFace(open);
  const [best, ...others] = legal
    .filter((play) => play.tile === tile && (asked.head ?? play.head) === play.head)
    .filter((play) => indices.some((index) => firstAlike(faces, index, rules) === play.index))
    .map((play) => ({ play, points: outcomeOf(ruleset, situation, play).points }))
    .sort((one, other) => other.points - one.points);
  if (!best) {
    const part = asked.head === undefined ? name : `${name} (${asked.head})`;
    throw illegal({
      en: `${part} does not fit the face ${asked.face}.`,
      es: `${part} no encaja en la cara ${asked.face}.`,
    });
  }
  if (others.some(({ play }) => play.head !== best.play.head)) {
    throw illegal({
      en: `Several heads of ${name} fit the face ${asked.face}; say which.`,
      es: `Varias cabezas de ${name} encajan en la cara ${asked.face}; indica cuál.`,
    });
  }
  return { ...best.play, index: asked.index ?? best.play.index };
}

/** The tile of a hand that an unchecked value names. Throws `illegal-action`. */
export function heldTile(hand: readonly Tile[], named: unknown): Tile {
  const tile = findTile(hand, named);
  if (tile) return tile;
  const name = tileKey(named) || quote(named);
  throw illegal({
    en: `The player has no tile ${name}.`,
    es: `El jugador no tiene la ficha ${name}.`,
  });
}

function closedFace([open]: readonly Face[]): TartariaError {
  if (open?.starting) {
    return illegal({
      en: "A first turn is played on one's own train.",
      es: "El primer turno se juega en el tren propio.",
    });
  }
  return illegal(
    open?.duty
      ? {
          en: `The double ${open.value} must be covered first.`,
          es: `Antes hay que cubrir el doble ${open.value}.`,
        }
      : {
          en: "That is another player's train, and it is not marked.",
          es: "Ese tren es de otro jugador, y no está marcado.",
        },
  );
}

function resolveOpening(legal: readonly LegalPlay[], tile: Tile, asked: PlayTile): LegalPlay {
  if (asked.face != null) {
    throw illegal({
      en: "The table is empty, so the face must be null.",
      es: "La mesa está vacía, así que la cara debe ser null.",
    });
  }
  const play = legal.find((option) => option.tile === tile);
  if (play) return { ...play, head: asked.head ?? play.head };
  const allowed = legal.map((option) => tileName(option.tile)).join(", ");
  throw illegal({
    en: `The hand must open with ${allowed}.`,
    es: `La mano debe abrirse con ${allowed}.`,
  });
}
