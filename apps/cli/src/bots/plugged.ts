import { resolve } from "node:path";
import type { Extensions as AdventureExtensions, Input, Journey } from "@tartaria/adventure";
import type { BotOptions } from "@tartaria/adventure/bots";
import type { Extensions as CombatExtensions } from "@tartaria/combat";
import type { Random } from "@tartaria/core";
import type { Extensions as DominoExtensions } from "@tartaria/domino";
import { loadGame } from "../games.js";

/** The games that go by turns. */
export type TurnGameName = "domino" | "combat";

/** A bot of either of those games. It may answer with a promise. */
export type AnyBot = (
  view: { readonly seat: number },
  legal: readonly unknown[],
  random: Random,
) => unknown;

/** What plugins have given one game. */
export interface Plugged<Extensions, Bot> {
  extensions?: Extensions;
  readonly bots: Record<string, Bot>;
}

/** All that this thread's plugins hold. Like any module, a plugin is loaded once and stays. */
export const PLUGGED: {
  /** Their absolute paths. */
  readonly files: string[];
  readonly domino: Plugged<DominoExtensions, AnyBot>;
  readonly combat: Plugged<CombatExtensions, AnyBot>;
  readonly adventure: Plugged<
    AdventureExtensions,
    (game: Journey, options: BotOptions) => Iterable<Input> | AsyncIterable<Input>
  >;
} = { files: [], domino: { bots: {} }, combat: { bots: {} }, adventure: { bots: {} } };

/** Fills {@link PLUGGED} from some plugins. */
export async function loadPlugins(files: readonly string[]): Promise<void> {
  if (files.length === 0) return;
  PLUGGED.files.push(...files.map((file) => resolve(file)));
  for (const name of ["domino", "combat", "adventure"] as const) {
    const game = await loadGame(name, { plugin: files });
    Object.assign(PLUGGED[name], { extensions: game.extensions });
    if (!("botCosts" in game)) Object.assign(PLUGGED[name].bots, game.bots);
    else {
      const builtIn = await loadGame(name, {});
      for (const bot of game.botCosts.keys()) {
        if ("botCosts" in builtIn && builtIn.botCosts.has(bot)) continue;
        Object.assign(PLUGGED[name].bots, { [bot]: await game.loadBot(bot) });
      }
    }
  }
}
