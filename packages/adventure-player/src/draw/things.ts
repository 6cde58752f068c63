// People, props, chests and bushes, and the exits and zones that show a tile.

import type { Thing } from "@tartaria/adventure";
import { isPresent } from "@tartaria/adventure/front-end";
import { MapPainter } from "./map-painter.js";
import { isNear, type Painter, tileMiddle } from "./painter.js";
import type { Shot } from "./shot.js";
import type { Tile } from "./tiles.js";
import { FEET, SIDE, toMilliseconds } from "./units.js";

const WOBBLE_TICKS = 14;

/** The exits and zones that show a tile, while they are there. They lie flat on the ground. */
export function drawMarkings(painter: Painter, shot: Shot): void {
  for (const thing of shot.art.markings) {
    if (isPresent(shot.game.state, thing) && isNear(shot.frame, tileMiddle(thing), shot.art.reach))
      drawTile(painter, shot, thing);
  }
}

/** A thing that takes up its cell. */
export function drawThing(painter: Painter, shot: Shot, thing: Thing): void {
  const { x, y } = tileMiddle(thing);
  if (shot.art.placed.get(thing.id)?.object.visible === false && thing.kind !== "person") return;
  if (thing.kind === "person") return drawPerson(painter, shot, thing);
  if (thing.kind === "chest" && shot.game.state.spent[thing.id])
    return drawOpenChest(painter, shot, thing);
  const isOn = shot.view.switches.some((one) => one.thing === thing && one.left > 0);
  if (isOn && drawTile(painter, shot, thing, litTile(shot, thing))) return;
  // A prop with no tile only marks something that is painted on the map.
  if (drawTile(painter, shot, thing) || (thing.kind === "prop" && !thing.gid)) return;
  painter.figure(`plain-${thing.kind}`, 0, x, y + SIDE / 2);
}

// A switch that is on shows the tile of the class `lit-CLASS`, if its tileset has one.
function litTile({ art: { tiles } }: Shot, { gid, look }: Thing): Tile | undefined {
  return tiles.findByLook(`lit-${look}`, tiles.get(gid)?.tileset ?? "");
}

function drawPerson(painter: Painter, shot: Shot, thing: Thing): void {
  const { x, y } = tileMiddle(thing);
  const name = `person-${thing.person}`;
  const isShown = shot.art.placed.get(thing.id)?.object.visible;
  const isTile = isShown && painter.sheets.frameOf(name)?.origin === "tile";
  if (isTile && drawTile(painter, shot, thing)) return;
  painter.sprite("shadow", 0, x, y + FEET);
  painter.figure(name, (shot.time + 17 * thing.x + 29 * thing.y) / 40, x, y + FEET + 1);
}

function drawOpenChest(painter: Painter, shot: Shot, thing: Thing): void {
  const { tiles } = shot.art;
  const shut = tiles.get(thing.gid);
  const open = shut && !shut.isOurs && tiles.findByLook("open-chest", shut.tileset);
  if (open && drawTile(painter, shot, thing, open)) return;
  const { x, y } = tileMiddle(thing);
  painter.figure("open-chest", thing.loot ? 0 : 1, x, y + SIDE / 2);
}

/** Draws a thing's object as Tiled shows it. Returns false if it has no picture. */
function drawTile(
  painter: Painter,
  { art, time, hits }: Shot,
  thing: Thing,
  tile = art.tiles.get(thing.gid),
): boolean {
  const placed = art.placed.get(thing.id);
  if (!placed || !tile) return false;
  const since = time - (hits.get(thing.id) ?? Number.NEGATIVE_INFINITY);
  const wobble = since < WOBBLE_TICKS ? ((since >> 1) % 2) * 2 - 1 : 0;
  new MapPainter(painter, art, toMilliseconds(time)).object(placed, tile, wobble);
  return true;
}
