import { boardgame, type Context, type Definition } from "./boardgame.js";

interface Card {
  health: number;
  readonly power: number;
  readonly defence: number;
  readonly factor: number;
}

interface State {
  readonly cards: Card[];
  starter: number;
  /** The round's cards, the starter's first. */
  pair: number[];
  blows: number;
}

const living = ({ cards }: State, player: number): number[] =>
  [0, 1, 2].map((card) => card + 3 * player).filter((card) => (cards[card] as Card).health > 0);

const GAME: Definition<State> = {
  setup: ({ random }) => ({
    cards: Array.from({ length: 6 }, () => ({
      health: 100,
      power: (2 + random.Die(3)) * (5 + random.Die(5)) * (5 + random.Die(5)),
      defence: random.Die(10) * random.Die(6),
      factor: 95 + 5 * random.Die(3),
    })),
    starter: random.Die(2) - 1,
    pair: [],
    blows: 0,
  }),
  moves: { attack },
  endIf: ({ G }) => living(G, 0).length === 0 || living(G, 1).length === 0,
};

/** Classic matches on boardgame.io. A blow is a move, so that its log has each, as events do. */
export function boardgameCombat(matches: number): number {
  const start = boardgame(GAME, 2);
  let attacks = 0;
  for (let seed = 1; seed <= matches; seed++) {
    const client = start(seed);
    for (; !client.getState().ctx.gameover; attacks++) client.moves.attack?.();
  }
  return attacks;
}

function attack({ G, random }: Context<State>): void {
  if (G.blows === 0) {
    G.pair = [G.starter, 1 - G.starter].map((player) => {
      const cards = living(G, player);
      return cards[random.Die(cards.length) - 1] ?? 0;
    });
  }
  const side = G.blows % 2;
  const attacker = G.cards[G.pair[side] ?? 0] as Card;
  const defender = G.cards[G.pair[1 - side] ?? 0] as Card;
  const raw = (attacker.power * random.Die(100) ** 2 - defender.defence * 10_000) * attacker.factor;
  defender.health -= Math.max(1, Math.floor((raw + 2_500_000) / 5_000_000));
  G.blows++;
  if (defender.health > 0 && G.blows < 14) return;
  if (defender.health <= 0) attacker.health += 10;
  if (defender.health > 0 || side === 0) G.starter = 1 - G.starter;
  G.blows = 0;
}
