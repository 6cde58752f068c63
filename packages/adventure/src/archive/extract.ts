import crc32 from "crc-32";
// Under Node, the main entry point would bring in worker threads.
import { Inflate } from "fflate/browser";
import type { Entry } from "./directory.js";
import { badArchive, DAMAGED } from "./errors.js";

const STORED = 0;
const DEFLATED = 8;
// Small, so that an entry which is larger than it claims is noticed within a few megabytes.
const INFLATE_STEP = 8192;
// Deflate holds back up to a block of 64 KB, and never takes twice the room of its output.
const MOST_HELD_BACK = 2 ** 17;

/** An entry's bytes, of exactly its stated size. Throws `invalid-archive`. */
export function extract(entry: Entry): Uint8Array {
  const { name, method, size, packed } = entry;
  if (entry.isEncrypted) {
    const message = {
      en: "it has a password; zip the world without one",
      es: "tiene contraseña; comprime el mundo sin ella",
    };
    throw badArchive(message, name);
  }
  if (method !== STORED && method !== DEFLATED) {
    const message = {
      en: `its compression, method ${method}, is not read; zip the world with Deflate, or use tartaria adventure pack`,
      es: `su compresión, el método ${method}, no se puede leer; comprime el mundo con Deflate, o usa tartaria adventure pack`,
    };
    throw badArchive(message, name);
  }
  const bytes = method === STORED ? new Uint8Array(packed) : inflate(packed, size);
  if (bytes?.length === size && crc32.buf(bytes) >>> 0 === entry.checksum) return bytes;
  throw badArchive(DAMAGED, name);
}

// Gives nothing for data that is damaged, or that would pass that size.
function inflate(packed: Uint8Array, size: number): Uint8Array | undefined {
  const bytes = new Uint8Array(size);
  let filled = 0;
  // `set` throws once the data overflows.
  const stream = new Inflate((chunk) => {
    bytes.set(chunk, filled);
    filled += chunk.length;
  });
  try {
    for (let start = 0; start < packed.length; start += INFLATE_STEP) {
      if (start > 2 * filled + MOST_HELD_BACK) return undefined;
      const end = start + INFLATE_STEP;
      stream.push(packed.subarray(start, end), end >= packed.length);
    }
  } catch {
    return undefined;
  }
  return bytes.subarray(0, filled);
}
