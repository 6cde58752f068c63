import { because, type Cause, expected } from "@tartaria/core";
import { isOutside, readImages } from "../images/read.js";
import { listImages, listSpriteSheets } from "../images/uses.js";
import type { Tileset } from "../tiled/tileset.js";
import type { World, WorldSource } from "../world/world.js";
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
    const meant = LOOKS.findLast((known) => resembles(look.toLowerCase(), known));
    const cause = expected(allowed, look);
    return finding(world, "art", `enemies.${id}.look`, meant ? didYouMean(cause, meant) : cause);
  });
}

function didYouMean({ code, values, message }: Cause, meant: string): Cause {
  return because(code, {
    en: '{reason}. Did you mean "{meant}"?',
    es: '{reason}. ¿Querías decir "{meant}"?',
    values: { ...values, reason: message, meant },
  });
}

// It holds the known word, as "giant-crab" does, or has the same letters but for one.
function resembles(typed: string, known: string): boolean {
  const lacks = (word: string, other: string): number =>
    [...other].filter((letter) => !word.includes(letter)).length;
  const isAsLong = Math.abs(typed.length - known.length) <= 1;
  return (
    typed.includes(known) || (isAsLong && lacks(typed, known) <= 1 && lacks(known, typed) <= 1)
  );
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
