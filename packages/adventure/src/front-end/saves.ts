import { fieldsOf, parseJson } from "@tartaria/core";
import crc32 from "crc-32";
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

/** A save file's text: the state, with any bookmarks and its enemies' checksums in fields that `restore` passes over. */
export function formatSave({ game, bookmarks: { quest, finds, ending } }: SavedGame): string {
  const bookmarks = quest || finds?.length || ending ? { quest, finds, ending } : undefined;
  const { state, world } = game;
  const placed = [...state.enemies.map(({ id }) => id), ...state.slain].filter((id) =>
    world.things.has(id),
  );
  const sums = placed.map((id) => [id, checksumOf(world, id)]);
  const checksums = sums.length > 0 ? Object.fromEntries(sums) : undefined;
  return JSON.stringify({ ...state, bookmarks, checksums });
}

/**
 * Reads a save file, without any bookmarks that are damaged. An enemy that has been edited since is
 * placed afresh, even if it was slain. Throws `invalid-json`, or as `restore` does.
 */
export function parseSave(content: string | Uint8Array, world: World): SavedGame {
  const save = parseJson(content);
  const { quest, finds, ending } = fieldsOf(fieldsOf(save).bookmarks);
  const bookmarks = {
    quest: typeof quest === "string" ? quest : undefined,
    finds: Array.isArray(finds) ? finds.filter((id) => typeof id === "string") : [],
    ending: ending === true,
  };
  const game = restore(save, world);
  const checksums = Object.entries(fieldsOf(fieldsOf(save).checksums));
  const edited = new Set(
    checksums.filter(([id, sum]) => sum !== checksumOf(world, id)).map(([id]) => id),
  );
  if (edited.size === 0) return { game, bookmarks };
  const enemies = game.state.enemies.filter(({ id }) => !edited.has(id));
  const slain = game.state.slain.filter((id) => !edited.has(id));
  const state = game.snapshot();
  for (const id of edited) delete state.checkpoints?.[id];
  return { game: restore({ ...state, enemies, slain }, world), bookmarks };
}

// It changes with an enemy's object or its kind. A field that is not set adds nothing to it.
function checksumOf({ things, content }: World, id: string): number {
  const thing = things.get(id);
  return crc32.str(JSON.stringify([thing, content.enemies[thing?.enemy ?? ""]]));
}
