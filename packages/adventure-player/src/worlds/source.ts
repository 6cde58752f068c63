// Where a world comes from. Nothing in a world can name where its saves go, or a file outside it.
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import type { Extensions, World } from "@tartaria/adventure";
import { BUILT_IN } from "../storage/shelves.js";
import { Download, readBlob } from "./download.js";

/** A world: the URL of its `world.json`, its folder or its zip, or else the zip itself. */
export type WorldInput = string | URL | Uint8Array | ArrayBuffer | Blob;

/** A world that has been read. */
interface Loaded {
  readonly world: World;
  /** Gives one of its images. The built-in world has none of its own. */
  readonly read?: (path: string) => Promise<Uint8Array>;
}

/** A world that can be read, and read again. */
export interface Source {
  /** Tells it from every other source. */
  readonly name: string;
  readonly load: (extensions: Extensions | undefined, until: AbortSignal) => Promise<Loaded>;
}

const FOLDER = /\/(world\.json)?$/;

/** The source of a world, or of the built-in one. */
export async function locate(input: WorldInput | null, until: AbortSignal): Promise<Source> {
  if (input === null) return { name: BUILT_IN, load: loadBuiltIn };
  if (typeof input !== "string" && !(input instanceof URL))
    return sourceOfZip(await readBlob(input instanceof Blob ? input : new Blob([input.slice()])));
  const url = new URL(input, document.baseURI);
  url.hash = "";
  // These addresses are not the same from one visit to the next, or are as long as the zip.
  if (url.protocol === "blob:" || url.protocol === "data:")
    return sourceOfZip(await new Download(until).zip(url));
  if (!FOLDER.test(url.pathname)) {
    return {
      name: url.href,
      load: async (extensions, until) => loadZip(await new Download(until).zip(url), extensions),
    };
  }
  url.pathname = url.pathname.replace(FOLDER, "/");
  return {
    name: url.href,
    load: async (extensions, until) =>
      (await import("./folder.js")).loadFolder(url, extensions, until),
  };
}

async function loadBuiltIn(): Promise<Loaded> {
  const { loadTartaria } = await import("@tartaria/adventure/tartaria");
  return { world: loadTartaria() };
}

function sourceOfZip(zip: Uint8Array): Source {
  return {
    // A page that names the saves itself never asks, and a large zip is slow to hash.
    get name(): string {
      return `sha256:${bytesToHex(sha256(zip))}`;
    },
    load: async (extensions) => loadZip(zip, extensions),
  };
}

// What reads a world's files is fetched only when it is needed, since Tartaria's own world has none.
async function loadZip(zip: Uint8Array, extensions: Extensions | undefined): Promise<Loaded> {
  return (await import("./zip.js")).readZip(zip, extensions);
}
