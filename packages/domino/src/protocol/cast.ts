// Who is at a transcript's table, and in which team.
import type { Message, PointsMessage, TeamsMessage } from "./messages.js";

/** A transcript's players and teams. */
export interface Cast {
  readonly players: readonly string[];
  readonly teamNames: readonly string[];
  /** Each team's seats. */
  readonly teams: readonly (readonly number[])[];
  /** Whether nothing in the transcript shows which team has which name. */
  readonly assumed: boolean;
}

type Team = TeamsMessage["teams"][number];

/** The most players that a table can show. */
export const MOST_PLAYERS = 8;

/** Takes the teams from the first `Equipos` block. If there is none, it works them out from the play. */
export function castOf(messages: readonly Message[]): Cast {
  const block = messages.find((message) => message.type === "teams")?.teams;
  const turns = messages.flatMap((message) => (message.type === "turn" ? message.player : []));
  const named = messages.flatMap((message) => ("player" in message ? message.player : []));
  const listed = block?.flatMap((team) => team.players) ?? [];
  const players = [...new Set([...turns, ...named, ...listed])];
  const seated = players.slice(0, MOST_PLAYERS);
  const found = block ? { teams: block, assumed: false } : inferTeams(messages, seated);
  const sides = found.teams.filter((team) => team.players.length > 0).slice(0, MOST_PLAYERS);
  const alone = seated.filter((name) => !sides.some((team) => team.players.includes(name)));
  const all = [...sides, ...alone.map((name) => ({ name, players: [name] }))];
  return {
    players,
    teamNames: all.map(({ name }) => name),
    teams: all.map((team) => [...new Set(team.players)].map((name) => players.indexOf(name))),
    assumed: found.assumed,
  };
}

// The lines of scores name the teams, and teams take turns. That leaves only which name is whose.
function inferTeams(
  messages: readonly Message[],
  players: readonly string[],
): { readonly teams: readonly Team[]; readonly assumed: boolean } {
  const scores = messages.filter((message): message is PointsMessage => message.type === "score");
  const names = [...new Set(scores.map(({ team }) => team))].slice(0, MOST_PLAYERS);
  if (names.every((name) => players.includes(name))) return { teams: [], assumed: false };

  const sides = names.map((_, side) => players.filter((_, seat) => seat % names.length === side));
  const scorers = knownScorers(messages, scores.slice(0, names.length));
  const proven = new Map<string, string[]>();
  for (const side of sides) {
    const name = side.map((player) => scorers.get(player)).find((team) => team !== undefined);
    if (name !== undefined && names.includes(name) && !proven.has(name)) proven.set(name, side);
  }
  const spare = sides.filter((side) => ![...proven.values()].includes(side));
  const unplaced = scores.some(({ team, points }) => points !== 0 && !proven.has(team));
  const assumed = spare.length > 1 && unplaced;
  const teams = names.map((name) => ({ name, players: proven.get(name) ?? spare.shift() ?? [] }));
  return { teams, assumed };
}

// By player, a team that they are seen to score for.
function knownScorers(
  messages: readonly Message[],
  firstScores: readonly PointsMessage[],
): Map<string, string> {
  const scorers = new Map<string, string>();
  // Whoever goes out wins the hand, so a sole team with points is theirs.
  const out = messages.find((message) => message.type === "play" && message.left === 0);
  const end = messages.findIndex(({ type }) => type === "game-over");
  const [winner, another] = firstScores.filter(({ points }) => points > 0);
  if (out?.type === "play" && messages.indexOf(out) < end && winner && !another) {
    scorers.set(out.player, winner.team);
  }
  messages.forEach((message, place) => {
    const next = messages[place + 1];
    if (message.type === "play" && next?.type === "points") scorers.set(message.player, next.team);
  });
  return scorers;
}
