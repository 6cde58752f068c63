// The long runs between bots, as any thread can play them.
import type { SimulationOptions } from "@tartaria/combat";
import type * as combat from "@tartaria/combat/bots";
import type { GameRange } from "@tartaria/core";
import type * as domino from "@tartaria/domino/bots";
import { isPlugged, localBot, type NamedBot } from "./local.js";
import { type AnyBot, PLUGGED } from "./plugged.js";

/** Each kind of run: it is given its options as plain data, its bots, and whether any of those may wait. */
const RUNS = {
  "domino arena": async (
    options: Bare<domino.ArenaOptions>,
    { bots, waits }: Seated,
    games: GameRange,
  ) => {
    const { arena, arenaAsync } = await import("@tartaria/domino/bots");
    const { extensions } = PLUGGED.domino;
    return (waits ? arenaAsync : arena)({ ...options, extensions, bots: bots as never }, games);
  },
  "combat arena": async (
    options: Bare<combat.ArenaOptions>,
    { bots, waits }: Seated,
    games: GameRange,
  ) => {
    const { arena, arenaAsync } = await import("@tartaria/combat/bots");
    const { extensions } = PLUGGED.combat;
    return (waits ? arenaAsync : arena)({ ...options, extensions, bots: bots as never }, games);
  },
  "combat simulate": async (
    options: Bare<SimulationOptions>,
    { bots, waits }: Seated,
    games: GameRange,
  ) => {
    const { simulate, simulateAsync } = await import("@tartaria/combat");
    const { extensions } = PLUGGED.combat;
    return (waits ? simulateAsync : simulate)(
      { ...options, extensions, bots: bots as never },
      games,
    );
  },
} as const;

type Bare<Options> = Omit<Options, "bots" | "extensions">;

/** A kind of run. */
export type RunName = keyof typeof RUNS;

/** What a kind of run counts. */
export type TallyOf<Name extends RunName> = Awaited<ReturnType<(typeof RUNS)[Name]>>;

interface Seated {
  readonly bots: readonly AnyBot[];
  readonly waits: boolean;
}

/** A run as plain data. */
export interface BotRun<Name extends RunName = RunName> {
  readonly name: Name;
  readonly options: Parameters<(typeof RUNS)[Name]>[0];
  readonly bots: readonly NamedBot[];
}

/** A thread's job: some games of a run that has no program. */
export async function playLocally(run: BotRun, games: GameRange): Promise<unknown> {
  const bots = await Promise.all(run.bots.map(localBot));
  return playWith(run, { bots, waits: run.bots.some(isPlugged) }, games);
}

/** Plays some games of a run with these functions for its bots. */
export function playWith<Name extends RunName>(
  { name, options }: BotRun<Name>,
  seated: Seated,
  games: GameRange,
): Promise<TallyOf<Name>> {
  return RUNS[name](options as never, seated, games) as Promise<TallyOf<Name>>;
}
