// Everything that stands on the ground, drawn from the back to the front.
import type { EnemyView, Point, View } from "@tartaria/adventure";
import { bearing, INK, isNear, type Painter, tileMiddle, toPixels } from "./painter.js";
import type { Shot } from "./shot.js";
import { drawThing } from "./things.js";
import { FEET } from "./units.js";

const FLASH_TICKS = 6;
/** From the middle of a boss down to its feet, in px. */
const BOSS_FEET = 16;

/** The fish, then the things, the enemies and the hero, in order of depth. */
export function drawFigures(painter: Painter, shot: Shot): void {
  const { view, frame, time } = shot;
  for (const fish of view.fish) {
    const { x, y } = toPixels(fish);
    painter.sprite("fish", time / 14, x, y, { flip: fish.facing.x > 0 });
  }
  const figures: { readonly y: number; readonly draw: () => void }[] = [];
  const isSeen = (at: Point): boolean => isNear(frame, at, shot.art.reach);
  for (const thing of view.things) {
    const at = tileMiddle(thing);
    if (isSeen(at)) figures.push({ y: at.y, draw: () => drawThing(painter, shot, thing) });
  }
  for (const enemy of view.enemies) {
    const at = toPixels(enemy);
    if (isSeen(at)) figures.push({ y: at.y, draw: () => drawEnemy(painter, shot, enemy) });
  }
  figures.push({ y: toPixels(view.hero).y, draw: () => drawHero(painter, shot) });
  for (const { draw } of figures.sort((one, other) => one.y - other.y)) draw();
}

/** The hero's body alone. Faint, it shows him through whatever he has walked behind. */
export function drawHeroBody(painter: Painter, { view, time, walking }: Shot, alpha = 1): void {
  const { reeling, safe } = view.hero;
  const facing = gazeOf(view);
  const { x, y } = toPixels(view.hero);
  const way = Math.abs(facing.x) >= Math.abs(facing.y) ? "side" : facing.y < 0 ? "up" : "down";
  const blinking = safe > 0 && !view.talk && time % 8 < 4;
  painter.figure(`hero-${way}`, walking ? time / 6 : 0, x, y + FEET, {
    flip: way === "side" && facing.x > 0,
    flash: reeling > 3,
    alpha: blinking && reeling === 0 ? alpha * 0.45 : alpha,
  });
}

// He looks at what he is aiming at or fishing for, and just after a shot, where it went.
function gazeOf({ hero, aim, fishing, shots }: View): Point {
  const target = aim ?? fishing?.float;
  if (target) return { x: target.x - hero.x, y: target.y - hero.y };
  const arrow = hero.reload > 0 ? shots.findLast(({ kind }) => kind !== "hostile") : undefined;
  return arrow?.step ?? hero.facing;
}

function drawHero(painter: Painter, shot: Shot): void {
  const { hero, draw, fishing } = shot.view;
  const { x, y } = toPixels(hero);
  const pointing = gazeOf(shot.view);
  const length = Math.hypot(pointing.x, pointing.y) || 1;
  const drawBow = (): void => {
    if (draw === 0 && (hero.reload < 6 || shot.view.talk)) return;
    const pull = draw === 0 ? "slack" : draw < 1 ? "half" : "full";
    const [across, down] = [(5 * pointing.x) / length, (5 * pointing.y) / length];
    painter.sprite(`bow-${pull}`, bearing(pointing), x + across, y + down);
  };
  painter.sprite("shadow", 0, x, y + FEET - 1);
  if (pointing.y < 0) drawBow();
  drawHeroBody(painter, shot);
  if (pointing.y >= 0) drawBow();
  if (fishing) drawLine(painter, shot, { x, y }, toPixels(fishing.float), fishing.biting);
}

function drawLine(
  painter: Painter,
  { time }: Shot,
  from: Point,
  water: Point,
  biting: boolean,
): void {
  const length = Math.hypot(water.x - from.x, water.y - from.y) || 1;
  const along = (reach: number, rise = 0): Point => ({
    x:
      from.x +
      ((water.x - from.x) * reach) / length +
      (Math.abs(water.x - from.x) < 8 ? rise / 2 : 0),
    y: from.y + ((water.y - from.y) * reach) / length - rise,
  });
  const [hand, tip, float] = [along(4), along(15, biting ? 6 : 12), along(length + 7)];
  for (let step = 0; step <= 1; step += 1 / 24) {
    painter.box(INK.white, tip.x + (float.x - tip.x) * step, tip.y + (float.y - tip.y) * step, 1);
    const rod = { x: hand.x + (tip.x - hand.x) * step, y: hand.y + (tip.y - hand.y) * step };
    painter.box(INK.black, rod.x, rod.y, 1, 2);
  }
  painter.sprite("float", time / (biting ? 4 : 40), float.x, float.y);
}

function drawEnemy(painter: Painter, { game, time, hits }: Shot, enemy: EnemyView): void {
  const kind = game.world.content.enemies[enemy.kind];
  if (!kind) return;
  const { x, y } = toPixels(enemy);
  const { look, boss, health } = kind;
  const pose = enemy.mode === "idle" || enemy.mode === "chase" ? "walk" : enemy.mode;
  const name = `enemy-${enemy.kind}-${pose}`;
  const sprite = painter.sheets.frameOf(name);
  const isOurs = sprite?.origin === "ours";
  const floats = look.startsWith("ghost");
  // A boss is hit round its middle, so a small picture of one must not stand as low as a large one.
  const ground = boss ? Math.min(BOSS_FEET, (sprite?.size[1] ?? 0) / 2) : FEET;
  const drop = boss ? ground : floats && isOurs ? 10 : FEET + 1;
  const feet = y + drop + (floats ? Math.sin(time / 12 + x / 9) * 1.5 : 0);
  const tremble = enemy.mode === "windup" ? ((time >> 1) % 2) * 2 - 1 : 0;
  const pace = enemy.mode === "strike" || enemy.mode === "windup" ? 4 : 11;
  painter.sprite("shadow", boss ? 2 : 1, x, y + ground);
  painter.figure(name, time / pace, x + tremble, feet, {
    // Our bosses face the front.
    flip: !(boss && isOurs) && enemy.facing.x > 0,
    flash: time - (hits.get(enemy.id) ?? Number.NEGATIVE_INFINITY) < FLASH_TICKS,
    tint: enemy.shield?.until === "light" ? INK.purple : undefined,
    alpha: enemy.faded ? 0.35 : 1,
  });
  if (boss || enemy.health === health) return;
  painter.box(INK.black, x - 8, y + 9, 16, 4);
  painter.box(INK.red, x - 7, y + 10, Math.ceil((14 * enemy.health) / health), 2);
}
