// The bots that are functions in this process: the engines' own, and those of plugins.
import { isTartariaError, quote, Random, TartariaError } from "@tartaria/core";
import { loadTurnGame } from "../games.js";
import { type AnyBot, PLUGGED, type TurnGameName } from "./plugged.js";

/** A bot as plain data, which can be sent to a thread. */
export interface NamedBot {
  readonly game: TurnGameName;
  readonly name: string;
  /** For the bots that guess at the hidden tiles. */
  readonly samples?: number;
}

/** Whether a bot is a plugin's. */
export function isPlugged({ game, name }: NamedBot): boolean {
  return Object.hasOwn(PLUGGED[game]?.bots ?? {}, name);
}

/** The function behind a name. A plugin's rejects with `plugin-failed` if it throws. */
export async function localBot(bot: NamedBot): Promise<AnyBot> {
  const { game, name, samples } = bot;
  if (isPlugged(bot)) return blamed(name, PLUGGED[game].bots[name] as AnyBot);
  return (await (
    await loadTurnGame(game, { plugin: PLUGGED.files })
  ).loadBot(name, { samples })) as AnyBot;
}

const made = new Map<string, Promise<AnyBot>>();

/** A thread's job: one move. The seat's stream comes and goes with it, so a seed plays alike in any thread. */
export async function think(
  bot: NamedBot,
  ...[view, legal, stream]: Parameters<AnyBot>
): Promise<{ readonly action: unknown; readonly stream: Random }> {
  const key = JSON.stringify(bot);
  const making = made.get(key) ?? localBot(bot);
  made.set(key, making);
  // An object keeps its fields between threads, and loses its class.
  const random = Object.assign(new Random(0), stream);
  return { action: await (await making)(view, legal, random), stream: random };
}

function blamed(name: string, bot: AnyBot): AnyBot {
  return async (view, legal, random) => {
    let action: unknown;
    try {
      action = await bot(view, legal, random);
    } catch (error) {
      if (isTartariaError(error)) throw error;
      const cause = (await import("./plugins.js")).describeThrown(error);
      throw new TartariaError("plugin-failed", {
        en: `The bot ${name} threw ${cause}`,
        es: `El bot ${name} lanzó ${cause}`,
      });
    }
    if (typeof Object(action).type === "string") return action;
    throw new TartariaError("plugin-failed", {
      en: `The bot ${name} returned ${quote(action)}. It must return an action, such as legal[0].`,
      es: `El bot ${name} devolvió ${quote(action)}. Debe devolver una acción, como legal[0].`,
    });
  };
}
