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

/**
 * The hero's friendships, the warmest first, and those that the world says are worth making. `text`
 * looks up the world's words.
 */
export function listFriends({ state, world }: Journey, text: (key: string) => string): Friend[] {
  const standingOf = (id: string): number => state.standing[id] ?? 0;
  return Object.keys(world.content.people)
    .sort((one, other) => standingOf(other) - standingOf(one))
    .flatMap((id) => {
      const key = `friend.${id}`;
      const note = text(key) === key ? undefined : text(key);
      const standing = standingOf(id) > 0 ? `+${standingOf(id)}` : String(standingOf(id));
      return note || id in state.standing ? { id, standing, note } : [];
    });
}
