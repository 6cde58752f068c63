// Plays a world in the abstract, granting all that could ever be had. What it still cannot get to,
// such as a key behind its own door, no player can.
import { because } from "@tartaria/core";
import { dialogueOf } from "../play/dialogue.js";
import { isSolid } from "../play/live-map.js";
import { isMagicChest } from "../play/loot.js";
import { type Area, TERRAIN, type Thing } from "../world/area.js";
import { coversTile } from "../world/footprint.js";
import type { Branch, Effect, Test } from "../world/script.js";
import type { World } from "../world/world.js";
import { waysFrom } from "./dialogues.js";
import { type Finding, finding } from "./scripts.js";

const ARROW_TILES = 8;
const NO_WAY = because("no-way-there", {
  en: "no player can get to it",
  es: "ningún jugador puede llegar hasta aquí",
});

const TRAP = because("no-way-out", {
  en: "whoever comes here cannot leave",
  es: "quien llega aquí no puede salir",
});

/** The maps, things, quests and secrets that no player could get to, and the maps that trap one. */
export function findUnreachable(world: World): Finding[] {
  const { content } = world;
  const { gained } = new Explorer(world).explore();
  const lost = (kind: string, ids: readonly string[]): string[] =>
    ids.filter((id) => !gained.has(`${kind} ${id}`));
  const lostMaps = lost("map", Object.keys(content.maps));
  const wanted = [...world.things.values()].filter(
    (thing) =>
      !lostMaps.includes(thing.map) &&
      (["person", "chest", "exit"].includes(thing.kind) || thing.talk || thing.shot || thing.sets),
  );
  const chests = [...world.things.values()].filter(isMagicChest).length;
  const places = [
    ...lostMaps.map((id) => `maps.${id}`),
    ...lost(
      "thing",
      wanted
        .filter((thing) => thing.kind !== "person" || dialogueOf(content, thing))
        .map(({ id }) => id),
    ),
    ...lost("done", Object.keys(content.quests)).map((id) => `quests.${id}`),
    ...lost("secret", content.secrets).map((id) => `secrets.${id}`),
    ...content.magic.map((_, index) => `magic[${index}]`).slice(chests),
  ];
  const traps = lost("way out", Object.keys(content.maps)).filter((id) => !lostMaps.includes(id));
  return [
    ...places.map((place) => finding(world, "unreachable", place, NO_WAY)),
    ...(world.areas.size > 1 ? traps : []).map((id) =>
      finding(world, "dead-end", `maps.${id}`, TRAP),
    ),
  ];
}

class Explorer {
  /** What could be had, as `KIND ID`. */
  readonly gained = new Set<string>();
  private readonly world: World;
  private readonly spots = new Set<Thing>();
  private here = "";

  constructor(world: World) {
    this.world = world;
  }

  explore(): this {
    const { content, areas } = this.world;
    this.grant([
      { teleport: content.start },
      { start: content.story },
      ...content.hero.items.map((give) => ({ give })),
    ]);
    for (let known = -1; known < this.gained.size; ) {
      known = this.gained.size;
      for (const area of areas.values()) if (this.has("map", area.id)) this.visit(area);
      for (const [id, { use }] of Object.entries(content.items))
        if (this.has("item", id)) this.grant(use);
      for (const [id, { stages, effects }] of Object.entries(content.quests)) {
        if (!this.has("quest", id) || !this.could(stages.at(-1)?.until)) continue;
        this.gained.add(`done ${id}`);
        this.grant(effects);
      }
    }
    return this;
  }

  private has(kind: string, id: string): boolean {
    return this.gained.has(`${kind} ${id}`);
  }

  private could(tests: readonly Test[] = []): boolean {
    return tests.every((test) => {
      if ("any" in test) return test.any.some((inner) => this.could([inner]));
      if ("quest" in test)
        return test.is === "new" || this.has(test.is === "done" ? "done" : "quest", test.quest);
      if ("coins" in test || (test.min ?? (test.max === undefined ? 1 : 0)) <= 0) return true;
      if ("flag" in test) return this.has("flag", test.flag);
      return "item" in test ? this.has("item", test.item) : this.has("standing", test.standing);
    });
  }

