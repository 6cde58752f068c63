import type { Journey } from "../journey.js";

/** Where a player was in a front end. No rule depends on it, so it is saved beside the state. */
export interface Bookmarks {
  /** The quest that the player has chosen to follow. */
  readonly quest?: string;
  /** New equipment that the player has yet to be asked about. */
  readonly finds?: readonly string[];
  /** Whether the ending's honours are still to be seen. */
  readonly ending?: boolean;
}

/** What a save file holds: the state, with any bookmarks in a field that `restore` passes over. */
export function makeSave({ state }: Journey, { quest, finds, ending }: Bookmarks): object {
  if (!quest && !finds?.length && !ending) return state;
  return { ...state, bookmarks: { quest, finds, ending } };
}

/** The bookmarks of a save. Any that are missing or damaged are left out. */
export function readBookmarks(save: unknown): Bookmarks {
  const { quest, finds, ending }: Record<string, unknown> = Object(Object(save).bookmarks);
  return {
    quest: typeof quest === "string" ? quest : undefined,
    finds: Array.isArray(finds) ? finds.filter((id) => typeof id === "string") : [],
    ending: ending === true,
  };
}
