// Reads the list of entries at a zip's end, as PKWARE's APPNOTE lays it out. fflate's own readers
// will not do for a stranger's file: one goes on inflating past an entry's stated size, the other
// is misled by a zip within the zip, and neither checks a checksum.
import { decodeText, detectEncoding } from "@tartaria/core";
import { DAMAGED, INVALID_ARCHIVE } from "./errors.js";
import { checkEntryCount, checkListSize } from "./limits.js";

/** A file, a folder or a link in a zip. */
export interface Entry {
  readonly name: string;
  /** Whether its name is not in UTF-8, and so was taken to be in code page 850. */
  readonly isNameGuessed: boolean;
  readonly isLink: boolean;
  readonly isEncrypted: boolean;
  /** The number of its compression method. */
  readonly method: number;
  /** Its size once unpacked, if the zip is to be believed. */
  readonly size: number;
  /** The CRC-32 of its unpacked bytes. */
  readonly checksum: number;
  readonly packed: Uint8Array;
}

const SIGNATURE = { local: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, zip64: 0x07064b50 };
const LENGTH = { local: 30, entry: 46, end: 22, zip64: 20, comment: 0xffff };
const EXTRA_FIELD = { zip64: 0x0001, unicodeName: 0x7075 };
/** In place of a size or an offset, it says that the Zip64 field has the real one. */
const SEE_ZIP64 = 0xffffffff;
const UNIX_LINK = 0o12;
/** The upper half of code page 850, in which Windows writes names in western Europe. */
const CODE_PAGE_850 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐" +
  "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0";

/** A zip's entries, with nothing unpacked. Throws `invalid-archive` or `too-large`. */
export function readDirectory(zip: Uint8Array): Entry[] {
  const whole = new Fields(zip);
  const { count, offset } = findDirectory(whole);
  checkEntryCount(count);
  const entries: Entry[] = [];
  let rest = whole.from(offset);
  while (entries.length < count) {
    if (rest.uint32(0) !== SIGNATURE.entry) throw INVALID_ARCHIVE.at("", DAMAGED);
    const next = rest.from(LENGTH.entry + rest.uint16(28) + rest.uint16(30) + rest.uint16(32));
    checkListSize(zip.length - offset - next.bytes.length);
    entries.push(readEntry(rest, whole));
    rest = next;
  }
  // Entries that share their bytes could make a small zip take very long to read.
  if (entries.reduce((sum, { packed }) => sum + packed.length, 0) > zip.length)
    throw INVALID_ARCHIVE.at("", DAMAGED);
  return entries;
}

function findDirectory(zip: Fields): { count: number; offset: number } {
  const last = zip.bytes.length - LENGTH.end;
  for (let end = last; end >= Math.max(0, last - LENGTH.comment); end--) {
    if (zip.uint32(end) !== SIGNATURE.end) continue;
    const locator = end - LENGTH.zip64;
    if (locator < 0 || zip.uint32(locator) !== SIGNATURE.zip64)
      return { count: zip.uint16(end + 10), offset: zip.uint32(end + 16) };
    const zip64End = zip.from(zip.uint64(locator + 8));
    return { count: zip64End.uint64(32), offset: zip64End.uint64(48) };
  }
  if (last >= 0 && zip.uint32(0) === SIGNATURE.local) throw INVALID_ARCHIVE.at("", DAMAGED);
  throw INVALID_ARCHIVE.because("", "not-a-zip", {
    en: "it is not a zip file",
    es: "no es un archivo zip",
  });
}

function readEntry(header: Fields, zip: Fields): Entry {
  const name = header.slice(LENGTH.entry, header.uint16(28));
  const extras = readExtraFields(header.slice(LENGTH.entry + name.length, header.uint16(30)));
  const zip64 = new Fields(extras.get(EXTRA_FIELD.zip64) ?? new Uint8Array());
  let zip64Used = 0;
  const widen = (value: number): number =>
    value === SEE_ZIP64 ? zip64.uint64(8 * zip64Used++) : value;
  const size = widen(header.uint32(24));
  const packedSize = widen(header.uint32(20));
  const local = zip.from(widen(header.uint32(42)));
  if (local.uint32(0) !== SIGNATURE.local) throw INVALID_ARCHIVE.at("", DAMAGED);
  // The name in UTF-8 comes after a version and a checksum.
  const unicodeName = extras.get(EXTRA_FIELD.unicodeName)?.subarray(5);
  const bestName = unicodeName?.length ? unicodeName : name;
  // A flag is meant to mark names in UTF-8, but macOS writes them without it.
  const isNameGuessed = detectEncoding(bestName) !== "utf-8";
  return {
    name: isNameGuessed ? decodeCodePage850(bestName) : decodeText(bestName),
    isNameGuessed,
    isLink: header.uint32(38) >>> 28 === UNIX_LINK,
    isEncrypted: (header.uint16(8) & 1) === 1,
    method: header.uint16(10),
    size,
    checksum: header.uint32(16),
    packed: local.slice(LENGTH.local + local.uint16(26) + local.uint16(28), packedSize),
  };
}

function readExtraFields(bytes: Uint8Array): Map<number, Uint8Array> {
  const fields = new Fields(bytes);
  const found = new Map<number, Uint8Array>();
  for (let at = 0; at + 4 <= bytes.length && found.size < 16; ) {
    const [id, end] = [fields.uint16(at), at + 4 + fields.uint16(at + 2)];
    // A repeated field is padding.
    if (found.has(id)) break;
    found.set(id, bytes.subarray(at + 4, end));
    at = end;
  }
  return found;
}

function decodeCodePage850(bytes: Uint8Array): string {
  const characters = Array.from(
    bytes,
    (byte) => CODE_PAGE_850[byte - 128] ?? String.fromCharCode(byte),
  );
  return characters.join("");
}

/** Little-endian numbers in some bytes. A read past their end throws `invalid-archive`. */
class Fields {
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  uint16(at: number): number {
    const [low, high] = [this.bytes[at], this.bytes[at + 1]];
    if (low === undefined || high === undefined) throw INVALID_ARCHIVE.at("", DAMAGED);
    return low + high * 2 ** 8;
  }

  uint32(at: number): number {
    return this.uint16(at) + this.uint16(at + 2) * 2 ** 16;
  }

  uint64(at: number): number {
    return this.uint32(at) + this.uint32(at + 4) * 2 ** 32;
  }

  slice(at: number, length: number): Uint8Array {
    if (at + length > this.bytes.length) throw INVALID_ARCHIVE.at("", DAMAGED);
    return this.bytes.subarray(at, at + length);
  }

  from(at: number): Fields {
    return new Fields(this.bytes.subarray(at));
  }
}
