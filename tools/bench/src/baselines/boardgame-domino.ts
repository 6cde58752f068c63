import { TILES } from "./bare-domino.js";
import { boardgame, type Context, type Definition } from "./boardgame.js";
import { Dice } from "./dice.js";

type Tile = (typeof TILES)[number];

/** A hand in progress. */
export interface State {
  readonly hands: Tile[][];
  ends: number[];
  seat: number;
  points: number | null;
}

const pips = ([low, high]: Tile): number => low + high;

/** One hand of `partnership`, for boardgame.io. */
export const GAME: Definition<State> = {
  setup: ({ random }) => {
    const tiles = random.Shuffle([...TILES]);
    const hands = [0, 1, 2, 3].map((seat) => tiles.slice(7 * seat, 7 * seat + 7));
    const seat = hands.findIndex((hand) => hand.some((tile) => pips(tile) === 12));
    return { hands, ends: [], seat, points: null };
  },
  moves: { play },
  endIf: ({ G }) => G.points !== null,
};

/** Random first hands of `partnership` on boardgame.io. Passes are no moves. Returns the points made. */
export function boardgameDomino(hands: number): number {
  const start = boardgame(GAME, 4);
  const dice = new Dice();
  let points = 0;
  for (let seed = 1; seed <= hands; seed++) {
    const client = start(seed);
    while (!client.getState().ctx.gameover) {
      const plays = legalPlays(client.getState().G);
      client.moves.play?.(...(plays[dice.below(plays.length)] ?? []));
    }
    points += client.getState().G.points ?? 0;
  }
  return points;
}

/** The plays of the seat in turn. Each is a tile's place in the hand, and an end. */
export function legalPlays({ hands, ends, seat }: State): number[][] {
  const hand = hands[seat] ?? [];
  if (ends.length === 0) return [[hand.findIndex((tile) => pips(tile) === 12), 0]];
  return (ends[0] === ends[1] ? ends.slice(1) : ends).flatMap((value, end) =>
    hand.flatMap((tile, place) => (tile.includes(value) ? [[place, end]] : [])),
  );
}

function play({ G }: Context<State>, place: number, end: number): string | undefined {
  const hand = G.hands[G.seat] ?? [];
  const tile = hand[place];
  const face = G.ends[end];
  if (!tile?.includes(face ?? 6)) return "INVALID_MOVE";
  hand.splice(place, 1);
  if (face === undefined) G.ends = [...tile];
  else G.ends[end] = pips(tile) - face;
  const worth = (team: number): number =>
    [team, team + 2]
      .flatMap((seat) => G.hands[seat] ?? [])
      .reduce((sum, held) => sum + pips(held), 0);
  const next = [1, 2, 3, 4]
    .map((step) => (G.seat + step) % 4)
    .find((seat) => G.hands[seat]?.some((held) => G.ends.some((value) => held.includes(value))));
  if (hand.length === 0) G.points = worth(1 - (G.seat % 2));
  else if (next !== undefined) G.seat = next;
  else G.points = worth(0) === worth(1) ? 0 : Math.max(worth(0), worth(1));
  return undefined;
}
