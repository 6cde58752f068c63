import type { Batch } from "@tartaria/arena";
import type { Bot, Match, SimulationOptions, Tally } from "@tartaria/combat";
import type { combat } from "@tartaria/combat/game";

/** Some matches of `combat simulate`. */
export async function simulateMatches(
  game: typeof combat,
  options: Omit<SimulationOptions, "bots" | "extensions">,
  { games, bots }: Batch<Match>,
): Promise<Tally> {
  const { simulate, simulateAsync } = await import("@tartaria/combat");
  const loaded = bots.map((bot) => (typeof bot === "string" ? game.loadBot(bot) : bot));
  const seated = {
    ...options,
    extensions: game.extensions,
    bots: (await Promise.all(loaded)) as Bot[],
  };
  return (bots.every((bot) => typeof bot === "string") ? simulate : simulateAsync)(seated, games);
}
