import { expected, isObject, quote, TartariaError } from "@tartaria/core";
import { checkShape, ErrorKind, refuseNewerFormat, whole } from "@tartaria/core/engine";
import * as z from "zod/mini";
import { DIFFICULTIES } from "./difficulty.js";
import { Journey } from "./journey.js";
import { leaveShop } from "./play/commands.js";
import { currentLine } from "./play/dialogue.js";
import { stageOf } from "./play/facts.js";
import { disbandEnemies } from "./play/groups.js";
import { MOST_PARTS, WIDEST_BLAST } from "./play/plans.js";
import type { State } from "./state.js";
import { LONGEST_SIDE } from "./tiled/layers.js";
import { middleOf, PIXEL, TILE } from "./units.js";
import { idSchema } from "./world/schema.js";
import { checkIsWorld, type World } from "./world/world.js";

const DAMAGED_SAVE = new ErrorKind("invalid-save", {
  en: "The save is damaged.",
  es: "La partida guardada está dañada.",
});

/**
 * The game that a snapshot was taken of, ready to go on exactly as it would have. The world may
 * have been edited since. Throws `invalid-save` with the place, or `newer-format`.
 */
export function restore(snapshot: unknown, world: World): Journey {
  checkIsWorld(world);
  refuseNewerFormat(snapshot, { en: "The save", es: "La partida" });
  if (!isObject(snapshot) || !("hero" in snapshot || "world" in snapshot)) {
    throw new TartariaError("invalid-save", {
      en: "This is not a saved adventure.",
      es: "Esto no es una aventura guardada.",
    });
  }
  const state = checkShape(schema(), snapshot, DAMAGED_SAVE);
  if (state.world !== world.content.id) {
    const id = quote(world.content.id);
    const summary = { en: "The save is of another world.", es: "La partida es de otro mundo." };
    const cause = expected({ en: id, es: id }, state.world);
    throw new TartariaError("invalid-save", summary, [{ path: "world", ...cause }]);
  }
  reconcile(state, world);
  return new Journey(world, state);
}

// Lets go of what is in progress and no longer exists. Possessions stay, in case an edit is undone.
function reconcile(state: State, world: World): void {
  const { content, areas, things } = world;
  const isSpot = (id: string): boolean => things.get(id)?.kind === "spot";
  if (!isSpot(state.refuge)) state.refuge = content.start;
  const refuge = things.get(state.refuge);
  if (!areas.has(state.map) && refuge) {
    Object.assign(state, { map: refuge.map, enemies: [], shots: [], fishing: null });
    Object.assign(state.hero, middleOf(refuge));
  }
  if (!currentLine(content, state)) state.talk = null;
  if (!content.shops[state.shop ?? ""]) leaveShop(state);
  if (!content.ponds[state.fishing?.pond ?? ""]) state.fishing = null;
  state.enemies = state.enemies.filter(
    ({ id, kind }) => content.enemies[kind] && (things.has(id) || id.includes("+")),
  );
  if (state.peace) disbandEnemies(world, state);
  if (state.quests[content.story] === undefined) state.quests[content.story] = "";
  for (const [id, stage] of Object.entries(state.quests)) {
    const quest = content.quests[id];
    if (!quest || !stage) continue;
    // One that is now done keeps a stage that it still has, until the game goes on and rewards it.
    const isKnown = quest.stages.some((known) => known.id === stage);
    state.quests[id] = stageOf(state, quest)?.id ?? (isKnown ? stage : "");
  }
}

function schema(): z.ZodMiniType<State> {
  const { object: shape, nullable, array } = z;
  const id = idSchema();
  const name = z.string().check(z.maxLength(1000));
  const list = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> =>
    array(item).check(z.maxLength(100_000));
  const parts = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> =>
    array(item).check(z.maxLength(MOST_PARTS));
  // Far below the largest exact integer, so that a game which loads can go on and be saved.
  const count = whole(0, 1e15);
  const ticks = whole(0, 100_000);
  const signed = whole(-1_000_000_000, 1_000_000_000);
  const place = { x: whole(-TILE, LONGEST_SIDE * TILE), y: whole(-TILE, LONGEST_SIDE * TILE) };
  const step = shape({ x: whole(-TILE, TILE), y: whole(-TILE, TILE) });
  const body = { ...place, facing: step, push: step, reeling: ticks };
  const mode = z.enum(["hidden", "idle", "chase", "windup", "strike", "recover"]);
  const plan = z.optional(
    shape({
      blasts: parts(shape({ ...place, radius: whole(0, WIDEST_BLAST * PIXEL) })),
      shots: parts(shape({ ...place, step })),
      leap: nullable(shape(place)),
      helpers: parts(shape(place)),
      landed: nullable(count),
    }),
  );
  const enemy = { id: name, kind: id, home: shape(place), health: whole(1, 100_000), mode };
  const shot = { step, life: ticks, kind: z.enum(["quick", "held", "hostile"]), power: count };
  const milestone = z.enum([
    "quest-started",
    "quest-advanced",
    "quest-done",
    "secret-found",
    "level-reached",
    "hero-fell",
    "peace",
    "ending",
  ] as State["journal"][number]["type"][]);
  return shape({
    format: z.literal(1),
    game: z.literal("adventure"),
    world: id,
    seed: z.string(),
    difficulty: z.optional(z.enum(DIFFICULTIES)),
    tick: count,
    rolls: count,
    map: id,
    hero: shape({ ...body, draw: ticks, reload: ticks, safe: ticks, ward: ticks }),
    lives: whole(1, 1_000_000_000),
    coins: count,
    xp: count,
    items: z.record(id, count),
    worn: z.record(id, id),
    skills: list(id),
    flags: z.record(id, signed),
    standing: z.record(id, signed),
    quests: z.record(id, nullable(name)),
    secrets: list(id),
    spent: z.record(name, z.literal(true)),
    refuge: name,
    zones: list(name),
    enemies: list(
      shape({
        ...body,
        ...enemy,
        timer: ticks,
        attacks: count,
        leg: count,
        plan,
        floor: z.optional(count),
      }),
    ),
    slain: list(name),
    checkpoints: z.optional(z.record(name, whole(1, 100_000))),
    switches: z.optional(z.record(name, ticks)),
    beat: z.optional(count),
    shots: list(shape({ ...place, ...shot, struck: list(name) })),
    talk: nullable(shape({ dialogue: id, line: id })),
    shop: nullable(id),
    sold: z.optional(list(id)),
    fishing: nullable(shape({ pond: id, float: shape(place), wait: signed })),
    peace: z.boolean(),
    ended: z.boolean(),
    tally: shape({ livesLost: count, falls: count, kills: count }),
    journal: list(shape({ type: milestone, id, stage: z.optional(id), tick: count })),
  });
}
