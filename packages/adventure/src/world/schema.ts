import { whole } from "@tartaria/core/engine";
import * as z from "zod/mini";
import { type Outline, type Sections, STATS } from "./content.js";
import { ATTACK_KINDS } from "./enemy-kind.js";
import { presentationSchema } from "./presentation.js";
import type { Effect, Test } from "./script.js";
import { spriteSchema } from "./sprites.js";

/** The schemas of a world's files. */
export interface Schemas {
  readonly outline: z.ZodMiniType<Outline & Partial<Sections>>;
  readonly sections: z.ZodMiniType<Partial<Sections>>;
}

/** An id. Ids are keys of plain objects, so the one lower-case name that those inherit is none. */
export function idSchema(): z.ZodMiniString<string> {
  return z.string().check(z.regex(/^(?!constructor$)[a-z0-9][a-z0-9-]{0,63}$/, "id"));
}

/** The JSON Schema of `world.json`. The package ships it as `world.schema.json`. */
export function worldSchema(): Record<string, unknown> {
  return {
    title: "Adventure world",
    ...z.toJSONSchema(makeSchemas().outline, { io: "input", reused: "ref" }),
  };
}

/** Builds the schemas. */
export function makeSchemas(): Schemas {
  const { optional: maybe, array: list, strictObject: shape } = z;
  const id = idSchema();
  const byId = <Value extends z.ZodMiniType>(
    value: Value,
  ): z.ZodMiniOptional<z.ZodMiniRecord<typeof id, Value>> => maybe(z.record(id, value));
  const amount = whole(-1_000_000, 1_000_000);
  const count = whole(0, 1_000_000);
  const ticks = whole(1, 6000);
  const speed = whole(0, 600);
  const tests = list(testSchema(id, amount));
  const effects = list(effectSchema(id, amount, count));
  const branch = { if: maybe(tests), effects: maybe(effects), goto: maybe(id) };
  const line = shape({
    speaker: z.nullish(id),
    effects: maybe(effects),
    answers: maybe(list(shape({ id, ...branch }))),
    next: maybe(z.union([id, list(shape(branch))])),
  });
  const stats = z.partialRecord(z.enum(STATS), whole(0, 1000));
  const prizes = list(shape({ weight: maybe(whole(1, 1000)), if: maybe(tests), effects }));
  const attack = shape({
    kind: z.union([z.enum(ATTACK_KINDS), id]),
    range: whole(1, 400),
    windup: ticks,
    recover: ticks,
    speed: maybe(speed),
    count: maybe(whole(1, 16)),
    enemy: maybe(id),
    reach: maybe(whole(1, 800)),
  });
  const opening = { daze: ticks, most: maybe(whole(1, 100_000)), returns: maybe(z.boolean()) };
  const shield = z.discriminatedUnion("until", [
    shape({ until: z.literal("alone"), keeper: id }),
    shape({ until: z.enum(["crash", "light"]), ...opening }),
    shape({ until: z.literal("switches"), flag: id, ...opening }),
  ]);
  const during = maybe(z.enum(["windup", "recover"]));
  const sprite = maybe(spriteSchema());
  const enemy = shape({
    look: z._default(id, "monster"),
    sprite,
    health: whole(1, 100_000),
    armor: count,
    speed,
    damage: count,
    sight: whole(0, 400),
    boss: maybe(z.boolean()),
    guard: maybe(z.enum(["plate", "shell", "fade"])),
    mends: maybe(ticks),
    weakness: maybe(shape({ tag: maybe(id), during, bonus: count })),
    phases: list(
      shape({
        from: maybe(count),
        attacks: list(attack),
        shield: maybe(shield),
        checkpoint: maybe(z.boolean()),
        talk: maybe(id),
      }),
    ),
    effects: maybe(effects),
    talk: maybe(id),
  });
  const stage = shape({ id, until: tests, at: maybe(list(z.string())) });
  const sections = {
    $schema: maybe(z.string()),
    maps: byId(z.string()),
    people: byId(shape({ talk: maybe(id), sprite })),
    dialogues: byId(
      shape({
        speaker: maybe(id),
        start: list(shape(branch)),
        lines: z._default(z.record(id, line), {}),
      }),
    ),
    quests: byId(shape({ stages: list(stage).check(z.minLength(1)), effects: maybe(effects) })),
    items: byId(
      shape({
        slot: maybe(id),
        stats: maybe(stats),
        tag: maybe(id),
        price: maybe(count),
        use: maybe(effects),
        sprite,
      }),
    ),
    skills: byId(shape({ needs: maybe(id), stats, sprite })),
    enemies: byId(enemy),
    shops: byId(shape({ keeper: id, stock: list(id) })),
    loot: byId(effects),
    ponds: byId(prizes),
  };
  const outline = shape({
    format: z.literal(1),
    id,
    include: z._default(list(z.string()).check(z.maxLength(1000)), []),
    text: z.record(id, z.string()),
    start: z.string(),
    story: id,
    hero: shape({ speed: whole(1, 600), lives: whole(1, 1000), items: list(id), sprite }),
    levels: z._default(list(count), []),
    magic: z._default(prizes, []),
    secrets: z._default(list(id), []),
    collisions: maybe(z.boolean()),
    presentation: maybe(presentationSchema(id)),
    ...sections,
  });
  return { outline, sections: shape(sections) };
}

function testSchema(id: z.ZodMiniString<string>, amount: z.ZodMiniInt): z.ZodMiniType<Test> {
  const between = { min: z.optional(amount), max: z.optional(amount) };
  const simple = [
    z.strictObject({ flag: id, ...between }),
    z.strictObject({ item: id, ...between }),
    z.strictObject({ standing: id, ...between }),
    z.strictObject({ coins: amount }),
    z.strictObject({ quest: id, is: z.enum(["new", "open", "done"]) }),
  ] as const;
  return z.union([...simple, z.strictObject({ any: z.array(z.union(simple)) })]);
}

function effectSchema(
  id: z.ZodMiniString<string>,
  amount: z.ZodMiniInt,
  count: z.ZodMiniInt,
): z.ZodMiniType<Effect> {
  const shape = z.strictObject;
  return z.union([
    shape({ set: id, to: z.optional(amount) }),
    shape({ add: id, by: z.optional(amount) }),
    shape({ give: id, count: z.optional(count) }),
    shape({ take: id, count: z.optional(count) }),
    shape({ standing: id, by: amount }),
    shape({ coins: amount }),
    shape({ lives: count }),
    shape({ xp: count }),
    shape({ start: id }),
    shape({ secret: id }),
    shape({ shop: id }),
    shape({ teleport: z.string() }),
    shape({ cue: z.enum(["heal", "peace", "ending"]) }),
  ]);
}
