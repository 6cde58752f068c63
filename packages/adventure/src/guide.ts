import { dialogueOf } from "./play/dialogue.js";
import { firstOpen, holds } from "./play/facts.js";
import { isPresent } from "./play/scene.js";
import type { Frozen, State } from "./state.js";
import { distance, middleOf } from "./units.js";
import type { Point, Thing } from "./world/area.js";
import type { Content } from "./world/content.js";
import { type Branch, branchesAfter, type Effect } from "./world/script.js";
import type { World } from "./world/world.js";

/** The things that a quest's present stage sends the hero to, and that are still to be dealt with. */
export function targetsOf(world: World, state: Frozen<State>, quest: string): Thing[] {
  const stage = world.content.quests[quest]?.stages.find(({ id }) => id === state.quests[quest]);
  return (stage?.at ?? [])
    .flatMap((id) => world.things.get(id) ?? [])
    .filter(
      (thing) =>
        isPresent(state, thing) && !state.spent[thing.id] && !state.slain.includes(thing.id),
    );
}

/** Where a thing is now: an enemy may have moved from its tile. */
export function placeOf({ enemies }: Frozen<State>, thing: Thing): Point {
  const enemy = thing.kind === "enemy" && enemies.find(({ id }) => id === thing.id);
  return enemy ? { x: enemy.x, y: enemy.y } : middleOf(thing);
}

/** Where to head on the hero's map: the nearest target on it, or else the exit that leads to one. */
export function nextStep(
  world: World,
  state: Frozen<State>,
  targets: readonly Thing[],
): Thing | undefined {
  const nearness = (one: Thing, other: Thing): number =>
    distance(state.hero, placeOf(state, one)) - distance(state.hero, placeOf(state, other));
  const here = targets.filter(({ map }) => map === state.map).sort(nearness)[0];
  if (here || targets.length === 0) return here;
  // Each map that can be reached, with the exit of the hero's map that starts the way there.
  const ways = new Map<string, Thing | undefined>([[state.map, undefined]]);
  for (const [map, first] of ways) {
    if (targets.some((target) => target.map === map)) return first;
    const exits =
      world.areas.get(map)?.things.filter((thing) => thing.to && isPresent(state, thing)) ?? [];
    for (const exit of first ? exits : exits.sort(nearness)) {
      const next = world.things.get(exit.to ?? "")?.map;
      if (next && !ways.has(next)) ways.set(next, first ?? exit);
    }
  }
  return undefined;
}

/** Whether talking to a thing now could start a quest that the hero does not have. */
export function offersQuest(content: Content, state: Frozen<State>, thing: Thing): boolean {
  const dialogue = content.dialogues[dialogueOf(content, thing) ?? ""];
  if (!dialogue) return false;
  const starts = (effects: readonly Effect[] = []): boolean =>
    effects.some((effect) => "start" in effect && state.quests[effect.start] === undefined);
  const branches = new Set<Branch | undefined>([firstOpen(state, dialogue.start)]);
  const said = new Set<string>();
  for (const branch of branches) {
    if (starts(branch?.effects)) return true;
    const id = branch?.goto ?? "";
    const line = dialogue.lines[id];
    if (!line || said.has(id)) continue;
    said.add(id);
    if (starts(line.effects)) return true;
    for (const answer of line.answers ?? []) if (holds(state, answer.if)) branches.add(answer);
    branches.add(firstOpen(state, branchesAfter(line)));
  }
  return false;
}
