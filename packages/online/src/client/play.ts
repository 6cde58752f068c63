import {
  type ActionOf,
  isTartariaError,
  type Move,
  type Onlooker,
  type Player,
  type Replay,
  type Turn,
  type TurnGame,
} from "@tartaria/core";
import type { ClientState, TableClient } from "./table-client.js";

/** Which match is played, and how that is stopped. */
export interface PlayOptions {
  /** Its number; by default the table's latest, or its first if that is still to come. */
  readonly match?: number;
  /** Stops it, even while the player is thinking. The seat is kept. */
  readonly signal?: AbortSignal;
}

/** These only mean that the turn passed while the move was on its way. */
const OVERTAKEN = ["stale-move", "not-your-turn"];
/** After these the turn is still the player's. */
const ASKED_AGAIN = ["illegal-action", "not-allowed"];

/**
 * Puts a player at a remote table for one match, as `runMatch` does at a local one. They observe it
 * from its first event, and are asked for their moves. A turn that runs out of time aborts the signal
 * of its `choose`. Resolves to the replay. Rejects with the signal's reason, with whatever the
 * player throws, or with the error that closes the client.
 */
export async function playAtTable<Match extends TurnGame>(
  client: TableClient<Match>,
  player: Player<Match> | Onlooker<Match>,
  { match: wanted, signal }: PlayOptions = {},
): Promise<Replay> {
  const latest = ({ status, matches }: ClientState<Match>): number | false =>
    status === "connected" && (matches.at(-1)?.number ?? 1);
  const number = wanted ?? (await client.until(latest, signal));
  let observed = 0;
  /** The rest of a move of several actions, which go one to a turn. */
  let planned: ActionOf<Match>[] = [];
  for (;;) {
    const { match, turn } = await client.until(({ matches, turn }) => {
      const match = matches.find((one) => one.number === number);
      const isAsked = turn !== undefined && "choose" in player;
      return (
        match && (match.events.length > observed || match.replay || isAsked) && { match, turn }
      );
    }, signal);
    if (match.events.length > observed) {
      const events = match.events.slice(observed);
      observed += events.length;
      planned = [];
      await player.observe?.(events);
    } else if (match.replay) return match.replay;
    else if (turn && turn === client.state.turn && "choose" in player) {
      if (planned.length === 0) planned = await askPlayer(client, player, turn, signal);
      const isDone = planned.length > 0 && (await send(client, player, turn, planned[0], signal));
      planned = isDone ? planned.slice(1) : [];
    }
  }
}

// The actions of the player's move, or none if the turn passes first.
async function askPlayer<Match extends TurnGame>(
  client: TableClient<Match>,
  player: Player<Match>,
  turn: Turn<Match>,
  signal: AbortSignal | undefined,
): Promise<ActionOf<Match>[]> {
  const withdrawn = new AbortController();
  const passed = client.until((state) => state.turn !== turn && [], signal);
  // It outlives this call, until the move has been made.
  passed.catch(() => {});
  const chosen = Promise.resolve(player.choose(turn, withdrawn.signal));
  const moved = chosen.then((move: Move<Match>) => (Array.isArray(move) ? [...move] : [move]));
  let answer: ActionOf<Match>[] = [];
  try {
    answer = await Promise.race([moved, passed]);
    return answer;
  } finally {
    if (answer.length === 0) withdrawn.abort();
  }
}

// Whether the action was done.
async function send<Match extends TurnGame>(
  client: TableClient<Match>,
  player: Player<Match>,
  turn: Turn<Match>,
  action: ActionOf<Match>,
  signal: AbortSignal | undefined,
): Promise<boolean> {
  if (client.state.turn !== turn) return false;
  const passed = client.until((state) => state.turn !== turn, signal);
  try {
    await Promise.all([client.move(action), passed]);
    return true;
  } catch (error) {
    if (!isTartariaError(error) || signal?.aborted) throw error;
    if (ASKED_AGAIN.includes(error.code) && player.refused) await player.refused(error);
    else if (OVERTAKEN.includes(error.code)) await passed;
    else throw error;
    return false;
  }
}
