import type { Area, Event, Journey, Point, View } from "@tartaria/adventure";
import { bossIn } from "@tartaria/adventure/front-end";
import { windowOf } from "@tartaria/element-kit";
import { prefersCalm } from "../calm.js";
import { moodOf } from "../moods.js";
import { drawAir } from "./air.js";
import { type Fit, fitTo, frameAround } from "./camera.js";
import { Effects } from "./effects.js";
import { drawFigures, drawHeroBody } from "./figures.js";
import { Glides } from "./glides.js";
import { Lighting } from "./light.js";
import { type MapArt, prepareMap } from "./map-art.js";
import { type Frame, INK, Painter, toPixels } from "./painter.js";
import { Scenery } from "./scenery.js";
import type { Sheets } from "./sheets.js";
import { drawShields, drawThreads } from "./shields.js";
import type { Shot } from "./shot.js";
import { drawAction, drawGuidance, drawThreats } from "./signals.js";
import { surface } from "./surface.js";
import { drawGauges, drawReaches } from "./switches.js";
import { drawMarkings } from "./things.js";
import { drawTraps, trapTilesIn } from "./traps.js";
import { toMilliseconds } from "./units.js";

/** What to draw. */
export interface Subject {
  readonly game: Journey;
  readonly view: View;
  /** Where the followed quest leads, and the way there. */
  readonly goal: Point | null;
  readonly way: readonly Point[];
  /** How far the last area has been hidden, from 0 to 1, while the hero travels; else 0. */
  readonly leaving: number;
  /** Where to look, in px, if not at the hero. */
  readonly focus?: Point;
  /** A place to keep in view beside the hero, such as the target of a lesson. */
  readonly target?: Point | null;
}

/** What is prepared once for an area, and drawn in every frame while the hero is there. */
interface AreaLayers {
  readonly game: Journey;
  readonly area: Area;
  readonly art: MapArt;
  readonly under: Scenery;
  readonly over: Scenery;
  readonly lighting: Lighting;
  readonly glides: Glides;
}

const OPENING_TICKS = 14;
const CURTAIN = "#0c0820";
/** While someone speaks, the hero is kept above this share of the screen, clear of the words. */
const CLEAR_OF_WORDS = 0.5;
/** On an upright screen he is always kept above this one, clear of the hints and the thumbs. */
const CLEAR_OF_THUMBS = 0.58;
/** And on an upright title above this one, clear of its buttons. */
const CLEAR_OF_CHOICES = 0.46;
const HEADROOM = 30;

/** Draws a game on a canvas that has just enough pixels for the world's art. */
export class Renderer {
  private readonly sheets: Sheets;
  private readonly effects = new Effects();
  private painter: Painter;
  private fit: Fit = fitTo(1, 1, 1);
  private layers: AreaLayers | undefined;
  private time = 0;
  private last = { hero: { x: 0, y: 0 }, onScreen: { x: 0, y: 0 }, movedAt: -99, hiddenAt: 0 };
  private darkness = 0;
  private lift = 0;
  /** Where the boss of this map was last seen. */
  private boss: Point | undefined;
  private readonly lean = { x: 0, y: 0 };

  constructor(canvas: HTMLCanvasElement, sheets: Sheets) {
    this.sheets = sheets;
    this.painter = new Painter(surface(1, 1, canvas), sheets, 1);
  }

  /** Fills a room, given in CSS pixels. */
  resize(width: number, height: number): void {
    const { canvas } = this.painter.context;
    const { sheets, layers } = this;
    const { devicePixelRatio } = windowOf(canvas);
    const fit = fitTo(width * devicePixelRatio, height * devicePixelRatio, sheets.detail);
    if (layers && fit.detail !== this.fit.detail)
      this.layers = { ...layers, ...makeScenery(layers.art) };
    this.fit = fit;
    const [across, down] = [Math.ceil(fit.width * fit.detail), Math.ceil(fit.height * fit.detail)];
    this.painter = new Painter(surface(across, down, canvas), sheets, fit.detail);
    canvas.style.width = `${(across * fit.zoom) / devicePixelRatio}px`;
    canvas.style.height = `${(down * fit.zoom) / devicePixelRatio}px`;
  }

  /** Makes an event felt. */
  show(event: Event, game: Journey): void {
    this.effects.show(event, game);
  }

