// Whist for three, with no trumps. Usage: tartaria game play whist --plugin whist.mjs
import { defineGame } from "@tartaria/core";

const DECK = [..."♣♦♥♠"].flatMap((suit) => [..."23456789"].map((rank) => rank + suit));
const deal = (random, deck = random.shuffle([...DECK])) => [0, 1, 2].map(() => deck.splice(0, 7));
const follow = (cards, [led]) => cards.filter((card) => card[1] === led?.[1]);
const playable = (hand, trick) => (follow(hand, trick).length > 0 ? follow(hand, trick) : hand);
const highest = (trick) => trick.indexOf(follow(trick, trick).sort().at(-1));

const whist = defineGame({
  name: "whist",
  seats: 3,
  setup: ({ random }) => ({ hands: deal(random), next: 0, trick: [], won: [0, 0, 0] }),
  turn: ({ hands, next }) => (hands[next].length > 0 ? next : null),
  legal: ({ hands, trick }, seat) => playable(hands[seat], trick).map((card) => ({ type: card })),
  apply: (state, { type: card }, _random, seat) => {
    state.hands[seat] = state.hands[seat].filter((held) => held !== card);
    const isFull = state.trick.push(card) === 3;
    state.next = (seat + 1 + (isFull ? highest(state.trick.splice(0)) : 0)) % 3;
    if (isFull) state.won[state.next]++;
  },
  view: ({ hands, trick, won }, seat) => ({ hand: hands[seat] ?? [], trick, won }),
  winners: ({ won }) => [0, 1, 2].filter((seat) => won[seat] === Math.max(...won)),
  isPublic: () => true,
});

export const games = [whist];
