import { ok } from "node:assert";
import { readFileSync } from "node:fs";
import { join, posix, win32 } from "node:path";
import { checkWorld } from "@tartaria/adventure";
import {
  ARCHIVE_LIMITS,
  createFileReader,
  packWorld,
  unpackWorld,
} from "@tartaria/adventure/archive";
import type { Random } from "@tartaria/core";
import { zipSync } from "fflate";
import { ROOT } from "../places.js";
import type { Target } from "./case.js";

const NAMES = ["world.json", "isle.tmj", "en.json", "es.json"];
const EDGE_VALUES = [0x00, 0x01, 0x7f, 0x80, 0xff];

/** A world's zips, as we pack them and as other programs do. One that unpacks is then checked. */
export function worldZips(): Target {
  const folder = join(ROOT, "packages/adventure/test/fixtures/isle");
  const files = new Map(NAMES.map((name) => [name, readFileSync(join(folder, name))]));
  const within = (top: string, level: 0 | 6): Uint8Array => {
    const entries = [...files].map(([name, bytes]) => [top + name, bytes]);
    const clutter = { "__MACOSX/._world.json": Buffer.alloc(200), [`${top}a/../b`]: Buffer.of(1) };
    return zipSync(
      { ...Object.fromEntries(entries), ...clutter },
      { level, mtime: "2026-12-25T12:00:00" },
    );
  };
  const samples = [packWorld(files), within("Mi cañón/", 6), within("a\\b\\", 0)].map((zip) =>
    Buffer.from(zip),
  );
  return {
    samples,
    run: (input, random) => {
      // Most changes to the length move every offset, and so get no further than the first check.
      const zip = random.below(2) === 0 ? input : changeDirectory(random.pick(samples), random);
      const unpacked = unpackWorld(zip);
      for (const path of unpacked.keys()) {
        const isTidy = posix.normalize(path) === path && !path.includes("\\");
        ok(isTidy && !win32.isAbsolute(path) && path.split("/")[0] !== "..", path);
      }
      const size = [...unpacked.values()].reduce((sum, { length }) => sum + length, 0);
      ok(size <= ARCHIVE_LIMITS.bytes);
      checkWorld(createFileReader(unpacked));
    },
  };
}

// Overwrites a few bytes of the list at a zip's end, where its sizes, offsets and names are.
function changeDirectory(original: Buffer, random: Random): Buffer {
  const zip = Buffer.from(original);
  const start = zip.indexOf("PK\x01\x02");
  for (let changes = random.between(1, 3); changes > 0; changes--) {
    const at = random.between(start, zip.length - 4);
    const value = random.pick([...EDGE_VALUES, ...Buffer.from("./\\:"), random.below(256)]);
    zip.fill(value, at, at + random.pick([1, 1, 2, 4]));
  }
  return zip;
}
