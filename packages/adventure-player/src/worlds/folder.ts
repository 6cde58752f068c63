import { type Extensions, parseWorld, type World } from "@tartaria/adventure";
import { cleanPath } from "@tartaria/adventure/archive";
import { isTartariaError, TartariaError } from "@tartaria/core";
import { Download } from "./download.js";

/**
 * Reads the world in a folder on some host. Only the parser knows which files a world has, and it
 * cannot wait for them. So it is run until it asks for no new one, and those of each run are fetched together.
 */
export async function loadFolder(
  folder: URL,
  extensions: Extensions | undefined,
  until: AbortSignal,
): Promise<{ world: World; read: (path: string) => Promise<Uint8Array> }> {
  const download = new Download(until);
  const read = async (path: string): Promise<Uint8Array> => download.file(addressOf(path, folder));
  const fetched = new Map<string, Uint8Array | TartariaError>();
  const fetchOne = async (path: string): Promise<void> => {
    const outcome = await read(path).catch((error: unknown) => {
      if (isTartariaError(error) && error.code === "unreadable-file") return error;
      throw error;
    });
    fetched.set(path, outcome);
  };
  for (;;) {
    const wanted = new Set<string>();
    const readFetched = (path: string): Uint8Array => {
      const outcome = fetched.get(path);
      if (outcome instanceof Uint8Array) return outcome;
      if (!outcome) wanted.add(path);
      throw outcome ?? new TartariaError("unreadable-file", { en: "not yet", es: "aún no" });
    };
    try {
      const world = parseWorld(readFetched, extensions);
      if (wanted.size === 0) return { world, read };
    } catch (error) {
      if (wanted.size === 0) throw error;
    }
    await Promise.all([...wanted].map(fetchOne));
    until.throwIfAborted();
  }
}

// Each part is escaped, so that nothing in a name is read as a host, a query or a way up.
function addressOf(path: string, folder: URL): URL {
  const clean = cleanPath(path);
  if (clean && !/\p{Surrogate}/u.test(clean))
    return new URL(clean.split("/").map(encodeURIComponent).join("/") + folder.search, folder);
  throw new TartariaError("unreadable-file", {
    en: "it is outside the world's folder",
    es: "está fuera de la carpeta del mundo",
  });
}
