import type { Card, Event, Player, RoundStarted, Seat } from "@tartaria/combat";

/** A match as it looks after some of its events. */
export interface Scene {
  readonly players: readonly [Player, Player];
  /** The health of a full bar. */
  readonly full: number;
  readonly round: RoundStarted | undefined;
  readonly winner: Seat | undefined;
  /** The newest event. */
  readonly event: Event;
}

/** The scene after some events, of which the first opens the match. */
export function sceneOf(events: readonly Event[]): Scene {
  const [opening] = events;
  if (opening?.type !== "match-started") throw new RangeError("A match must start with its cards");
  const cards = opening.players.flatMap((player) => player.cards);
  const full = Math.max(100, ...cards.map(({ health }) => health));
  const change = (id: number, changes: Partial<Card>): void => {
    cards[id] = { ...(cards[id] as Card), ...changes };
  };
  let round: RoundStarted | undefined;
  let winner: Seat | undefined;
  for (const event of events) {
    if (event.type === "round-started") round = event;
    if (event.type === "match-ended") winner = event.winner;
    if (event.type === "heal") change(event.card, { health: event.health });
    if (event.type === "reward") change(event.card, { [event.stat]: event.value });
    if ("damage" in event) change(event.defender, { health: event.health });
  }
  const player = (seat: Seat): Player => {
    const { name, cards: entered } = opening.players[seat];
    return { name, cards: entered.map(({ id }) => cards[id] as Card) };
  };
  return { players: [player(0), player(1)], full, round, winner, event: events.at(-1) ?? opening };
}
