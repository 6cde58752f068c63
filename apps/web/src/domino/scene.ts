import type { TableEvent } from "@tartaria/app-kit/domino";
import type { HandEnded, MatchEnded, MatchStarted, Tile } from "@tartaria/domino";
import type { Laid } from "./layout/layout.js";

/** A table as it looks after some events. It holds every hand; the board decides which to show. */
export interface Scene extends Omit<MatchStarted, "type" | "seed"> {
  hand: number;
  order: readonly number[];
  /** A tile that is not known has no heads. */
  hands: (readonly Tile[])[];
  boneyard: number;
  /** A tile with no seat stands for those laid before a transcript began. */
  table: (Laid & { readonly seat?: number })[];
  turn: number | null;
  scores: number[];
  /** The running scores after each hand. */
  sheet: (readonly number[])[];
  /** What each seat did last, since its turn last came. */
  deeds: (TableEvent | undefined)[];
  /** Whether the hand is over. */
  ended: boolean;
  result: HandEnded | undefined;
  outcome: MatchEnded | undefined;
}

/** The scene after some events, of which the first opens the match. */
export function sceneOf(events: readonly TableEvent[]): Scene {
  const [opening] = events;
  if (opening?.type !== "match-started")
    throw new RangeError("A match must start with its players");
  const { players, teams, target } = opening;
  const scene: Scene = {
    players,
    teams,
    target,
    ...freshHand(
      0,
      [...players.keys()],
      players.map(() => []),
      0,
    ),
    scores: teams.map(() => 0),
    sheet: [],
    outcome: undefined,
  };
  for (const event of events) show(scene, event);
  return scene;
}

/** The team that a seat plays for. */
export function teamOf({ teams }: Pick<Scene, "teams">, seat: number): number {
  return teams.findIndex((seats) => seats.includes(seat));
}

/** Whether two tiles have the same heads, in any order. */
export function sameTile(one: Tile, other: Tile): boolean {
  return String(one.toSorted()) === String(other.toSorted());
}

type HandScene = Omit<Scene, "players" | "teams" | "target" | "scores" | "sheet" | "outcome">;

function freshHand(
  hand: number,
  order: Scene["order"],
  hands: Scene["hands"],
  boneyard: number,
): HandScene {
  return {
    hand,
    order,
    hands,
    boneyard,
    table: [],
    turn: null,
    deeds: [],
    ended: false,
    result: undefined,
  };
}

function show(scene: Scene, event: TableEvent): void {
  switch (event.type) {
    case "hand-started":
      Object.assign(scene, freshHand(event.hand, event.order, [...event.hands], event.boneyard));
      break;
    case "turn-started":
      scene.turn = event.seat;
      scene.deeds[event.seat] = undefined;
      break;
    case "hand-shown":
      scene.hands[event.seat] = event.tiles;
      break;
    case "table-joined":
      scene.table.push({ ...event, head: 0, face: null, index: null });
      break;
    case "exchange":
      scene.hands[event.seat] = [
        ...without(scene.hands[event.seat], event.discarded),
        ...event.drawn,
      ];
      scene.boneyard += event.discarded.length - event.drawn.length;
      if (event.cause !== "redeal") scene.deeds[event.seat] = event;
      break;
    case "play": {
      const team = teamOf(scene, event.seat);
      scene.hands[event.seat] = without(scene.hands[event.seat], [event.tile]);
      scene.table.push(event);
      scene.scores[team] = (scene.scores[team] ?? 0) + event.points;
      scene.deeds[event.seat] = event;
      break;
    }
    case "pass":
      scene.deeds[event.seat] = event;
      break;
    case "hand-ended":
    case "scores-shown":
      Object.assign(scene, { scores: [...event.scores], turn: null, ended: true, deeds: [] });
      scene.sheet.push(event.scores);
      if (event.type === "hand-ended") scene.result = event;
      break;
    case "match-ended":
      scene.outcome = event;
  }
}

// If it is not known which tile left a hand, none of the rest is known either.
function without(held: readonly Tile[] = [], gone: readonly Tile[]): readonly Tile[] {
  return gone.reduce((tiles, tile) => {
    const at = tiles.findIndex((other) => sameTile(other, tile));
    return at < 0 ? tiles.slice(1).map(() => []) : tiles.toSpliced(at, 1);
  }, held);
}
