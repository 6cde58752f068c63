import {
  type Area,
  type EnemyView,
  type Journey,
  type Overworld,
  PIXEL,
  type Point,
  TILE,
  type View,
} from "@tartaria/adventure";
import {
  listThreads,
  listTrapTiles,
  listWaystones,
  tileOf,
  tilesAt,
} from "@tartaria/adventure/front-end";
import { type Cell, DARKNESS, GLOWING, lookOf, lookOfThing, onTop, tileCell } from "./looks.js";
import { markCell, tilesAlong, tilesOfCharge, tilesUnder, WARNING } from "./marks.js";
import { BADGES, LIT_GROUND, switchCell, THREAD, TRAP_CELLS, withBadge } from "./signs.js";

/** The room for a picture, in cells. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

const ARROWS = ["→", "↘", "↓", "↙", "←", "↖", "↑", "↗"];
const SHAFTS = ["──", "╲ ", "│ ", "╱ "];
/** What a boss has round it, so that it looks as large as it is. */
const BULK = [
  [0, -1, "▟▙"],
  [-1, 0, " ▟"],
  [1, 0, "▙ "],
  [0, 1, "▛▜"],
] as const;
const GOAL: Cell = { glyph: "!!", ink: 16, paper: 226 };

/** Which of eight ways a direction points, clockwise from the right. */
function octant({ x, y }: Point): number {
  return Math.round(Math.atan2(y, x) / (Math.PI / 4)) & 7;
}

/** The arrow that points from one place to another. */
export function arrowTo(from: Point, to: Point): string {
  return ARROWS[octant({ x: to.x - from.x, y: to.y - from.y })] ?? "";
}

/** The hero's surroundings. `focus` is the row that the hero should be on, if the map is tall enough. */
export function drawScenery(
  game: Journey,
  view: View,
  area: Area,
  size: Size,
  focus: number,
): Cell[][] {
  const { hero, light } = view;
  const corner = (place: number, length: number, room: number, lead: number): number =>
    length <= room
      ? -((room - length) >> 1)
      : Math.max(0, Math.min(length - room, tileOf(place) - lead));
  const left = corner(hero.x, area.width, size.columns, size.columns >> 1);
  const top = corner(hero.y, area.height, 2 * focus + 1, focus);
  const isShoneOn = (x: number, y: number): boolean =>
    view.lights.some(
      (lamp) => Math.hypot(x - lamp.x, y - lamp.y) * TILE <= (lamp.shines ?? 0) * PIXEL,
    );
  const isGround = (x: number, y: number): boolean =>
    x >= 0 && x < area.width && area.terrain[y * area.width + x] === 0;
  const isLit = (x: number, y: number): boolean =>
    light === null ||
    isShoneOn(x, y) ||
    Math.hypot((x + 0.5) * TILE - hero.x, (y + 0.5) * TILE - hero.y) <= (light + 8) * PIXEL;
  const glows = (x: number, y: number): boolean =>
    tilesAt(area.tiled, x, y).some((gid) => GLOWING.has(area.tiled.tiles.get(gid)?.look ?? ""));
  const cells = Array.from({ length: size.rows }, (_, row) =>
    Array.from({ length: size.columns }, (_, column) => {
      const [x, y] = [left + column, top + row];
      if (isGround(x, y) && isShoneOn(x, y)) return LIT_GROUND;
      return isLit(x, y) || glows(x, y) ? tileCell(area.tiled, x, y) : DARKNESS;
    }),
  );
  const put = (x: number, y: number, cell: Cell, bright = false): void => {
    const row = cells[y - top];
    const under = row?.[x - left];
    if (row && under && (bright || isLit(x, y))) row[x - left] = onTop(cell, under);
  };
  const place = ({ x, y }: Point, cell: Cell, bright = false): void =>
    put(tileOf(x), tileOf(y), cell, bright);

  for (const fish of view.fish) place(fish, lookOf("fish"));
  const shown = { x: left, y: top, width: size.columns, height: size.rows };
  const isSeen = ({ x, y }: Point): boolean => Boolean(cells[tileOf(y) - top]?.[tileOf(x) - left]);
  for (const { from, to, until } of listThreads(view, isSeen)) {
    for (const { x, y } of tilesAlong(from, to))
      if (isGround(x, y) || !isLit(x, y)) put(x, y, { ...THREAD, ink: BADGES[until].paper }, true);
  }
  for (const { x, y, stage } of listTrapTiles(view, area, shown))
    put(x, y, TRAP_CELLS[stage], true);
  for (const { x, y } of view.enemies.flatMap(tilesOfCharge))
    if (isGround(x, y)) put(x, y, WARNING, true);
  for (const mark of view.enemies.flatMap(({ marks }) => marks)) {
    for (const { x, y } of tilesUnder(mark)) put(x, y, markCell(mark), true);
  }
  for (const { x, y, id, kind, look } of view.things) {
    const drawnAs = game.state.spent[id] ? "open-chest" : lookOfThing({ kind, look });
    put(x, y, lookOf(drawnAs), GLOWING.has(look));
  }
  for (const one of view.switches) put(one.thing.x, one.thing.y, switchCell(one), true);
  if (view.fishing)
    place(view.fishing.float, view.fishing.biting ? GOAL : { glyph: "o ", ink: 196 }, true);
  const keys = view.enemies.flatMap(({ shield }) => shield?.keys ?? []);
  for (const enemy of view.enemies) {
    const cell = enemyCell(game, enemy);
    const isBoss = game.world.content.enemies[enemy.kind]?.boss;
    for (const [x, y, glyph] of isBoss ? BULK : []) {
      put(tileOf(enemy.x) + x, tileOf(enemy.y) + y, { glyph, ink: cell.paper ?? 231 });
    }
    const isKey = keys.some(({ x, y }) => x === enemy.x && y === enemy.y);
    place(enemy, cell, enemy.mode === "windup" || enemy.shield !== null || enemy.dazed || isKey);
  }
  for (const shot of view.shots) {
    const glyph = shot.kind === "hostile" ? "● " : (SHAFTS[octant(shot.step) & 3] ?? "");
    place(shot, { glyph, ink: { hostile: 201, quick: 231, held: 226 }[shot.kind] }, true);
  }
  place(hero, heroCell(view), true);
  return cells;
}

