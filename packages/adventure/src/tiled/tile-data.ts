import { ANY } from "@tartaria/core/engine";
import { inflate } from "../inflate.js";
import { INVALID_MAP } from "./format.js";

/** A tile layer or a chunk of one, as it is stored. */
export interface StoredTiles {
  readonly data?: unknown;
  readonly encoding?: string;
  readonly compression?: string;
}

// How many blocks of Deflate a layer may have. Tiled's zlib puts at least 4,000 tiles in each.
const TILES_A_BLOCK = 256;
const SPARE_BLOCKS = 16;

/** So many tile ids, with their flip flags. Throws `invalid-map`. */
export function readTileData(stored: StoredTiles, count: number): Uint32Array {
  const { data, compression = "" } = stored;
  if (!["", "zlib", "gzip"].includes(compression)) {
    throw INVALID_MAP.because("compression", "unknown-compression", {
      en: "{method} is not read. In Tiled's Map Properties, set Tile Layer Format to CSV or Base64 (zlib compressed)",
      es: "{method} no se puede leer. En las propiedades del mapa de Tiled, pon el formato de capa (Tile Layer Format) en CSV o Base64 (zlib)",
      values: { method: compression },
    });
  }
  const ids = typeof data === "string" ? unpack(data, compression, count) : readList(data);
  if (ids.length === count) return ids;
  throw INVALID_MAP.expected("data", { en: `${count} tiles`, es: `${count} casillas` }, ids.length);
}

function readList(data: unknown): Uint32Array {
  if (!Array.isArray(data)) throw INVALID_MAP.expected("data", ANY.list, data);
  const bad = data.findIndex((id) => typeof id !== "number" || id !== id >>> 0);
  if (bad < 0) return Uint32Array.from(data);
  throw INVALID_MAP.expected(
    `data[${bad}]`,
    { en: "a tile's id", es: "el id de una casilla" },
    data[bad],
  );
}

function unpack(text: string, compression: string, count: number): Uint32Array {
  const budget = { blocks: SPARE_BLOCKS + count / TILES_A_BLOCK };
  const stored = decodeBase64(text);
  const bytes = stored && compression ? inflate(stored, "wrapped", 4 * count, budget) : stored;
  if (!bytes) {
    throw INVALID_MAP.because("data", "damaged-tiles", {
      en: "it is damaged, or holds more than {count} tiles",
      es: "está dañado, o tiene más de {count} casillas",
      values: { count },
    });
  }
  const view = new DataView(bytes.buffer);
  return new Uint32Array(bytes.length >> 2).map((_, index) => view.getUint32(4 * index, true));
}

function decodeBase64(text: string): Uint8Array | undefined {
  try {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
    return bytes;
  } catch {
    return undefined;
  }
}