  private grant(effects: readonly Effect[] = []): void {
    const { gained, world } = this;
    for (const effect of effects) {
      if ("set" in effect && effect.to !== 0) gained.add(`flag ${effect.set}`);
      if ("add" in effect) gained.add(`flag ${effect.add}`);
      if ("give" in effect) gained.add(`item ${effect.give}`);
      if ("standing" in effect && effect.by > 0) gained.add(`standing ${effect.standing}`);
      if ("start" in effect) gained.add(`quest ${effect.start}`);
      if ("secret" in effect) gained.add(`secret ${effect.secret}`);
      if ("shop" in effect)
        for (const id of world.content.shops[effect.shop]?.stock ?? []) gained.add(`item ${id}`);
      const spot = "teleport" in effect ? world.things.get(effect.teleport) : undefined;
      const ends = "cue" in effect && effect.cue === "ending";
      if (ends || (spot && spot.map !== this.here)) gained.add(`way out ${this.here}`);
      if (spot && this.spots.add(spot)) gained.add(`map ${spot.map}`).add(`thing ${spot.id}`);
    }
  }

  private converse(id: string | undefined): void {
    const dialogue = this.world.content.dialogues[id ?? ""];
    const ways = new Set<Branch>(dialogue?.start);
    const said = new Set<string>();
    for (const way of ways) {
      if (!this.could(way.if)) continue;
      this.grant(way.effects);
      const line = dialogue?.lines[way.goto ?? ""];
      if (!line || said.size === said.add(way.goto ?? "").size) continue;
      this.grant(line.effects);
      for (const next of waysFrom(line)) ways.add(next);
    }
  }

  private visit(area: Area): void {
    const things = area.things.filter((thing) => !thing.if || this.has("flag", thing.if));
    const walked = this.flood(area, things);
    this.here = area.id;
    for (const thing of things) if (touches(area, walked, thing)) this.use(thing);
    this.here = "";
    for (const { sets } of things) {
      const isDone = things.every((thing) => thing.sets !== sets || this.has("thing", thing.id));
      if (sets && isDone) this.grant([{ set: sets }]);
    }
  }

  private flood({ id, width, terrain }: Area, things: readonly Thing[]): Uint8Array {
    const closed = terrain.slice();
    for (const thing of things) {
      const gives =
        thing.kind === "bush" || thing.if || (thing.unless && this.has("flag", thing.unless));
      if (isSolid(thing) && !gives) closed[thing.y * width + thing.x] = TERRAIN.wall;
    }
    const walked = new Uint8Array(terrain.length);
    const queue = [...this.spots].filter(({ map }) => map === id).map(({ x, y }) => y * width + x);
    for (let index = queue.pop(); index !== undefined; index = queue.pop()) {
      if (walked[index] || closed[index] !== TERRAIN.ground) continue;
      walked[index] = 1;
      queue.push(index - width, index + width);
      if (index % width > 0) queue.push(index - 1);
      if (index % width < width - 1) queue.push(index + 1);
    }
    return walked;
  }

  private use(thing: Thing): void {
    const { content } = this.world;
    const enemy = content.enemies[thing.enemy ?? ""];
    const prizes = isMagicChest(thing) ? content.magic : (content.ponds[thing.pond ?? ""] ?? []);
    this.gained.add(`thing ${thing.id}`);
    for (const id of [dialogueOf(content, thing), thing.shot, enemy?.talk]) this.converse(id);
    for (const { talk } of enemy?.phases.slice(1) ?? []) this.converse(talk);
    for (const prize of prizes) if (this.could(prize.if)) this.grant(prize.effects);
    this.grant([...(content.loot[thing.loot ?? ""] ?? []), ...(enemy?.effects ?? [])]);
    if (thing.to) this.grant([{ teleport: thing.to }]);
  }
}

// Whether a thing can be stood in, stood beside, or shot or cast at, as its class needs.
function touches({ width, terrain }: Area, walked: Uint8Array, thing: Thing): boolean {
  const trod = (x: number, y: number): boolean =>
    x >= 0 && x < width && walked[y * width + x] === 1;
  for (let y = thing.y; y < thing.y + thing.height; y++) {
    for (let x = thing.x; x < thing.x + thing.width; x++)
      if (trod(x, y) && coversTile(thing, x, y)) return true;
  }
  const byHand = thing.counter ? 2 : Number(isSolid(thing));
  const range = thing.shot || thing.stays || thing.pond ? ARROW_TILES : byHand;
  return [-width, width, -1, 1].some((stride) => {
    for (let step = 1; step <= range; step++) {
      const index = thing.y * width + thing.x + stride * step;
      if (Math.abs(stride) === 1 && Math.floor(index / width) !== thing.y) return false;
      if (walked[index]) return true;
      const isCounter = thing.counter && step === 1;
      if (terrain[index] !== TERRAIN.water && !isCounter) return false;
    }
    return false;
  });
}