/** The whole map, shrunk to fit, with the hero, the goal and the waystones on it. */
export function drawOverview(
  game: Journey,
  area: Area,
  { hero, goal }: Pick<Overworld, "hero" | "goal">,
  size: Size,
): Cell[][] {
  const down = Math.max(1, area.height / size.rows);
  const across = Math.max(down / 2, area.width / (2 * size.columns));
  const marks = [
    { at: hero, cell: { glyph: "@", ink: 231, paper: 196 } },
    { at: goal, cell: { ...GOAL, glyph: "!" } },
    ...listWaystones(game, area).map((at) => ({ at, cell: { ...lookOf("waystone"), glyph: "►" } })),
  ];
  return Array.from({ length: Math.ceil(area.height / down) }, (_, row) =>
    Array.from({ length: Math.ceil(area.width / across) }, (_, column) => {
      const mark = marks.find(
        ({ at }) =>
          at &&
          Math.floor(at.x / TILE / across) === column &&
          Math.floor(at.y / TILE / down) === row,
      );
      const cell = tileCell(
        area.tiled,
        Math.floor((column + 0.5) * across),
        Math.floor((row + 0.5) * down),
      );
      return mark?.cell ?? { ...cell, glyph: cell.glyph.charAt(0) };
    }),
  );
}

function heroCell({ hero, draw }: View): Cell {
  const arrow = ARROWS[octant(hero.facing)];
  const paper = hero.safe % 12 >= 6 ? 231 : draw === 1 ? 226 : draw > 0 ? 208 : 160;
  return {
    glyph: hero.facing.x < 0 ? `${arrow}@` : `@${arrow}`,
    ink: paper === 160 ? 231 : 16,
    paper,
  };
}

function enemyCell({ world }: Journey, enemy: EnemyView): Cell {
  const cell = lookOf(world.content.enemies[enemy.kind]?.look ?? "");
  if (enemy.mode === "windup")
    return { glyph: `!${ARROWS[octant(enemy.facing)]}`, ink: 231, paper: 196 };
  if (enemy.reeling) return { ...cell, ink: 196, paper: 231 };
  const badge = enemy.dazed ? "dazed" : enemy.shield?.until;
  if (badge) return withBadge(cell, BADGES[badge]);
  return enemy.faded ? { glyph: "::", ink: 252 } : cell;
}
