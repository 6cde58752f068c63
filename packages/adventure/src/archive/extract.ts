import { because } from "@tartaria/core";
import crc32 from "crc-32";
import { type Budget, inflate } from "../inflate.js";
import type { Entry } from "./directory.js";
import { badArchive, DAMAGED } from "./errors.js";
import { checkBudget } from "./limits.js";

const STORED = 0;
const DEFLATED = 8;

/** An entry's bytes, of exactly its stated size. Throws `invalid-archive`, or `too-large` once the budget is spent. */
export function extract(entry: Entry, budget: Budget): Uint8Array {
  const { name, method, size, packed } = entry;
  if (entry.isEncrypted) {
    const cause = because("encrypted", {
      en: "it has a password; zip the world without one",
      es: "tiene contraseña; comprime el mundo sin ella",
    });
    throw badArchive(cause, name);
  }
  if (method !== STORED && method !== DEFLATED) {
    const cause = because("unknown-compression", {
      en: "its compression, method {method}, is not read; zip the world with Deflate, or use tartaria adventure pack",
      es: "su compresión, el método {method}, no se puede leer; comprime el mundo con Deflate, o usa tartaria adventure pack",
      values: { method },
    });
    throw badArchive(cause, name);
  }
  const isPlain = method === STORED || packed.length === 0;
  const bytes = isPlain ? new Uint8Array(packed) : inflate(packed, "raw", size, budget);
  checkBudget(budget);
  if (bytes?.length === size && crc32.buf(bytes) >>> 0 === entry.checksum) return bytes;
  throw badArchive(DAMAGED, name);
}
