// Attacks from extensions. A user's function only makes a plan, which the state then holds, so a
// save needs nothing of that function's, and what is marked on the ground is just what will happen.
import { badExtension, checkShape, ErrorKind } from "@tartaria/core/engine";
import * as z from "zod/mini";
import { attackSpeed } from "../difficulty.js";
import type { Enemy, Frozen, Plan, State } from "../state.js";
import { distance, PIXEL, perTick, scaled, TILE, towards } from "../units.js";
import type { Point } from "../world/area.js";
import type { Attack } from "../world/enemy-kind.js";
import type { AttackPlan, AttackPlanner } from "../world/extensions.js";
import { type Context, entry, roll } from "./context.js";
import { hurtHero } from "./harm.js";
import { isFree } from "./motion.js";
import { fire, summon, USUAL_SPEED } from "./strikes.js";

/** A mark on the ground, which warns of an attack from an extension. It is in {@link PIXEL}s. */
export type Mark =
  | (Point & {
      /** A place that will be hit, or where an enemy will land or appear. */
      readonly shape: "circle";
      /** Its size. */
      readonly radius: number;
      /** Whether the blow has just fallen. It is then shown for a moment more, and is harmless. */
      readonly landed: boolean;
    })
  | (Point & {
      /** The first part of a shot's way. */
      readonly shape: "line";
      /** Its other end. */
      readonly to: Point;
    });

/** The most entries in a list of a plan. */
export const MOST_PARTS = 64;

/** The largest radius of a blast, in px. */
export const WIDEST_BLAST = 400;

const LINE_LENGTH = 40 * PIXEL;
const LANDING_RADIUS = 8 * PIXEL;
const AFTERGLOW_TICKS = 12;
const NO_MARKS: readonly Mark[] = [];

/** Asks an extension what an enemy's attack will do. Throws `invalid-extension` for a bad answer. */
export function makePlan(
  context: Context,
  enemy: Enemy,
  attack: Attack,
  planner: AttackPlanner,
): Plan {
  const { liveMap, state } = context;
  const { width, height } = liveMap.area;
  const name = `attack.${attack.kind}`;
  const { kind, health, attacks } = enemy;
  const answer = planner({
    attack: { ...attack },
    enemy: { ...inPixels(enemy), kind, health, attacks },
    hero: inPixels(state.hero),
    random: (bound) => {
      if (Number.isInteger(bound) && bound >= 1 && bound <= 1e9) return roll(context, bound);
      const allowed = { en: "a whole number from 1 to 1e9", es: "un entero entre 1 y 1e9" };
      throw badExtension(`${name}: random`, allowed, bound);
    },
    isFree: (place) => isFree(liveMap, Math.round(place.x * PIXEL), Math.round(place.y * PIXEL)),
  });
  const { blasts = [], shots = [], leap, helpers = [] } = checkPlan(name, answer);
  const isOnMap = ({ x, y }: Point): boolean =>
    x >= 0 && y >= 0 && x < width * TILE && y < height * TILE;
  const canStand = (place: Point): boolean => isOnMap(place) && isFree(liveMap, place.x, place.y);
  const landing = leap && inUnits(leap);
  return {
    blasts: blasts
      .map((blast) => ({ ...inUnits(blast), radius: Math.round(blast.radius * PIXEL) }))
      .filter(isOnMap),
    shots: shots
      .map((shot) => {
        const from = shot.from ? inUnits(shot.from) : { x: enemy.x, y: enemy.y };
        const pace = perTick(attackSpeed(state, shot.speed ?? (attack.speed || USUAL_SPEED)));
        const step = towards(from, inUnits(shot.towards), pace);
        // A shot that heads for its own start goes the way that the enemy faces.
        return {
          ...from,
          step: step.x || step.y ? step : scaled(enemy.facing.x, enemy.facing.y, pace),
        };
      })
      .filter(isOnMap),
    leap: landing && canStand(landing) ? landing : null,
    helpers: attack.enemy ? helpers.map(inUnits).filter(canStand) : [],
    landed: null,
  };
}

/** Does what was planned. A gate may have shut meanwhile, so places to stand are tested again. */
export function carryOut(context: Context, enemy: Enemy, plan: Plan, helper?: string): void {
  const { state, liveMap, world } = context;
  const { damage } = entry(world.content.enemies, enemy.kind);
  const canStand = ({ x, y }: Point): boolean => isFree(liveMap, x, y);
  plan.landed = state.tick;
  if (plan.leap && canStand(plan.leap)) Object.assign(enemy, plan.leap);
  const blast = plan.blasts.find((one) => distance(one, state.hero) <= one.radius);
  if (blast) hurtHero(context, damage, blast);
  for (const shot of plan.shots) {
    const pace = Math.max(1, distance({ x: 0, y: 0 }, shot.step));
    fire(context, shot, shot.step, pace, damage);
  }
  for (const place of plan.helpers) if (helper && canStand(place)) summon(context, helper, place);
}

/** What an enemy's plan shows on the ground now. */
export function marksOf({ tick }: Frozen<State>, { plan, mode }: Frozen<Enemy>): readonly Mark[] {
  if (!plan) return NO_MARKS;
  const landed = plan.landed !== null;
  if (plan.landed === null ? mode !== "windup" : tick - plan.landed >= AFTERGLOW_TICKS)
    return NO_MARKS;
  const blasts = plan.blasts.map((blast): Mark => ({ shape: "circle", ...blast, landed }));
  if (landed) return blasts;
  const landings = [...(plan.leap ? [plan.leap] : []), ...plan.helpers];
  return [
    ...blasts,
    ...landings.map((at): Mark => ({ shape: "circle", ...at, radius: LANDING_RADIUS, landed })),
    ...plan.shots.map(({ x, y, step }): Mark => {
      const way = scaled(step.x, step.y, LINE_LENGTH);
      return { shape: "line", x, y, to: { x: x + way.x, y: y + way.y } };
    }),
  ];
}

function inPixels({ x, y }: Point): Point {
  return { x: x / PIXEL, y: y / PIXEL };
}

// Rounding also hides the last bits of a sine, which differ between runtimes. Adding 0 turns -0 into 0.
function inUnits({ x, y }: Point): Point {
  return { x: Math.round(x * PIXEL) + 0, y: Math.round(y * PIXEL) + 0 };
}

let planSchema: z.ZodMiniType<AttackPlan> | undefined;

function checkPlan(name: string, answer: unknown): AttackPlan {
  planSchema ??= makePlanSchema();
  const invalid = new ErrorKind("invalid-extension", {
    en: `The extension ${name} gave a plan that is not valid.`,
    es: `La extensión ${name} dio un plan que no es válido.`,
  });
  return checkShape(planSchema, answer, invalid);
}

function makePlanSchema(): z.ZodMiniType<AttackPlan> {
  const between = (least: number, most: number): z.ZodMiniNumber<number> =>
    z.number().check(z.gte(least), z.lte(most));
  const list = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniOptional<z.ZodMiniArray<Item>> =>
    z.optional(z.array(item).check(z.maxLength(MOST_PARTS)));
  const place = { x: between(-1e6, 1e6), y: between(-1e6, 1e6) };
  const point = z.object(place);
  return z.strictObject({
    blasts: list(z.object({ ...place, radius: between(1, WIDEST_BLAST) })),
    shots: list(
      z.strictObject({
        from: z.optional(point),
        towards: point,
        speed: z.optional(between(1, 600)),
      }),
    ),
    leap: z.optional(point),
    helpers: list(point),
  });
}
