import { fieldsOf, quote, type Seed, TartariaError } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type { LegalAction } from "../match/actions.js";
import { type AsyncBot, seatStreams } from "../match/play.js";
import type { Env } from "./env.js";

/** One turn of an episode, with its answer, both as a bot takes them and in the environment's numbers. */
export interface Decision extends ReturnType<Env["turn"]> {
  /** Who decided. */
  readonly seat: number;
  /** The name of that seat's bot. */
  readonly bot: string;
  /** The place of its action in `legal`. */
  readonly choice: number;
  /** What the seat knew, in numbers. */
  readonly observation: readonly number[];
  /** The number of its action. */
  readonly action: number;
  /** What the seat got when the episode ended. */
  readonly reward: number;
}

/**
 * Has bots play an episode, and gives every decision, to learn from. They fill the seats in order, and
 * repeat as needed. Rejects as a bot does, or with `plugin-failed` for an action that is not legal.
 */
export async function recordEpisode(
  env: Env,
  bots: readonly { readonly name: string; readonly bot: AsyncBot }[],
  seed: Seed,
): Promise<Decision[]> {
  env.reset(seed);
  const streams = seatStreams({ setup: env });
  const decisions = [];
  for (let [observed, , isOver] = env.last(); !isOver; [observed, , isOver] = env.last()) {
    const { view, legal, actions } = env.turn();
    const { seat } = view;
    const { name, bot } = at(bots, seat % bots.length);
    const choice = findChoice(name, legal, await bot(view, legal, streams(seat)));
    const action = at(actions, choice);
    const observation = Array.from(observed.observation);
    decisions.push({ seat, bot: name, view, legal, choice, observation, actions, action });
    env.step(action);
  }
  const rewards = Object.values(env.rewards);
  return decisions.map((decision) => ({ ...decision, reward: at(rewards, decision.seat) }));
}

// An action that has come from a thread is a copy, and a plugin's may leave fields to their defaults.
function findChoice(bot: string, legal: readonly LegalAction[], action: unknown): number {
  const fields = Object.entries(fieldsOf(action));
  const choice = legal.findIndex((option) =>
    fields.every(([key, value]) => String(fieldsOf(option)[key]) === String(value)),
  );
  if (choice >= 0) return choice;
  throw new TartariaError("plugin-failed", {
    en: `The bot ${bot} returned ${quote(action)}, which is not in legal.`,
    es: `El bot ${bot} devolvió ${quote(action)}, que no está en legal.`,
  });
}
