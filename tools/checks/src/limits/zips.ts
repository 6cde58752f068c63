// Zips that `packWorld` would refuse to make.
import { constants, deflateRawSync } from "node:zlib";
import { type Zippable, zipSync } from "fflate";

const DEFLATED = 8;
/** Where an entry of a zip's directory has its method of compression, and its unpacked size. */
const FIELD = { method: 10, size: 24 };

/** A zip of a `world.json` and more files, all empty, whose names start alike. */
export function manyFiles(count: number, prefix = ""): Uint8Array {
  const files: Zippable = { "world.json": new Uint8Array() };
  for (let file = 1; file < count; file++) files[`${prefix}${file}`] = new Uint8Array();
  return zipSync(files, { level: 0 });
}

/** A zip whose `world.json` is so many zeros, and is said to be of some size. */
export function zipOfZeros(size: number, stated = size): Uint8Array {
  const packed = deflateRawSync(Buffer.alloc(size), { strategy: constants.Z_RLE });
  const zip = Buffer.from(zipSync({ "world.json": packed }, { level: 0 }));
  const entry = zip.lastIndexOf("PK\x01\x02");
  zip.writeUInt16LE(DEFLATED, entry + FIELD.method);
  zip.writeUInt32LE(stated, entry + FIELD.size);
  return zip;
}
