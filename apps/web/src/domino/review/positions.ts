import type { Language, Localized } from "@tartaria/core";
import { type Event, type LegalAction, type Match, type Snapshot, start } from "@tartaria/domino";
import { tellAll } from "../words.js";

/** A match just before a move. */
export interface Position {
  readonly match: Match;
  /** All that led there. */
  readonly events: readonly Event[];
}

/** Where an action leads. */
export interface Sequel {
  /** All events up to the next choice. */
  readonly events: readonly Event[];
  /** What it brings about, a sentence each. */
  readonly lines: readonly string[];
}

/** The position before each move of one hand, in the order of its review. */
export function positionsOf({ setup, actions }: Snapshot, hand: number): Position[] {
  const match = start(setup);
  const events: Event[] = [];
  const positions: Position[] = [];
  let dealt = 0;
  for (const action of actions) {
    if (match.turn === null) dealt++;
    else if (dealt === hand) positions.push({ match: match.clone(), events: [...events] });
    events.push(...match.apply(action));
  }
  return positions;
}

/** Tries an action on a copy of the match, and tells what the engine says follows from it. */
export function sequelOf(position: Position, action: LegalAction, language: Language): Sequel {
  const match = position.match.clone();
  const added = match.apply(action);
  const events = [...position.events, ...added];
  const told = tellAll([...events.slice(0, 1), ...added], language).slice(1);
  const lines = added.flatMap((event, place) => {
    const said = told[place]?.lines ?? [];
    if (event.type === "play") return leaves(event)[language];
    if (event.type !== "hand-ended") return said;
    return event.reason === "target" ? said.slice(0, 1) : [said[0] ?? "", said.at(-2) ?? ""];
  });
  const answer = action.type === "play" ? answers(match) : undefined;
  return { events, lines: answer ? [...lines, answer[language]] : lines };
}

function leaves({ faces, points }: Extract<Event, { type: "play" }>): Localized {
  const ends = faces
    .slice(-6)
    .map(({ value }) => value)
    .join(" · ");
  return points > 0
    ? { en: `Scores ${points}, and leaves ${ends}.`, es: `Anota ${points} y deja ${ends}.` }
    : { en: `Leaves ${ends}.`, es: `Deja ${ends}.` };
}

function answers(match: Match): Localized | undefined {
  if (match.turn === null) return undefined;
  const name = match.setup.players[match.turn];
  const tiles = match
    .legal()
    .flatMap((action) => (action.type === "play" ? String(action.tile) : []));
  const count = new Set(tiles).size;
  if (count === 0) return { en: `${name} must discard.`, es: `${name} debe descartar.` };
  return count === 1
    ? { en: `${name} has only one tile that fits.`, es: `A ${name} solo le encaja una ficha.` }
    : { en: `${name} has ${count} tiles that fit.`, es: `A ${name} le encajan ${count} fichas.` };
}
