import type { Journey } from "../journey.js";

/** Someone who has an opinion of the hero. */
export interface Friend {
  /** The person. */
  readonly id: string;
  /** The hero's standing with them, with its sign. */
  readonly standing: string;
  /** What the friendship brings, if the world has the text `friend.ID`. */
  readonly note: string | undefined;
}

/** The hero's friendships, the warmest first. `text` looks up the world's words. */
export function listFriends({ state, world }: Journey, text: (key: string) => string): Friend[] {
  return Object.entries(state.standing)
    .filter(([id]) => world.content.people[id])
    .sort(([, one], [, other]) => other - one)
    .map(([id, standing]) => {
      const key = `friend.${id}`;
      const note = text(key) === key ? undefined : text(key);
      return { id, standing: standing > 0 ? `+${standing}` : String(standing), note };
    });
}
