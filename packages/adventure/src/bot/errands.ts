import type { Journey } from "../journey.js";
import { dialogueOf } from "../play/dialogue.js";
import { findCast } from "../play/fishing.js";
import { isSwitch, type LiveMap } from "../play/live-map.js";
import { middleOf, tileOf } from "../units.js";
import { TERRAIN, type Thing } from "../world/area.js";
import { tilesOf } from "../world/footprint.js";

/** Something to do to a thing. */
export interface Errand {
  readonly thing: Thing;
  readonly deed: "use" | "shoot" | "enter" | "cast" | "hunt";
  /** The tiles that it can be done from. */
  readonly stands: readonly number[];
}

const REACH = { use: 1, shoot: 7, cast: 8 };

/** All that could be done on a map, whether or not it would help. */
export function listErrands(game: Journey, liveMap: LiveMap): Errand[] {
  return liveMap.things.flatMap((thing) =>
    deedsOf(game, thing).map((deed) => ({ thing, deed, stands: standsFor(liveMap, thing, deed) })),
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
      return thing.shot || (isSwitch(thing) && thing.sets) ? [...deeds, "shoot"] : deeds;
    }
  }
}

function standsFor(liveMap: LiveMap, thing: Thing, deed: Errand["deed"]): number[] {
  const { area, terrain } = liveMap;
  if (deed === "enter" || deed === "hunt") return tilesOf(thing, area);
  const own = thing.y * area.width + thing.x;
  const strides = [-area.width, area.width, -1, 1];
  const overCounter =
    thing.counter && strides.every((stride) => terrain[own + stride] !== TERRAIN.ground);
  // The nearest tile that is not water, in each straight line from the thing.
  return strides.flatMap((stride) => {
    let tile = own + (overCounter ? 2 : 1) * stride;
    for (let step = 1; step < REACH[deed] && terrain[tile] === TERRAIN.water; step++)
      tile += stride;
    const place = middleOf({ x: tile % area.width, y: Math.floor(tile / area.width) });
    const wrapped = Math.abs(stride) === 1 && tileOf(place.y) !== thing.y;
    return wrapped || (deed === "cast" && findCast(liveMap, place)?.pond !== thing.pond)
      ? []
      : [tile];
  });
}
