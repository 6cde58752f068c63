// Sprites from Microsoft's MakeCode Arcade (the pxt-arcade package, MIT).
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type Picture, paint } from "./picture.js";

type Sheet = Record<string, string | { data: string }>;

const read = (path: string): string =>
  readFileSync(createRequire(import.meta.url).resolve(`pxt-arcade/${path}`), "utf8");

const files: Record<string, string> = JSON.parse(read("built/target.json")).bundledpkgs.device;
const sprites: Sheet = Object.assign(
  {},
  ...["builtin", "castle", "dungeon"].map((name) =>
    JSON.parse(files[`sprites.${name}.jres`] ?? ""),
  ),
);

/** The licence that must go wherever these sprites do. */
export const LICENCE = read("LICENSE");

/** A sprite by its name. */
export function borrow(name: string): Picture {
  const sprite = sprites[name];
  if (!sprite) throw new Error(`pxt-arcade has no sprite ${name}`);
  const bytes = Buffer.from(typeof sprite === "string" ? sprite : sprite.data, "base64");
  // After one of two headers come columns of 4-bit pixels, each padded to four bytes.
  const [width, height, start] =
    bytes[0] === 0x87
      ? [bytes.readUInt16LE(2), bytes.readUInt16LE(4), 8]
      : [bytes.readUInt8(1), bytes.readUInt8(2), 4];
  const stride = Math.ceil(height / 8) * 4;
  return paint(
    (x, y) => (bytes.readUInt8(start + x * stride + (y >> 1)) >> (4 * (y & 1))) & 15,
    width,
    height,
  );
}
