import { Random } from "@tartaria/core";
import { middleOf } from "../units.js";
import type { Thing } from "../world/area.js";
import type { Prize } from "../world/content.js";
import type { Effect } from "../world/script.js";
import type { World } from "../world/world.js";
import { type Context, entry } from "./context.js";
import { applyEffects } from "./effects.js";
import { spawn } from "./travel.js";

/** Whether a thing is a chest whose contents the seed decides. */
export function isMagicChest({ kind, loot }: Thing): boolean {
  return kind === "chest" && loot === undefined;
}

/** Opens a chest. */
export function openChest(context: Context, chest: Thing): void {
  const { state, world, events } = context;
  const effects = chest.loot
    ? entry(world.content.loot, chest.loot)
    : magicLoot(world, state.seed, chest);
  state.spent[chest.id] = true;
  context.changed = true;
  events.push({ type: effects.length > 0 ? "chest-opened" : "chest-empty", id: chest.id });
  applyEffects(context, effects);
}

/** Cuts a bush down, and brings out whatever it hid. */
export function cutBush(context: Context, bush: Thing): void {
  const { state, world, events } = context;
  if (state.spent[bush.id]) return;
  state.spent[bush.id] = true;
  context.changed = true;
  events.push({ type: "bush-cut", id: bush.id });
  if (bush.loot) applyEffects(context, entry(world.content.loot, bush.loot));
  if (!bush.enemy || state.peace) return;
  const place = middleOf(bush);
  Object.assign(spawn(context, `${bush.id}+`, bush.enemy, place), { mode: "recover", timer: 45 });
  events.push({ type: "ambush", enemy: bush.enemy, amount: 0, ...place });
}

/** One of the prizes that have a weight, by a draw below their total. */
export function drawPrize(
  prizes: readonly Prize[],
  draw: (bound: number) => number,
): Prize | undefined {
  const total = prizes.reduce((sum, { weight = 0 }) => sum + weight, 0);
  let left = total > 0 ? draw(total) : 0;
  return prizes.find(({ weight = 0 }) => {
    left -= weight;
    return left < 0;
  });
}

// The seed ranks the magic chests. The first hold each prize once, and the rest draw by weight.
function magicLoot({ content, things }: World, seed: string, chest: Thing): readonly Effect[] {
  const streamOf = ({ id }: Thing): Random => new Random(seed, `adventure chest ${id}`);
  const own = streamOf(chest);
  const lot = own.below(2 ** 32);
  const rank = [...things.values()].filter(isMagicChest).filter((other) => {
    const theirs = streamOf(other).below(2 ** 32);
    return theirs < lot || (theirs === lot && other.id < chest.id);
  }).length;
  return (
    (content.magic[rank] ?? drawPrize(content.magic, (bound) => own.below(bound)))?.effects ?? []
  );
}
