import { dialogueOf } from "./play/dialogue.js";
import { firstOpen, holds } from "./play/facts.js";
import { isPresent, isSwitch } from "./play/live-map.js";
import { isOn } from "./play/switches.js";
import type { Frozen, Share, State } from "./state.js";
import { distance, middleOf } from "./units.js";
import type { Point, Thing } from "./world/area.js";
import type { Content, Stage } from "./world/content.js";
import { type Branch, branchesAfter, type Effect, simpleTests, type Test } from "./world/script.js";
import type { World } from "./world/world.js";

/** The things that a quest's present stage sends the hero to, and that are still to be dealt with. */
export function targetsOf(world: World, state: Frozen<State>, quest: string): Thing[] {
  const stage = presentStage(world.content, state, quest);
  if (!stage) return [];
  return (stage.at ?? [])
    .flatMap((id) => world.things.get(id) ?? [])
    .filter(
      (thing) =>
        isPresent(state, thing) &&
        !state.spent[thing.id] &&
        !state.slain.includes(thing.id) &&
        !(isSwitch(thing) && isOn(state, thing)) &&
        !isFishedOut(world.content, state, thing, stage),
    );
}

/** Where to head on the hero's map for a quest. */
export function goalOf(world: World, state: Frozen<State>, quest: string): Point | null {
  const step = nextStep(world, state, targetsOf(world, state, quest));
  return step ? placeOf(state, step) : null;
}

/** How far a quest's present stage has come, if it asks for several of an item or a flag. */
export function countOf(content: Content, state: Frozen<State>, quest: string): Share | null {
  for (const test of simpleTests(presentStage(content, state, quest)?.until ?? [])) {
    if (!("item" in test || "flag" in test)) continue;
    const { min: total = 1 } = test;
    const done = ("item" in test ? state.items[test.item] : state.flags[test.flag]) ?? 0;
    if (total > 1 && done < total) return { done: Math.max(0, done), total };
  }
  return null;
}

function presentStage(content: Content, state: Frozen<State>, quest: string): Stage | undefined {
  return content.quests[quest]?.stages.find(({ id }) => id === state.quests[quest]);
}

// A fish never leaves its map, so it is dealt with once nothing that the stage needs can be caught there.
function isFishedOut(content: Content, state: Frozen<State>, thing: Thing, stage: Stage): boolean {
  const prizes = thing.pond ? content.ponds[thing.pond] : undefined;
  if (!prizes) return false;
  const tests = simpleTests(stage.until);
  const needed = prizes.filter(({ effects }) =>
    effects.some((effect) => tests.some((test) => bearsOn(effect, test))),
  );
  return needed.length > 0 && !needed.some((prize) => holds(state, prize.if));
}

function bearsOn(effect: Effect, test: Test): boolean {
  if ("give" in effect) return "item" in test && test.item === effect.give;
  if ("set" in effect) return "flag" in test && test.flag === effect.set;
  return "add" in effect && "flag" in test && test.flag === effect.add;
}

// Where a thing is now: an enemy may have moved from its tile.
function placeOf({ enemies }: Frozen<State>, thing: Thing): Point {
  const enemy = thing.kind === "enemy" && enemies.find(({ id }) => id === thing.id);
  return enemy ? { x: enemy.x, y: enemy.y } : middleOf(thing);
}

// The nearest target on the hero's map, or else the exit that leads to one.
function nextStep(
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
