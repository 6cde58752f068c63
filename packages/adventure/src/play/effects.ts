import type { Effect } from "../world/script.js";
import { achieve, type Context, entry } from "./context.js";
import { change, stageOf } from "./facts.js";
import { disbandEnemies } from "./groups.js";
import { levelOf } from "./growth.js";
import { travel } from "./travel.js";

/** Does some effects in order, and tells of them. */
export function applyEffects(context: Context, effects: readonly Effect[] = []): void {
  for (const effect of effects) {
    applyEffect(context, effect);
    context.changed = true;
  }
}

/** Moves each open quest to the stage that the facts put it at, and rewards those that are done. */
export function advanceQuests(context: Context): void {
  const { state, world } = context;
  for (const [id, known] of Object.entries(state.quests)) {
    const quest = world.content.quests[id];
    if (known === null || !quest) continue;
    const stage = stageOf(state, quest)?.id;
    if (stage === known) continue;
    state.quests[id] = stage ?? null;
    if (stage) achieve(context, { type: known ? "quest-advanced" : "quest-started", id, stage });
    else {
      achieve(context, { type: "quest-done", id });
      applyEffects(context, quest.effects);
    }
  }
}

function applyEffect(context: Context, effect: Effect): void {
  const { state, events, world } = context;
  const { coins, xp } = state;
  const secrets = state.secrets.length;
  const item = "give" in effect ? effect.give : "take" in effect ? effect.take : undefined;
  const had = state.items[item ?? ""] ?? 0;
  change(state, effect);

  if (item) noteItem(context, item, had);
  else if ("standing" in effect)
    events.push({ type: "standing", id: effect.standing, amount: effect.by });
  else if ("lives" in effect) events.push({ type: "lives", amount: effect.lives });
  else if (state.coins !== coins) events.push({ type: "coins", amount: state.coins - coins });
  else if ("secret" in effect && state.secrets.length > secrets) {
    achieve(context, { type: "secret-found", id: effect.secret });
  } else if ("shop" in effect) state.shop = effect.shop;
  else if ("teleport" in effect) travel(context, effect.teleport);
  else if ("cue" in effect) cue(context, effect.cue);
  else if ("xp" in effect) {
    events.push({ type: "xp", amount: effect.xp });
    for (
      let level = levelOf(world.content, xp);
      level < levelOf(world.content, state.xp);
      level++
    ) {
      achieve(context, { type: "level-reached", id: String(level + 1) });
    }
  }
}

// An item for an empty slot is put on at once, since nobody would choose otherwise.
function noteItem({ state, events, world }: Context, id: string, had: number): void {
  const count = state.items[id] ?? 0;
  if (count !== had) events.push({ type: "item", id, amount: count - had });
  const { slot } = entry(world.content.items, id);
  if (slot && count > 0) state.worn[slot] ??= id;
  if (slot && count === 0 && state.worn[slot] === id) delete state.worn[slot];
}

function cue(context: Context, what: "heal" | "peace" | "ending"): void {
  const { state, world } = context;
  const missing = world.content.hero.lives - state.lives;
  if (what === "heal" && missing > 0) applyEffect(context, { lives: missing });
  if (what === "peace" && !state.peace) {
    Object.assign(state, { peace: true, enemies: [], shots: [] });
    disbandEnemies(world, state);
    achieve(context, { type: "peace", id: state.map });
  }
  if (what === "ending" && !state.ended) {
    state.ended = true;
    achieve(context, { type: "ending", id: state.map });
  }
}
