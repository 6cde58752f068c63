// Switches, traps, groups and shields that could never work as they are set up.
import { because, type Cause } from "@tartaria/core";
import { isSwitch } from "../play/live-map.js";
import type { Thing } from "../world/area.js";
import type { Phase } from "../world/enemy-kind.js";
import type { ThingProperties } from "../world/properties.js";
import type { World } from "../world/world.js";
import { type Finding, finding } from "./scripts.js";

/** Whether each of these properties does anything on a thing. */
const WORKS_ON: Readonly<Partial<Record<keyof ThingProperties, (thing: Thing) => boolean>>> = {
  stays: isSwitch,
  shines: ({ kind }) => kind === "prop",
  sets: (thing) => thing.kind === "enemy" || isSwitch(thing),
  strikes: ({ kind }) => kind === "zone",
  lags: ({ kind, strikes }) => kind === "zone" && strikes !== undefined,
};

/** Every property that does nothing where it is, and every enemy whose shield nothing could bring down. */
export function findUnworkable(world: World): Finding[] {
  return [...world.things.values()].flatMap((thing) => {
    const idle = Object.entries(WORKS_ON)
      .filter(([name, works]) => Reflect.get(thing, name) !== undefined && !works(thing))
      .map(([name]) => finding(world, "ignored", thing.id, misplaced(name)));
    const neighbours = world.areas.get(thing.map)?.things ?? [];
    const phases = world.content.enemies[thing.enemy ?? ""]?.phases ?? [];
    const unbreakable = phases
      .filter((phase) => !canBreak(phase, thing, neighbours))
      .map(({ shield }) => finding(world, "dead-end", thing.id, unbroken(shield?.until ?? "")));
    return [...idle, ...unbreakable];
  });
}

function canBreak({ shield, attacks }: Phase, enemy: Thing, neighbours: readonly Thing[]): boolean {
  switch (shield?.until) {
    case undefined:
      return true;
    case "alone":
      return shield.keeper !== enemy.enemy;
    case "crash":
      return attacks.some(({ kind }) => kind === "charge");
    case "light":
      return neighbours.some(({ kind, shines }) => kind === "prop" && shines);
    case "switches":
      return neighbours.some((thing) => isSwitch(thing) && thing.sets === shield.flag);
  }
}

function misplaced(name: string): Cause {
  return because("misplaced-property", {
    en: "{name} does nothing here: stays and shines are for a prop, strikes and lags for a zone, and sets for a switch or an enemy",
    es: "{name} no hace nada aquí: stays y shines son para un prop; strikes y lags, para una zone; y sets, para un interruptor o un enemy",
    values: { name },
  });
}

function unbroken(until: string): Cause {
  return because("unbreakable-shield", {
    en: 'its shield lasts until "{until}", which nothing on this map or among its attacks can bring about',
    es: 'su escudo dura hasta "{until}", y nada de este mapa ni de sus ataques puede lograrlo',
    values: { until },
  });
}
