import { quote } from "@tartaria/core";
import crc32 from "crc-32";
import { type Budget, inflate } from "../inflate.js";
import type { Entry } from "./directory.js";
import { DAMAGED, INVALID_ARCHIVE } from "./errors.js";
import { checkBudget } from "./limits.js";

const STORED = 0;
const DEFLATED = 8;

/** An entry's bytes, of exactly its stated size. Throws `invalid-archive`, or `too-large` once the budget is spent. */
export function extract(entry: Entry, budget: Budget): Uint8Array {
  const { name, method, size, packed } = entry;
  if (entry.isEncrypted) {
    throw INVALID_ARCHIVE.because(quote(name), "encrypted", {
      en: "it has a password; zip the world without one",
      es: "tiene contraseña; comprime el mundo sin ella",
    });
  }
  if (method !== STORED && method !== DEFLATED) {
    throw INVALID_ARCHIVE.because(quote(name), "unknown-compression", {
      en: "its compression, method {method}, is not read; zip the world with Deflate, or use tartaria adventure pack",
      es: "su compresión, el método {method}, no se puede leer; comprime el mundo con Deflate, o usa tartaria adventure pack",
      values: { method },
    });
  }
  const isPlain = method === STORED || packed.length === 0;
  const bytes = isPlain ? new Uint8Array(packed) : inflate(packed, "raw", size, budget);
  checkBudget(budget);
  if (bytes?.length === size && crc32.buf(bytes) >>> 0 === entry.checksum) return bytes;
  throw INVALID_ARCHIVE.at(quote(name), DAMAGED);
}
