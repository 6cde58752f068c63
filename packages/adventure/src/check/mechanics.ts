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
    const unbreakable = phasesBroughtBy(world, thing)
      .filter(({ kind, phase }) => !canBreak(phase, kind, neighbours))
      .map(({ phase }) =>
        finding(world, "dead-end", thing.id, unbroken(phase.shield?.until ?? "")),
      );
    return [...idle, ...unbreakable];
  });
}

// The phases of a thing's enemy, and of all that it summons.
function phasesBroughtBy({ content }: World, { enemy }: Thing): { kind: string; phase: Phase }[] {
  const kinds = new Set(enemy ? [enemy] : []);
  const found: { kind: string; phase: Phase }[] = [];
  for (const kind of kinds) {
    for (const phase of content.enemies[kind]?.phases ?? []) {
      found.push({ kind, phase });
      for (const attack of phase.attacks) if (attack.enemy) kinds.add(attack.enemy);
    }
  }
  return found;
}

function canBreak(
  { shield, attacks }: Phase,
  enemy: string,
  neighbours: readonly Thing[],
): boolean {
  switch (shield?.until) {
    case undefined:
      return true;
    case "alone":
      return shield.keeper !== enemy;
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
