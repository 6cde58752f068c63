import type { Journey } from "../journey.js";
import { dialogueOf } from "../play/dialogue.js";
import { findCast } from "../play/fishing.js";
import type { Scene } from "../play/scene.js";
import { middleOf, tileOf } from "../units.js";
import { TERRAIN, type Thing } from "../world/area.js";
import { tilesOf } from "./paths.js";

/** Something to do to a thing. */
export interface Errand {
  readonly thing: Thing;
  readonly deed: "use" | "shoot" | "enter" | "cast" | "hunt";
  /** The tiles that it can be done from. */
  readonly stands: readonly number[];
}

const REACH = { use: 1, shoot: 7, cast: 8 };

/** All that could be done in a scene, whether or not it would help. */
export function listErrands(game: Journey, scene: Scene): Errand[] {
  return scene.things.flatMap((thing) =>
    deedsOf(game, thing).map((deed) => ({ thing, deed, stands: standsFor(scene, thing, deed) })),
  );
}

function deedsOf({ world }: Journey, thing: Thing): Errand["deed"][] {
  switch (thing.kind) {
    case "chest":
      return ["use"];
    case "bush":
      return thing.loot ? ["use"] : [];
    case "zone":
      return thing.talk ? ["enter"] : [];
    case "fish":
      return thing.pond ? ["cast"] : [];
    case "enemy":
      return ["hunt"];
    default: {
      const deeds: Errand["deed"][] = dialogueOf(world.content, thing) ? ["use"] : [];
      return thing.shot ? [...deeds, "shoot"] : deeds;
    }
  }
}

function standsFor(scene: Scene, thing: Thing, deed: Errand["deed"]): number[] {
  const { area, terrain } = scene;
  if (deed === "enter" || deed === "hunt") return tilesOf(thing, area);
  // The nearest tile that is not water, in each straight line from the thing.
  return [-area.width, area.width, -1, 1].flatMap((stride) => {
    let tile = thing.y * area.width + thing.x + stride;
    for (let step = 1; step < REACH[deed] && terrain[tile] === TERRAIN.water; step++)
      tile += stride;
    const place = middleOf({ x: tile % area.width, y: Math.floor(tile / area.width) });
    const wrapped = Math.abs(stride) === 1 && tileOf(place.y) !== thing.y;
    return wrapped || (deed === "cast" && findCast(scene, place)?.pond !== thing.pond)
      ? []
      : [tile];
  });
}
