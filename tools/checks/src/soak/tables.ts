import { deepStrictEqual, ok } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { isTartariaError, ONLOOKER, type Player, type Random } from "@tartaria/core";
import { type Match, redact, replay } from "@tartaria/domino";
import { openTable, playAtTable, TableClient } from "@tartaria/online";

const SEATS = [null, null, "greedy", null];
const PEOPLE = [0, 1, 3];
const OUTAGES = ["server-unreachable", "store-failed"];

/** A match that was played to its end. */
export interface PlayedTable {
  readonly table: string;
  /** The actions that people chose, in the order that they did. */
  readonly chosen: readonly unknown[];
  /** Every action of its replay. */
  readonly actions: readonly unknown[];
}

/**
 * Opens a table, and plays a match at it: three people, a bot and an onlooker. Throws unless each of
 * them was told exactly their own events of one and the same replay.
 */
export async function playTable(
  site: string,
  random: Random,
  signal: AbortSignal,
): Promise<PlayedTable> {
  const { url, table } = await openStubbornly(site, signal);
  const chosen: unknown[] = [];
  const attend = async (seat: number): Promise<readonly unknown[]> => {
    const client = new TableClient<Match>(url);
    const told: unknown[] = [];
    const player: Player<Match> = {
      observe: (events) => void told.push(...events),
      choose: async ({ legal }) => {
        await sleep(random.below(10));
        const action = random.pick(legal);
        chosen.push(action);
        return action;
      },
    };
    try {
      if (seat !== ONLOOKER) await client.ask({ type: "sit", name: `Person ${seat}`, seat });
      const ended = await playAtTable(client, player, { match: 1, signal });
      const own = replay(ended).events.map((event) => redact(event, seat));
      deepStrictEqual(told, JSON.parse(JSON.stringify(own)), `The events of seat ${seat}`);
      return ended.actions;
    } finally {
      client.close();
    }
  };
  const [actions = [], ...others] = await Promise.all([...PEOPLE, ONLOOKER].map(attend));
  for (const other of others) deepStrictEqual(other, actions, "The seats' replays");
  return { table, chosen, actions };
}

/** Throws unless a table's stored log has just the moves that were made. Returns those moves' ids. */
export function checkLog({ chosen, actions }: PlayedTable, lines: readonly string[]): string[] {
  const entries: { type: string; by?: string; id?: string; action?: unknown }[] = lines.map(
    (line) => JSON.parse(line),
  );
  const moves = entries.filter(({ by }) => by === "person");
  deepStrictEqual(
    moves.map(({ action }) => action),
    chosen,
    "The moves in the log",
  );
  deepStrictEqual(entries.filter(({ type }) => type === "action").length, actions.length);
  ok(!entries.some(({ type }) => type === "timed-out"), "Someone lost time to an outage");
  return moves.map(({ id = "" }) => id);
}

async function openStubbornly(site: string, signal: AbortSignal): ReturnType<typeof openTable> {
  for (;;) {
    try {
      return await openTable(site, {
        game: "domino",
        settings: { hands: 3 },
        seats: SEATS,
        clock: 20,
      });
    } catch (error) {
      if (!isTartariaError(error) || !OUTAGES.includes(error.code)) throw error;
      await sleep(50, undefined, { signal });
    }
  }
}
