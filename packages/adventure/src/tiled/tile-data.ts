import { expected } from "@tartaria/core/engine";
// Under Node, the main entry point would bring in worker threads.
import { Decompress } from "fflate/browser";
import { badMap } from "./format.js";

/** A tile layer or a chunk of one, as it is stored. */
export interface StoredTiles {
  readonly data?: unknown;
  readonly encoding?: string;
  readonly compression?: string;
}

// Small, so that a bomb is noticed after a few megabytes at most.
const INFLATE_STEP = 4096;

/** So many tile ids, with their flip flags. Throws `invalid-map`. */
export function readTileData(stored: StoredTiles, count: number): Uint32Array {
  const { data, compression = "" } = stored;
  if (!["", "zlib", "gzip"].includes(compression)) {
    throw badMap("compression", {
      en: `${compression} is not read. In Tiled's Map Properties, set Tile Layer Format to CSV or Base64 (zlib compressed)`,
      es: `${compression} no se puede leer. En las propiedades del mapa de Tiled, pon el formato de capa (Tile Layer Format) en CSV o Base64 (zlib)`,
    });
  }
  const ids = typeof data === "string" ? unpack(data, compression, count) : readList(data);
  if (ids.length === count) return ids;
  throw badMap("data", expected({ en: `${count} tiles`, es: `${count} casillas` }, ids.length));
}

function readList(data: unknown): Uint32Array {
  if (!Array.isArray(data)) throw badMap("data", expected({ en: "a list", es: "una lista" }, data));
  const bad = data.findIndex((id) => typeof id !== "number" || id !== id >>> 0);
  if (bad < 0) return Uint32Array.from(data);
  throw badMap(
    `data[${bad}]`,
    expected({ en: "a tile's id", es: "el id de una casilla" }, data[bad]),
  );
}

function unpack(text: string, compression: string, count: number): Uint32Array {
  let bytes: Uint8Array;
  try {
    const binary = atob(text);
    bytes = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
    if (compression) bytes = inflate(bytes, 4 * count);
  } catch {
    throw badMap("data", {
      en: `it is damaged, or holds more than ${count} tiles`,
      es: `está dañado, o tiene más de ${count} casillas`,
    });
  }
  const view = new DataView(bytes.buffer);
  return new Uint32Array(bytes.length >> 2).map((_, index) => view.getUint32(4 * index, true));
}

function inflate(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  // `set` throws once the data overflows the layer.
  const stream = new Decompress((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  for (let start = 0; start < packed.length; start += INFLATE_STEP) {
    stream.push(
      packed.subarray(start, start + INFLATE_STEP),
      start + INFLATE_STEP >= packed.length,
    );
  }
  return bytes.subarray(0, filled);
}
