// A transcript does not name its rules, and may start at any turn, so no engine can run it. This
// follows what it says, and checks nothing.
import { TartariaError } from "@tartaria/core";
import type { HeldTile, SeatHandStarted, TableEvent } from "../seats/events.js";
import { type Cast, castOf, MOST_PLAYERS } from "./cast.js";
import { FollowedTable } from "./followed-table.js";
import type { Message } from "./messages.js";

const MOST_TILES_HELD = 100;
const MOST_HEADS = 4;
const MOST_PLAYS = 1000;

/**
 * A transcript's messages as events, for `foldEvents` and the narrator. Tiles that it does not show
 * are face down. Throws `invalid-transcript` if no table could show them.
 */
export function followTranscript(messages: readonly Message[]): TableEvent[] {
  const cast = castOf(messages);
  const { players, teams } = cast;
  const hands = splitHands(messages).filter((hand) => hand.some(({ type }) => type === "turn"));
  const tiles = messages.flatMap((message) =>
    message.type === "hand" ? message.tiles : message.type === "play" ? [message.tile] : [],
  );
  const fits =
    players.length <= MOST_PLAYERS &&
    tiles.every((tile) => tile.length <= MOST_HEADS) &&
    hands.every((hand) => hand.filter(({ type }) => type === "play").length <= MOST_PLAYS);
  if (hands.length === 0 || !fits) {
    throw new TartariaError("invalid-transcript", {
      en: `To be shown, a transcript needs a line "Turno", at most ${MOST_PLAYERS} players, ${MOST_HEADS} heads to a tile and ${MOST_PLAYS} plays to a hand.`,
      es: `Para verla, la transcripción necesita una línea "Turno", y como mucho ${MOST_PLAYERS} jugadores, ${MOST_HEADS} cabezas por ficha y ${MOST_PLAYS} jugadas por mano.`,
    });
  }
  return [
    { type: "match-started", players, teams, target: null },
    ...hands.flatMap((hand, index) => followHand(hand, index + 1, cast)),
  ];
}

function splitHands(messages: readonly Message[]): Message[][] {
  const hands: Message[][] = [[]];
  let ended = false;
  for (const message of messages) {
    const ending = ["game-over", "score", "winner"].includes(message.type);
    if (ended && !ending) hands.push([]);
    ended = ending;
    hands.at(-1)?.push(message);
  }
  return hands;
}

function followHand(messages: readonly Message[], hand: number, cast: Cast): TableEvent[] {
  const { players, teamNames } = cast;
  const deal = opening(messages, hand, players);
  const centre = messages.find((message) => message.type === "centre")?.tile.slice(0, 2);
  const fromCentre = centre && { ...deal, centre, faces: [] };
  const table = new FollowedTable(fromCentre);
  const events: TableEvent[] = [fromCentre ?? deal];
  let turn = 0;
  let dealing = false;
  for (const [place, message] of messages.entries()) {
    const seat = "player" in message ? players.indexOf(message.player) : turn;
    dealing = message.type === "deal" || (dealing && message.type !== "end-turn");
    if (message.type === "turn") {
      [turn, dealing] = [seat, false];
      events.push({ type: "turn-started", seat });
    } else if (message.type === "hand" && message.tiles.length > 0) {
      events.push({ type: "hand-shown", seat, tiles: message.tiles.slice(0, MOST_TILES_HELD) });
    } else if (message.type === "faces") {
      const joined = table.see(message.faces);
      if (joined) events.push({ type: "table-joined", ...joined });
    } else if (message.type === "train") {
      table.own(message, seat);
    } else if (message.type === "duty") {
      table.owe(message);
    } else if (message.type === "bonus") {
      const team = cast.teams[teamNames.indexOf(message.team)] ?? [];
      const earner = events.findLast((event) => event.type === "play" && team.includes(event.seat));
      const { name, points } = message;
      events.push({
        type: "bonus",
        name,
        seat: earner?.type === "play" ? earner.seat : (team[0] ?? seat),
        points,
      });
    } else if (message.type === "deal" && !table.isEmpty) {
      events.push({ type: "redeal-started", seat });
    } else if (message.type === "exchange" && !table.isEmpty) {
      const cause = dealing ? "redeal" : "exchange";
      const [discarded, drawn] = [faceDown(message.discarded), faceDown(message.drawn)];
      events.push({ type: "exchange", seat, cause, discarded, drawn });
    } else if (message.type === "play") {
      const next = messages[place + 1];
      events.push(table.lay(message, seat, next?.type === "points" ? next.points : 0));
    } else if (message.type === "pass") {
      events.push({ type: "pass", seat });
    }
  }
  if (!messages.some(({ type }) => type === "game-over")) return events;
  const told = messages.flatMap((message) => (message.type === "score" ? message : []));
  const scores = teamNames.map((name) => told.find(({ team }) => team === name)?.points ?? 0);
  return [...events, { type: "scores-shown", scores, ...(cast.assumed && { assumed: true }) }];
}

// Each player is taken to have been dealt the first tiles that they are seen to hold.
function opening(
  messages: readonly Message[],
  hand: number,
  players: readonly string[],
): SeatHandStarted {
  const turns = messages.flatMap((message) => (message.type === "turn" ? message.player : []));
  const order = [...new Set([...turns, ...players])].map((name) => players.indexOf(name));
  const hands = players.map((name) => {
    const own = messages.filter((message) => "player" in message && message.player === name);
    const seen = own.find((message) => message.type === "hand" && message.tiles.length > 0);
    if (seen?.type === "hand") return seen.tiles.slice(0, MOST_TILES_HELD);
    return faceDown(own.find((message) => message.type === "exchange")?.drawn ?? 0);
  });
  return { type: "hand-started", hand, order, hands, boneyard: 0 };
}

function faceDown(count: number): HeldTile[] {
  return Array.from({ length: Math.min(count, MOST_TILES_HELD) }, () => null);
}
