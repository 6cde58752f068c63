import type { Extensions as AdventureExtensions, Input, Journey } from "@tartaria/adventure";
import type { BotOptions } from "@tartaria/adventure/bots";
import type { Extensions as CombatExtensions } from "@tartaria/combat";
import type { Random } from "@tartaria/core";
import type { Extensions as DominoExtensions } from "@tartaria/domino";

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

/** The extensions of the game that a replay names. */
export function extensionsOf(game: string): object | undefined {
  const isKnown = game === "domino" || game === "combat" || game === "adventure";
  return isKnown ? PLUGGED[game].extensions : undefined;
}
