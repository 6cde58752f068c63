import { expected } from "@tartaria/core";
import { isOutside, readImages } from "../images/read.js";
import { listImages, listSpriteSheets } from "../images/uses.js";
import type { Tileset } from "../tiled/tileset.js";
import type { World, WorldSource } from "../world/world.js";
import { didYouMean, nearMiss } from "./foreign.js";
import { type Finding, finding } from "./scripts.js";

/** The enemies that every front end has a picture of. */
const LOOKS = ["monster", "crab", "snake", "ghost", "ghost-boss"];

/** Every enemy that has neither a sprite of its own nor one of our looks. */
export function findUnknownLooks(world: World): Finding[] {
  const allowed = {
    en: `a "sprite" beside it, or one of: ${LOOKS.join(", ")}`,
    es: `un "sprite" a su lado, o uno de estos: ${LOOKS.join(", ")}`,
  };
  return Object.entries(world.content.enemies).flatMap(([id, { look, sprite }]) => {
    if (sprite || LOOKS.includes(look)) return [];
    // It may hold a known word, as "giant-crab" does.
    const meant =
      LOOKS.findLast((known) => look.toLowerCase().includes(known)) ?? nearMiss(look, LOOKS);
    const cause = expected(allowed, look);
    return finding(world, "art", `enemies.${id}.look`, meant ? didYouMean(cause, meant) : cause);
  });
}

/** Every bad image. JSON values, as in a recording, and files that are read as text have none to judge. */
export function findBadImages(world: World, source: WorldSource): readonly Finding[] {
  if (typeof source !== "function") return [];
  let givesText = false;
  let hasAnyImage = false;
  const { findings } = readImages(world, (path) => {
    const content = source(path);
    givesText ||= typeof content === "string";
    hasAnyImage ||= content !== undefined;
    return typeof content === "string" ? undefined : content;
  });
  return givesText || (!hasAnyImage && needsNoArt(world)) ? [] : findings;
}

// A world that is made for the terminal names no sprite, and gives every tile a class to be drawn by.
function needsNoArt(world: World): boolean {
  const isAllClassed = ({ tiles, tilecount }: Tileset): boolean =>
    tiles.size >= (tilecount ?? 1) && [...tiles.values()].every(({ info }) => info.look);
  const maps = [...world.areas.values()].map(({ tiled }) => tiled);
  return (
    listSpriteSheets(world).length === 0 &&
    !listImages(world).some(isOutside) &&
    maps.every(({ tilesets }) => tilesets.every(isAllClassed)) &&
    maps.every(({ stack }) => stack.every(({ type, visible }) => type !== "image" || !visible))
  );
}
