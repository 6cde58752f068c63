import { fieldsOf, parseJson } from "@tartaria/core";
import type { Journey } from "../journey.js";
import { restore } from "../save.js";
import type { World } from "../world/world.js";

/** Where a player was in a front end. No rule depends on it, so it is saved beside the state. */
export interface Bookmarks {
  /** The quest that the player has chosen to follow. */
  readonly quest?: string;
  /** New equipment that the player has yet to be asked about. */
  readonly finds?: readonly string[];
  /** Whether the ending's honours are still to be seen. */
  readonly ending?: boolean;
}

/** What a save file holds. */
export interface SavedGame {
  /** The game. */
  readonly game: Journey;
  /** Where its player was. */
  readonly bookmarks: Bookmarks;
}

/** A save file's text: the state, with any bookmarks in a field that `restore` passes over. */
export function formatSave({ game, bookmarks: { quest, finds, ending } }: SavedGame): string {
  const bookmarks = quest || finds?.length || ending ? { quest, finds, ending } : undefined;
  return JSON.stringify({ ...game.state, bookmarks });
}

/** Reads a save file, without any bookmarks that are damaged. Throws `invalid-json`, or as `restore` does. */
export function parseSave(content: string | Uint8Array, world: World): SavedGame {
  const save = parseJson(content);
  const { quest, finds, ending } = fieldsOf(fieldsOf(save).bookmarks);
  const bookmarks = {
    quest: typeof quest === "string" ? quest : undefined,
    finds: Array.isArray(finds) ? finds.filter((id) => typeof id === "string") : [],
    ending: ending === true,
  };
  return { game: restore(save, world), bookmarks };
}
