// Whist for three, with no trumps. Usage: tartaria game play whist --plugin whist.mjs
import { defineGame } from "@tartaria/core";

const DECK = [..."♣♦♥♠"].flatMap((suit) => [..."789TJQKA"].map((rank) => rank + suit));
const deal = (deck) => [0, 1, 2].map(() => deck.splice(0, 7));
const follow = (cards, [led]) => cards.filter((card) => card[1] === led?.[1]);
const playable = (hand, trick) => (follow(hand, trick).length > 0 ? follow(hand, trick) : hand);
const best = (trick) => DECK.findLast((card) => follow(trick, trick).includes(card));

const whist = defineGame({
  name: "whist",
  seats: 3,
  setup: ({ random }) => ({
    hands: deal(random.shuffle([...DECK])),
    next: 0,
    trick: [],
    won: [0, 0, 0],
  }),
  turn: ({ hands, next }) => (hands[next].length > 0 ? next : null),
  legal: ({ hands, next, trick }) =>
    playable(hands[next], trick).map((card) => ({ type: "play", card })),
  apply: (state, { card }) => {
    state.hands[state.next] = state.hands[state.next].filter((held) => held !== card);
    state.next = (state.next + 1) % 3;
    if (state.trick.push(card) < 3) return;
    state.next = (state.next + state.trick.indexOf(best(state.trick))) % 3;
    state.won[state.next]++;
    state.trick = [];
  },
  view: ({ hands, trick, won }, seat) => ({ hand: hands[seat] ?? [], trick, won }),
  winners: ({ won }) => [0, 1, 2].filter((seat) => won[seat] === Math.max(...won)),
  isPublic: () => true,
});

export const games = [whist];
