import { type Localized, TartariaError } from "@tartaria/core";
import { LONGEST_IMAGE_SIDE } from "../world/sprites.js";

/** The size of an image, in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Round a chunk's data are its length, its name and its checksum, of four bytes each. */
const CHUNK_OVERHEAD = 12;
const HEADER_LENGTH = 13;

const NOT_PNG: Localized = {
  en: "it is not a PNG image. Export it as PNG from your paint program",
  es: "no es una imagen PNG. Expórtala como PNG desde tu programa de dibujo",
};
const DAMAGED: Localized = {
  en: "the image is damaged or cut short. Export it again",
  es: "la imagen está dañada o incompleta. Vuelve a exportarla",
};

/** The size of a whole PNG file, found without decoding it. Throws `unreadable-file` or `too-large`. */
export function measurePng(bytes: Uint8Array): Size {
  if (SIGNATURE.some((byte, index) => bytes[index] !== byte))
    throw new TartariaError("unreadable-file", NOT_PNG);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const nameAt = (at: number): string => String.fromCharCode(...bytes.subarray(at + 4, at + 8));
  const header = SIGNATURE.length;
  let at = header + CHUNK_OVERHEAD + HEADER_LENGTH;
  const hasHeader = at <= bytes.length && nameAt(header) === "IHDR";
  if (!hasHeader || view.getUint32(header) !== HEADER_LENGTH)
    throw new TartariaError("unreadable-file", DAMAGED);
  const size = withinLimit({
    width: view.getUint32(header + 8),
    height: view.getUint32(header + 12),
  });
  let hasPixels = false;
  // A second header is damage, since a decoder could take another size from it.
  while (at + CHUNK_OVERHEAD <= bytes.length && nameAt(at) !== "IHDR") {
    const name = nameAt(at);
    at += CHUNK_OVERHEAD + view.getUint32(at);
    hasPixels ||= name === "IDAT";
    if (name === "IEND" && at <= bytes.length && hasPixels && size.width && size.height)
      return size;
  }
  throw new TartariaError("unreadable-file", DAMAGED);
}

function withinLimit({ width, height }: Size): Size {
  if (Math.max(width, height) <= LONGEST_IMAGE_SIDE) return { width, height };
  const limit = `${LONGEST_IMAGE_SIDE} × ${LONGEST_IMAGE_SIDE}`;
  throw new TartariaError("too-large", {
    en: `it is ${width} × ${height} pixels, and the limit is ${limit}`,
    es: `mide ${width} × ${height} píxeles, y el límite es ${limit}`,
  });
}
