// Shields, what they hang on, and the daze when they break. All of it shows in the dark.
import type { EnemyView, Point, Shield } from "@tartaria/adventure";
import { listThreads } from "@tartaria/adventure/front-end";
import { dotsAlong } from "./dots.js";
import { INK, isNear, type Painter, toPixels } from "./painter.js";
import type { Shot } from "./shot.js";

const THREAD_INKS: Readonly<Record<Shield["until"], string>> = {
  crash: INK.sand,
  light: INK.yellow,
  switches: INK.sky,
  alone: INK.pink,
};
const THREAD_SPACING = 2;
/** A thread starts this many dots out, clear of the figure that it comes from. */
const BARE_DOTS = 5;
/** How far inside the frame the sign of a key that is outside it stays, in px. */
const INSET = 7;

/** A thread to each thing that should be shot, with its sign at the end, or where it leaves the frame. */
export function drawThreads(painter: Painter, { view, frame, sway }: Shot): void {
  const isInside = (at: Point): boolean => isNear(frame, at, -INSET);
  for (const thread of listThreads(view, (at) => isNear(frame, toPixels(at), 16))) {
    const [from, to] = [toPixels(thread.from), toPixels(thread.to)];
    // It is fine and close, so that nobody takes its dots for shots.
    const dots = dotsAlong(from, to, THREAD_SPACING, sway >> 2).filter(isInside);
    const shadows = dots.map(({ x, y }) => ({ x, y: y + 1 }));
    painter.dots(INK.black, shadows.slice(BARE_DOTS), 1);
    painter.dots(THREAD_INKS[thread.until], dots.slice(BARE_DOTS), 1);
    const sign = isInside(to) ? { x: to.x, y: to.y - 17 + Math.sin(sway / 9) * 1.5 } : dots.at(-1);
    if (sign) painter.sprite(`icon-${thread.until}`, 0, sign.x, sign.y);
  }
}

/** Round each enemy, its shield, or the stars of its daze. */
export function drawShields(painter: Painter, shot: Shot): void {
  const { game, view, frame, sway } = shot;
  for (const enemy of view.enemies) {
    const { x, y } = toPixels(enemy);
    if (!isNear(frame, { x, y }, 32)) continue;
    const boss = game.world.content.enemies[enemy.kind]?.boss;
    if (enemy.shield)
      painter.sprite(`${boss ? "great-" : ""}shield-${enemy.shield.until}`, sway / 9, x, y - 2);
    if (!isOpen(shot, enemy)) continue;
    for (const angle of [0, 2.1, 4.2].map((turn) => sway / 9 + turn)) {
      const [across, rise] = boss ? [13, 27] : [8, 14];
      painter.sprite("star", 0, x + across * Math.cos(angle), y - rise + 3 * Math.sin(angle));
    }
  }
}

// Stars mean "shoot now", so an enemy that is weak as it recovers has none behind a shield.
function isOpen({ game }: Shot, { kind, dazed, shield, mode }: EnemyView): boolean {
  const weakness = game.world.content.enemies[kind]?.weakness;
  return dazed || (!shield && mode === "recover" && weakness?.during === "recover");
}
