// What a player must be able to see even in the dark: threats, shots, and where to go.
import type { Shot as Missile, Point } from "@tartaria/adventure";
import { bossIn, headingAlong, reachOf } from "@tartaria/adventure/front-end";
import { drawMark } from "./marks.js";
import { bearing, INK, isNear, type Painter, tileMiddle, toPixels } from "./painter.js";
import type { Shot } from "./shot.js";

const POINTER_ORBIT = 24;
/** A goal this near has a mark over it, and needs no pointer. */
const PLAIN_SIGHT = 56;

/** The sprite of each enemy's shot, by its `step`, which is the same object for all of its flight. */
const SHOT_SPRITES = new WeakMap<Point, string>();

/** Marks on the ground where each signalled attack will go. */
export function drawThreats(painter: Painter, { view, time }: Shot): void {
  for (const enemy of view.enemies) {
    const { threat, facing } = enemy;
    for (const mark of enemy.marks) drawMark(painter, mark, time);
    if (!threat || enemy.marks.length > 0) continue;
    const { x, y } = toPixels(enemy);
    const dot = (angle: number, reach: number): void =>
      painter.box(INK.red, x - 1 + reach * Math.cos(angle), y + 2 + reach * Math.sin(angle), 2);
    const ahead = Math.atan2(facing.y, facing.x);
    if (threat.kind === "charge" || threat.kind === "spit") {
      const length = threat.kind === "charge" ? reachOf(threat) : 40;
      for (let reach = 10 + ((time >> 1) % 6); reach < length; reach += 6) dot(ahead, reach);
    } else {
      const reach = Math.min(threat.range, 30);
      for (let index = 0; index < 20; index++) dot((index * Math.PI) / 10 + time / 40, reach);
    }
  }
}

/** The shots in the air, the alarm over each attacker, and the state of the bow. */
export function drawAction(painter: Painter, scene: Shot): void {
  const { game, view, time } = scene;
  const boss = bossIn(game, view);
  for (const shot of view.shots) {
    const { x, y } = toPixels(shot);
    const step = toPixels(shot.step);
    if (shot.kind === "hostile") {
      painter.sprite(spriteOf(shot, scene), time / 5, x, y);
      continue;
    }
    for (let back = 2; shot.kind === "held" && back < 5; back++)
      painter.box(INK.yellow, x - step.x * back, y - step.y * back, back < 4 ? 2 : 1);
    painter.sprite(`arrow-${shot.kind}`, bearing(shot.step), x, y);
  }
  for (const enemy of view.enemies) {
    const { x, y } = toPixels(enemy);
    if (enemy.threat) painter.sprite("alert", 0, x, y - (enemy === boss ? 31 : 18));
  }
  const hero = toPixels(view.hero);
  if (view.fishing?.biting) painter.sprite("alert", 0, hero.x, hero.y - 18);
  if (view.aim) {
    const { x, y } = toPixels(view.aim);
    painter.sprite("reticle", 0, x, y - 1, { alpha: view.draw < 1 ? 0.6 : 1 });
  }
  if (view.draw === 0) return;
  const color = view.draw < 1 ? INK.sky : time % 10 < 5 ? INK.yellow : INK.white;
  painter.box(INK.black, hero.x - 8, hero.y + 13, 16, 4);
  painter.box(color, hero.x - 7, hero.y + 14, Math.round(14 * view.draw), 2);
}

// A shot does not say whose it is, but it is first seen beside the enemy that made it.
function spriteOf(shot: Missile, { game, view }: Shot): string {
  const known = SHOT_SPRITES.get(shot.step);
  if (known) return known;
  const gap = ({ x, y }: Point): number => Math.hypot(x - shot.x, y - shot.y);
  const [owner] = view.enemies.toSorted((one, other) => gap(one) - gap(other));
  const look = game.world.content.enemies[owner?.kind ?? ""]?.look;
  const sprite = look?.startsWith("ghost") ? "wisp" : "venom";
  SHOT_SPRITES.set(shot.step, sprite);
  return sprite;
}

/** A mark over whoever has a quest and over the goal, and a pointer along the way to it. */
export function drawGuidance(
  painter: Painter,
  { view, frame, time }: Shot,
  goal: Point | null,
  way: readonly Point[],
): void {
  const bob = Math.sin(time / 9) * 1.5;
  const target = goal && toPixels(goal);
  for (const thing of view.things) {
    if (!view.offers.includes(thing.id)) continue;
    const { x, y } = tileMiddle(thing);
    if (x !== target?.x || y !== target.y) painter.sprite("offer", 0, x, y - 15 + bob);
  }
  if (!target) return;
  const hero = toPixels(view.hero);
  const distance = Math.hypot(target.x - hero.x, target.y - hero.y);
  if (isNear(frame, target, 24)) painter.sprite("goal", 0, target.x, target.y - 18 + bob);
  const next = headingAlong(view.hero, way);
  if (!next || view.fishing || view.draw > 0 || (distance < PLAIN_SIGHT && way.length < 6)) return;
  const heading = { x: next.x - view.hero.x, y: next.y - view.hero.y };
  const reach = (POINTER_ORBIT + bob) / (Math.hypot(heading.x, heading.y) || 1);
  const [x, y] = [hero.x + heading.x * reach, hero.y + heading.y * reach];
  painter.sprite("pointer", bearing(heading), x, y);
}
