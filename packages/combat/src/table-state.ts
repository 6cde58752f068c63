import type { Card } from "./character.js";
import type { Drafted, House, RoundStarted, Seat, Strike } from "./events.js";
import type { SeatCardPicked, SeatEvent } from "./redact.js";
import type { Rules } from "./rules.js";
import type { Hand } from "./view.js";

/** All that a front end draws. It knows just what the events that led to it told. */
export interface TableState {
  /** Both houses, with their cards as they are now. */
  readonly players: readonly [House, House];
  /** Every card as it is now, by its id. */
  readonly cards: readonly Card[];
  /** The most health that any card entered the match with, to draw health bars against. */
  readonly mostHealth: number;
  /** The round being fought, or the last one; null before the first. */
  readonly round: RoundStarted | null;
  /** The rules, if the first event told them. */
  readonly rules?: Rules;
  /** The cards that nobody has drafted. Without a draft there are none. */
  readonly pool: readonly Card[];
  /** Who takes the next of them, or null if no draft is under way. */
  readonly drafter: Seat | null;
  /** Each player's rolls, or null until some are dealt. */
  readonly hands: readonly [Hand, Hand] | null;
  /** The secret choice that waits for the other player's, if any. */
  readonly picked: SeatCardPicked | null;
  /** The blow that waits for an answer, if any. */
  readonly strike: Strike | null;
  /** Whether `round` is still on the table: from its start until the next is dealt or picked for. */
  readonly fighting: boolean;
  /** Who won, or null while the match goes on. */
  readonly winner: Seat | null;
}

const NOBODY: House = { name: "", cards: [] };
const NO_ROLLS: Hand = { count: 0, rolls: null, spent: [] };
const NO_MATCH: TableState = {
  players: [NOBODY, NOBODY],
  cards: [],
  mostHealth: 0,
  round: null,
  pool: [],
  drafter: null,
  hands: null,
  picked: null,
  strike: null,
  fighting: false,
  winner: null,
};

/**
 * The state of the table after some events. It needs no rules, changes nothing that it is given, and
 * passes over a type of event that it does not know.
 *
 * @param events - A seat's events, or the engine's own.
 * @param before - The state that they follow. Without it, they must begin with the match's first.
 */
export function foldEvents(events: readonly SeatEvent[], before = NO_MATCH): TableState {
  return events.reduce(afterEvent, before);
}

function afterEvent(state: TableState, event: SeatEvent): TableState {
  switch (event.type) {
    case "match-started": {
      const { players, rules, pool = [], drafter = null } = event;
      const cards = [...players.flatMap((house) => house.cards), ...pool];
      const mostHealth = Math.max(0, ...cards.map(({ health }) => health));
      return { ...NO_MATCH, players, cards, mostHealth, rules, pool, drafter };
    }
    case "drafted":
      return afterDraft(state, event);
    case "rolls-dealt":
    case "rolls-drawn": {
      const { type, seat, count, rolls } = event;
      if (type === "rolls-drawn") return changeHand(state, seat, { count, rolls });
      return changeHand({ ...state, fighting: false }, seat, { count, rolls, spent: [] });
    }
    case "card-picked":
      return { ...state, picked: event, fighting: false };
    case "round-started":
      return { ...state, round: event, picked: null, fighting: true };
    case "strike":
      return spendRoll({ ...state, strike: event }, event.attacker, event.roll);
    case "parry":
      return spendRoll(state, event.card, event.roll);
    case "ability":
      return changeCard(state, event.card, { abilityUsed: true });
    case "dodge":
      return { ...state, strike: null };
    case "attack":
    case "counter":
      return changeCard({ ...state, strike: null }, event.defender, { health: event.health });
    case "heal":
      return changeCard(state, event.card, { health: event.health });
    case "reward":
      return changeCard(state, event.card, { [event.stat]: event.value });
    case "match-ended":
      return { ...state, winner: event.winner, fighting: false };
    default:
      return state;
  }
}

function afterDraft(state: TableState, { seat, card, next }: Drafted): TableState {
  const { name, cards } = state.players[seat];
  const house = { name, cards: [...cards, ...state.pool.filter(({ id }) => id === card)] };
  const pool = state.pool.filter(({ id }) => id !== card);
  return { ...state, players: replace(state.players, seat, house), pool, drafter: next };
}

function spendRoll(state: TableState, card: number, roll: number): TableState {
  const seat = state.round?.cards[0] === card ? 0 : 1;
  const { count, rolls, spent } = state.hands?.[seat] ?? NO_ROLLS;
  const left = rolls?.toSpliced(rolls.indexOf(roll), 1) ?? null;
  return changeHand(state, seat, { count: count - 1, rolls: left, spent: [...spent, roll] });
}

function changeHand(state: TableState, seat: Seat, changes: Partial<Hand>): TableState {
  const hands = state.hands ?? [NO_ROLLS, NO_ROLLS];
  return { ...state, hands: replace(hands, seat, { ...hands[seat], ...changes }) };
}

function replace<Value>(pair: readonly [Value, Value], seat: Seat, value: Value): [Value, Value] {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

function changeCard(state: TableState, id: number, changes: Partial<Card>): TableState {
  const cards = state.cards.map((card) => (card.id === id ? { ...card, ...changes } : card));
  const house = ({ name, cards: held }: House): House => ({
    name,
    cards: held.map((card) => cards[card.id] ?? card),
  });
  return { ...state, cards, players: [house(state.players[0]), house(state.players[1])] };
}
