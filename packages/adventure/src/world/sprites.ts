import * as z from "zod/mini";
import { beside } from "../tiled/format.js";
import type { Content } from "./content.js";
import type { Sprite } from "./sprite.js";

/** The most pixels along a side of one of a world's images. */
export const LONGEST_IMAGE_SIDE = 4096;

/** What each row of a sheet shows, from the top. */
const POSES = {
  hero: ["down", "up", "side"],
  people: ["stand"],
  enemies: ["walk", "windup", "strike", "recover"],
  items: ["icon"],
  skills: ["icon"],
} as const;

/** A sprite sheet that a world names, with what was left unsaid filled in. */
export interface SpriteSheet {
  /** The part of the content that names it. */
  readonly section: "hero" | "people" | "enemies" | "items" | "skills";
  /** Whose it is within that section. The hero's id is empty. */
  readonly id: string;
  /** Its PNG, by its path from the world's folder. */
  readonly image: string;
  /** The width and height of each frame, in the image's pixels. Undefined if the whole image is one icon. */
  readonly frame: readonly [number, number] | undefined;
  /** How many of the image's pixels go across a tile, and down one. */
  readonly tileSize: readonly [number, number];
  /** What each row shows, from the top. The image may have fewer rows. */
  readonly poses: readonly string[];
}

/** The schema of a `sprite` field. */
export function spriteSchema(): z.ZodMiniType<Sprite> {
  const path = z.string().check(z.minLength(1));
  const side = z.int().check(z.gte(1), z.lte(LONGEST_IMAGE_SIDE));
  return z.union([path, z.strictObject({ image: path, frame: z.optional(z.tuple([side, side])) })]);
}

/** The sheets that some content names. Unless it says otherwise, a figure's frame is `tileSize`. */
export function sheetsOf(content: Content, tileSize: readonly [number, number]): SpriteSheet[] {
  const sections = Object.keys(POSES) as SpriteSheet["section"][];
  return sections.flatMap((section) => {
    const owners: Readonly<Record<string, { readonly sprite?: Sprite }>> =
      section === "hero" ? { "": content.hero } : content[section];
    const usualFrame = section === "items" || section === "skills" ? undefined : tileSize;
    return Object.entries(owners).flatMap(([id, { sprite }]) => {
      if (sprite === undefined) return [];
      const { image, frame = usualFrame } = typeof sprite === "string" ? { image: sprite } : sprite;
      // People type these paths, so `./art\hero.png` is `art/hero.png`.
      const path = beside("", image.trim());
      return { section, id, image: path, frame, tileSize, poses: POSES[section] };
    });
  });
}
