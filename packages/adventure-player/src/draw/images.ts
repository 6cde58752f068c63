// Fetching and decoding images.
import { type Finding, listImages, readImages, type World } from "@tartaria/adventure";
import { because, quote, TartariaError } from "@tartaria/core";

/** Gives a file of a world, by its path from the world's folder. It rejects if there is none. */
export type ReadFile = (path: string) => Promise<Uint8Array>;

/** A world's own images. */
export interface OwnImages {
  /** Those that can be drawn, by path. */
  readonly bitmaps: ReadonlyMap<string, ImageBitmap>;
  /** What is wrong with the others. */
  readonly findings: readonly Finding[];
}

const FILES_AT_ONCE = 8;
const FORBIDDEN = {
  en: "The game's pictures could not be shown. This page's content security policy must allow img-src data:.",
  es: "No se pudieron mostrar las imágenes del juego. La política de seguridad de contenido de esta página debe permitir img-src data:.",
};
const UNREACHABLE = {
  en: "The game's pictures could not be loaded. Check the connection, and reload.",
  es: "No se pudieron cargar las imágenes del juego. Comprueba la conexión y recarga.",
};

/** One of the images that come with the package. Rejects with `unreadable-file`. */
export async function loadOurImage(src: string): Promise<ImageBitmap> {
  const image = Object.assign(new Image(), { src });
  await image.decode().catch(() => {
    throw new TartariaError("unreadable-file", src.startsWith("data:") ? FORBIDDEN : UNREACHABLE);
  });
  return createImageBitmap(image);
}

/** Reads a world's images, and decodes those within the limits. A bad one is a finding, never an error. */
export async function loadOwnImages(world: World, read: ReadFile): Promise<OwnImages> {
  const files = new Map<string, Uint8Array>();
  const failures = new Map<string, unknown>();
  await forEachInBatches(listImages(world), async (path) => {
    try {
      files.set(path, await read(path));
    } catch (error) {
      failures.set(path, error);
    }
  });
  const measured = readImages(world, (path) => {
    if (failures.has(path)) throw failures.get(path);
    return files.get(path);
  });
  const bitmaps = new Map<string, ImageBitmap>();
  const findings = [...measured.findings];
  await forEachInBatches([...measured.images], async ([path, bytes]) => {
    try {
      // Tiled takes colours as they are stored, and a transparent colour must match exactly.
      const options = { colorSpaceConversion: "none" } as const;
      bitmaps.set(path, await createImageBitmap(new Blob([bytes.slice()]), options));
    } catch {
      const cause = because("undecodable-image", {
        en: "{image}: the browser cannot decode it. Export it again",
        es: "{image}: el navegador no puede descodificarla. Vuelve a exportarla",
        values: { image: quote(path) },
      });
      findings.push({ kind: "art", path, ...cause });
    }
  });
  return { bitmaps, findings };
}

async function forEachInBatches<Item>(
  items: readonly Item[],
  work: (item: Item) => Promise<void>,
): Promise<void> {
  for (let from = 0; from < items.length; from += FILES_AT_ONCE)
    await Promise.all(items.slice(from, from + FILES_AT_ONCE).map(work));
}
