// The player's library of worlds, joined to the site's routes and notices.

import { signal } from "@preact/signals";
import { eraseSaves } from "@tartaria/adventure-player";
import * as library from "@tartaria/adventure-player/library";
import { describeError } from "@tartaria/element-kit";
import { notices } from "../shell/notices.js";
import { askToPersist } from "../shell/persistence.js";
import { go } from "../shell/router.js";

type Zipped = library.ZippedWorld;

const NOT_KEPT = {
  en: "The browser's storage is full or blocked, so a reload will undo this. Keep the world's zip.",
  es: "El almacenamiento está lleno o bloqueado, así que esto se perderá al recargar. Conserva el zip del mundo.",
};

/** Counts this tab's changes to the library, for what shows it to follow. */
export const revision = signal(0);

/** Any world can give any id, so only the player can say that a zip is a new version. This one waits for that. */
export const namesake = signal<{ arrived: Zipped; versions: Zipped[] } | undefined>(undefined);

/** Adds a zip's world to the library and opens it, or tells what is wrong with it. */
export async function receiveWorld(file: File): Promise<void> {
  try {
    const arrived = await library.readWorldFile(file);
    const { versions, same } = await library.findVersions(arrived);
    if (versions.length === 0) return await addWorld(arrived);
    if (!same) namesake.value = { arrived, versions };
    go(same ? `adventure/worlds/${same.world.key}` : "adventure/worlds");
  } catch (error) {
    notices.warn(describeError(error, file.name));
  }
}

/** Keeps a world and opens it: as one of its own, or in the place of an `old` version, whose saves it then has. */
export async function addWorld({ world, zip }: Zipped, old?: Zipped): Promise<void> {
  const { key, title } = old?.world ?? world;
  await change(library.keepWorld({ zip, world: { ...world, key } }));
  go(`adventure/worlds/${key}`);
  if (!old) return void askToPersist();
  const news = { en: `“${title.en}” was updated.`, es: `Se ha actualizado «${title.es}».` };
  notices.offerUndo(news, () => void change(library.keepWorld(old)));
}

/** Removes a world with its saves, and offers to undo that. */
export async function removeWorld({ key, title }: library.KeptWorld): Promise<void> {
  const removed = await library.findWorld(key);
  await change(library.removeWorld(key));
  if (!removed) return;
  const restoreSaves = eraseSaves(key);
  const news = {
    en: `“${title.en}” and its saved games were removed.`,
    es: `Se ha quitado «${title.es}», con sus partidas.`,
  };
  notices.offerUndo(news, () => {
    restoreSaves();
    void change(library.keepWorld(removed));
  });
}

/** Puts back a world that this tab is playing, if another has removed it: a save can be reached only through its world. */
export async function restoreWorld(playing: Zipped): Promise<void> {
  const { key, title } = playing.world;
  if ((await library.listWorlds()).some((world) => world.key === key)) return;
  if (!(await library.keepWorld(playing))) notices.warn(NOT_KEPT);
  notices.notify({
    en: `“${title.en}” had been removed in another tab. It is back, with this game.`,
    es: `«${title.es}» se había quitado en otra pestaña. Se ha recuperado, con esta partida.`,
  });
}

async function change(stored: Promise<boolean>): Promise<void> {
  if (!(await stored)) notices.warn(NOT_KEPT);
  revision.value++;
}