  /** Draws a frame, some ticks after the last. */
  draw(subject: Subject, ticks: number): void {
    this.time += ticks;
    const { painter, time, last } = this;
    const { game, leaving } = subject;
    const area = game.world.areas.get(subject.view.map);
    painter.lookFrom(0, 0);
    if (leaving > 0 || !area) {
      last.hiddenAt = time;
      return this.drawCurtain(1 - leaving);
    }
    const hasArrived = this.layers?.area !== area || time - ticks <= last.hiddenAt;
    const settle = hasArrived ? 1 : Math.min(1, ticks / 14);
    const { art, under, over, lighting, glides } = this.layersFor(game, area);
    const calm = prefersCalm();
    const view = calm ? subject.view : glides.follow(subject.view, time);
    const mood = moodOf(game, view);
    this.darkness += (mood.darkness - this.darkness) * settle;
    const hero = toPixels(view.hero);
    const frame = this.frameFor({ ...subject, view }, area, settle);
    if (view.hero.x !== last.hero.x || view.hero.y !== last.hero.y) last.movedAt = time;
    last.hero = view.hero;
    last.onScreen = { x: hero.x - frame.x, y: hero.y - frame.y };
    const shot: Shot = {
      game,
      view,
      art,
      frame,
      time,
      sway: calm ? 0 : time,
      traps: trapTilesIn(frame, view, area),
      walking: time - last.movedAt < 3,
      hits: this.effects.hits,
    };

    painter.lookFrom(frame.x, frame.y);
    painter.box(colorBeyond(area), frame.x, frame.y, frame.width + 1, frame.height + 1);
    under.draw(painter, frame, toMilliseconds(time));
    drawMarkings(painter, shot);
    drawTraps(painter, shot);
    drawFigures(painter, shot);
    over.draw(painter, frame, toMilliseconds(time));
    drawHeroBody(painter, shot, 0.35);
    lighting.draw(painter, shot, this.darkness);
    if (!calm) drawAir(painter, frame, time, mood);
    drawReaches(painter, shot);
    drawGauges(painter, shot);
    drawThreads(painter, shot);
    drawThreats(painter, shot);
    drawShields(painter, shot);
    if (!view.talk && !subject.focus && !bossIn(game, view))
      drawGuidance(painter, shot, subject.goal, subject.way);
    drawAction(painter, shot);
    this.effects.draw(painter, shot);
    painter.lookFrom(0, 0);
    this.drawCurtain((time - last.hiddenAt) / OPENING_TICKS);
  }

  private layersFor(game: Journey, area: Area): AreaLayers {
    if (this.layers?.area === area && this.layers.game === game) return this.layers;
    this.effects.clear();
    this.boss = undefined;
    const art = prepareMap(area, this.sheets);
    const [lighting, glides] = [new Lighting(area), new Glides()];
    this.layers = { game, area, art, ...makeScenery(art), lighting, glides };
    return this.layers;
  }

  private frameFor({ game, view, focus, target }: Subject, area: Area, settle: number): Frame {
    const { fit, lean } = this;
    const hero = toPixels(view.hero);
    this.boss = bossIn(game, view) ?? this.boss;
    const foe = toPixels(bossIn(game, view) ?? (view.talk && this.boss) ?? target ?? view.hero);
    const calm = prefersCalm();
    const ease = calm ? 1 : settle;
    // The view leans towards a boss or the first target, so that a narrow screen holds them both.
    const towards = (gap: number, shown: number): number =>
      Math.max(-shown / 4, Math.min(shown / 4, gap / 2));
    lean.x += (towards(foe.x - hero.x, fit.width) - lean.x) * ease;
    lean.y += (towards(foe.y - hero.y, fit.height) - lean.y) * ease;
    const frame = frameAround(
      focus ?? { x: hero.x + Math.round(lean.x), y: hero.y + Math.round(lean.y) },
      area,
      fit,
    );
    const below = (y: number, share: number): number =>
      Math.max(0, y - frame.y - frame.height * share);
    const upright = frame.height > 1.3 * frame.width;
    const clear = focus ? CLEAR_OF_CHOICES : CLEAR_OF_THUMBS;
    const hidden = view.talk
      ? Math.min(below(Math.max(hero.y, foe.y), CLEAR_OF_WORDS), below(hero.y - HEADROOM, 0))
      : below(hero.y, upright ? clear : 1);
    this.lift += (hidden - this.lift) * ease;
    const shake = calm ? 0 : this.effects.shake;
    return { ...frame, x: frame.x + shake, y: frame.y + Math.round(this.lift) + (shake >> 1) };
  }

  // A circle round the hero that is open by a share from 0 to 1.
  private drawCurtain(open: number): void {
    if (open >= 1) return;
    const { painter, fit } = this;
    const { x, y } = this.last.onScreen;
    if (prefersCalm()) {
      painter.context.globalAlpha = 1 - open;
      painter.box(CURTAIN, 0, 0, fit.width, fit.height);
      painter.context.globalAlpha = 1;
      return;
    }
    const radius = open ** 2 * Math.hypot(fit.width, fit.height) * 0.7;
    for (let row = 0; row < fit.height; row += 2) {
      const half = Math.round(Math.sqrt(Math.max(0, radius ** 2 - (row - y) ** 2)));
      painter.box(CURTAIN, 0, row, x - half, 2);
      painter.box(CURTAIN, x + half, row, fit.width, 2);
    }
  }
}

function makeScenery(art: MapArt): Pick<AreaLayers, "under" | "over"> {
  return { under: new Scenery(art, "under"), over: new Scenery(art, "over") };
}

// An opaque background goes on past a map's edge, so that an island's sea has no black border.
function colorBeyond({ tiled: { background } }: Area): string {
  return background?.length === "#rrggbb".length ? background : INK.black;
}
