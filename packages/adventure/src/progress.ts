import type { Journey } from "./journey.js";
import { isPresent } from "./play/live-map.js";
import type { Share } from "./state.js";

/** How far a game has come. */
export interface Progress {
  /** Whether the story's quest is done. */
  readonly finished: boolean;
  /** Whether the hero has had the ending's honours. */
  readonly knighted: boolean;
  /** The enemies in the whole world. */
  readonly enemiesLeft: number;
  /** The inputs so far. */
  readonly ticks: number;
  /** The quests, the story among them. */
  readonly quests: Share;
  /** The chests. */
  readonly chests: Share;
  /** The secrets. */
  readonly secrets: Share;
  /** The lives that hits have cost. */
  readonly livesLost: number;
  /** How often they ran out. */
  readonly falls: number;
}

/** How far a game has come. */
export function progressOf({ world, state }: Journey): Progress {
  const things = [...world.things.values()];
  const share = (all: readonly string[], isDone: (id: string) => boolean): Share => ({
    done: all.filter(isDone).length,
    total: all.length,
  });
  const elsewhere = things.filter(
    (thing) => thing.kind === "enemy" && thing.map !== state.map && isPresent(state, thing),
  );
  const chests = things.filter(({ kind }) => kind === "chest").map(({ id }) => id);
  return {
    finished: state.quests[world.content.story] === null,
    knighted: state.ended,
    enemiesLeft: elsewhere.length + state.enemies.length,
    ticks: state.tick,
    quests: share(Object.keys(world.content.quests), (id) => state.quests[id] === null),
    chests: share(chests, (id) => state.spent[id] === true),
    secrets: share(world.content.secrets, (id) => state.secrets.includes(id)),
    livesLost: state.tally.livesLost,
    falls: state.tally.falls,
  };
}
