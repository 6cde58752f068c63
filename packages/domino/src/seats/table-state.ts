import type { HandEnded, MatchEnded, TilePlayed } from "../match/events.js";
import { sameTile } from "../tiles/tile.js";
import type { HeldTile, TableEvent } from "./events.js";
import { historyEntry } from "./history.js";
import type { View } from "./view.js";

/** All that a front end draws. It knows just what the events that led to it told. */
export interface TableState
  extends Pick<
    View,
    | "players"
    | "teams"
    | "target"
    | "scores"
    | "hand"
    | "order"
    | "boneyard"
    | "centre"
    | "faces"
    | "history"
  > {
  /** Whether points count against a side. */
  readonly lowestWins: boolean;
  /** Each seat's tiles, in the order that it got them. All are turned up when a hand ends. */
  readonly hands: readonly (readonly HeldTile[])[];
  /** The tiles laid, in order. The one that a transcript joins in mid-hand has the seat -1. */
  readonly table: readonly TilePlayed[];
  /** Whose turn it is, or null between hands. In a redeal, others choose during that turn too. */
  readonly turn: number | null;
  /** Whether the hand is over. */
  readonly handOver: boolean;
  /** How the hand ended; null until it does, and in a transcript, which does not say. */
  readonly result: HandEnded | null;
  /** How the match ended; null until it does. */
  readonly matchResult: MatchEnded | null;
}

const NEW_HAND = { table: [], faces: [], history: [], turn: null, handOver: false, result: null };

const NO_MATCH: TableState = {
  players: [],
  teams: [],
  target: null,
  scores: [],
  hand: 0,
  order: [],
  hands: [],
  boneyard: 0,
  centre: null,
  lowestWins: false,
  ...NEW_HAND,
  matchResult: null,
};

/**
 * The state of the table after some events. It needs no rules, changes nothing that it is given, and
 * passes over a type of event that it does not know.
 *
 * @param events - A seat's events, or the engine's own to see every hand.
 * @param before - The state that they follow. Without it, they must begin with the match's first.
 */
export function foldEvents(events: readonly TableEvent[], before = NO_MATCH): TableState {
  return events.reduce(afterEvent, before);
}

function afterEvent(state: TableState, event: TableEvent): TableState {
  const entry = historyEntry(event);
  const history = entry ? [...state.history, entry] : state.history;
  return { ...state, history, ...changesOf(event, state) };
}

function changesOf(event: TableEvent, state: TableState): Partial<TableState> {
  switch (event.type) {
    case "match-started": {
      const { players, teams, target, lowestWins = false } = event;
      const [hands, scores] = [players.map(() => []), teams.map(() => 0)];
      return { ...NO_MATCH, players, teams, target, lowestWins, hands, scores };
    }
    case "hand-started": {
      const { hand, order, hands, boneyard, centre = null, faces = [] } = event;
      return { ...NEW_HAND, hand, order, hands, boneyard, centre, faces };
    }
    case "turn-started":
      return { turn: event.seat };
    case "exchange": {
      const { seat, discarded, drawn } = event;
      return {
        hands: changeHand(state, seat, (held) => [...discarded.reduce(without, held), ...drawn]),
        boneyard: state.boneyard + discarded.length - drawn.length,
      };
    }
    case "play":
      return {
        hands: changeHand(state, event.seat, (held) => without(held, event.tile)),
        table: [...state.table, event],
        faces: event.faces,
        scores: addPoints(state, event),
      };
    case "pass":
      return { faces: event.faces ?? state.faces };
    case "bonus":
      return { scores: addPoints(state, event) };
    case "hand-ended":
      return {
        hands: event.hands,
        scores: event.scores,
        turn: null,
        handOver: true,
        result: event,
      };
    case "match-ended":
      return { matchResult: event };
    case "hand-shown":
      return { hands: changeHand(state, event.seat, () => event.tiles) };
    case "table-joined": {
      const { tile, faces } = event;
      const unknown = { seat: -1, head: 0, face: null, index: null, points: 0, left: 0 };
      return { table: [...state.table, { type: "play", tile, faces, ...unknown }], faces };
    }
    case "scores-shown":
      return { scores: event.scores, turn: null, handOver: true };
    default:
      return {};
  }
}

function addPoints(
  { scores, teams }: TableState,
  { seat, points }: { readonly seat: number; readonly points: number },
): number[] {
  return scores.map((score, team) => (teams[team]?.includes(seat) ? score + points : score));
}

function changeHand(
  { hands }: TableState,
  seat: number,
  change: (held: readonly HeldTile[]) => readonly HeldTile[],
): TableState["hands"] {
  return hands.map((held, holder) => (holder === seat ? change(held) : held));
}

function without(held: readonly HeldTile[], gone: HeldTile): readonly HeldTile[] {
  if (gone) {
    const faceUp = held.findIndex((tile) => tile !== null && sameTile(tile, gone));
    const place = faceUp >= 0 ? faceUp : held.indexOf(null);
    if (place >= 0) return held.toSpliced(place, 1);
  }
  // If it is not known which tile left a hand, none of the rest is known either.
  return held.slice(1).map(() => null);
}
