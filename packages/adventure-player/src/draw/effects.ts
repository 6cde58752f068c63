import type { Event, Journey, Point } from "@tartaria/adventure";
import { isPresent } from "@tartaria/adventure/front-end";
import { INK, type Painter, tileMiddle, toPixels } from "./painter.js";
import type { Shot } from "./shot.js";

/** Something that shows for some ticks, and knows how to draw itself at each. */
interface Effect {
  readonly born: number;
  readonly ticks: number;
  readonly draw: (painter: Painter, age: number) => void;
}

const MOST_EFFECTS = 60;
const HIT_REACH = 12;
const RAISED_TICKS = 44;
const ICONS = { coins: "icon-coin", lives: "icon-heart" } as const;

/** Sparks, smoke, numbers and shakes: what makes an event felt. None of it touches the game. */
export class Effects {
  /** When each enemy or prop was last hit, by its id. */
  readonly hits = new Map<string, number>();
  private effects: Effect[] = [];
  private time = 0;
  /** The frame that was last drawn, which shows how things stood before an event. */
  private before: Shot | undefined;
  private quake = { until: 0, strength: 0 };

  /** How far the screen is shaken aside, in px. */
  get shake(): number {
    const left = this.quake.until - this.time;
    return left > 0
      ? Math.min(this.quake.strength, Math.ceil(left / 3)) * (left % 4 < 2 ? 1 : -1)
      : 0;
  }

  /** Forgets all that was shown on a map. */
  clear(): void {
    this.effects = [];
    this.hits.clear();
    this.before = undefined;
  }

  draw(painter: Painter, shot: Shot): void {
    const { time } = shot;
    this.time = time;
    this.before = shot;
    this.effects = this.effects.filter(({ born, ticks }) => time - born < ticks);
    for (const { born, draw } of this.effects) if (time >= born) draw(painter, time - born);
  }

  /** Shows an event that has just happened. */
  show(event: Event, game: Journey): void {
    const hero = toPixels(game.state.hero);
    const thing = "id" in event ? game.world.things.get(event.id) : undefined;
    const at = "x" in event ? toPixels(event) : thing ? tileMiddle(thing) : hero;
    switch (event.type) {
      case "enemy-hit":
        for (const enemy of game.state.enemies) {
          const { x, y } = toPixels(enemy);
          if (Math.hypot(x - at.x, y - at.y) < HIT_REACH) this.hits.set(enemy.id, this.time);
        }
        this.play("spark", at, 4, 3);
        this.count(event.amount, at);
        return this.rattle(1, 5);
      case "enemy-died": {
        const { boss } = game.world.content.enemies[event.enemy] ?? {};
        if (boss) this.linger(`enemy-${event.enemy}-recover`, at);
        else
          this.add(5, (painter) =>
            painter.sprite(`enemy-${event.enemy}-walk`, 0, at.x, at.y - 2, { flash: true }),
          );
        this.play("puff", at, 6, 4);
        this.burst(at, boss ? 60 : 10, [INK.white, boss ? INK.sky : INK.yellow]);
        return this.rattle(2, boss ? 50 : 8);
      }
      case "shield-broken":
        this.burst(at, 28, [INK.white, INK.yellow, INK.sand]);
        return this.rattle(2, 12);
      case "switched-on":
        this.hits.set(event.id, this.time);
        return this.burst(at, 10, [INK.yellow, INK.white]);
      case "group-done":
        // What the group kept shut goes up in smoke.
        for (const gate of this.before?.view.things ?? [])
          if (!isPresent(game.state, gate)) this.play("puff", tileMiddle(gate), 6, 7);
        return this.rattle(1, 12);
      case "shielded":
      case "deflected":
      case "warded":
        this.play("spark", at, 4, 2);
        return this.burst(at, 6, [INK.sky, INK.white]);
      case "phase":
        this.burst(at, 40, [INK.sky, INK.white]);
        return this.rattle(3, 24);
      case "hero-hurt":
        this.burst(at, 10, [INK.red, INK.pink]);
        return this.rattle(3, 12);
      case "shield-raised":
      case "switched-off":
      case "ambush":
      case "chest-empty":
        return this.play("puff", at, 6, 4);
      case "bush-cut":
        return this.burst(at, 16, [INK.green, INK.moss, INK.yellow]);
      case "arrow-stuck":
        return this.burst(at, 4, [INK.sand]);
      case "prop-shot":
        this.hits.set(event.id, this.time);
        return this.play("spark", at, 4, 3);
      case "chest-opened":
      case "level-reached":
      case "secret-found":
        return this.burst(at, 24, [INK.yellow, INK.white]);
      case "drawn":
        return this.burst(at, 5, [INK.yellow]);
      case "caught":
      case "bite":
        return this.burst(toPixels(game.state.fishing?.float ?? game.state.hero), 10, [
          INK.sky,
          INK.white,
        ]);
      case "coins":
      case "lives":
      case "item":
        if (event.amount > 0)
          this.raise("id" in event ? `item-${event.id}` : ICONS[event.type], game);
        return;
      default:
        return;
    }
  }

  private add(ticks: number, draw: Effect["draw"], delay = 0): void {
    const born = this.time + delay;
    this.effects = [...this.effects.slice(-MOST_EFFECTS), { born, ticks, draw }];
  }

  // A boss that has fallen stays, fainter, to say her last words.
  private linger(sprite: string, { x, y }: Point): void {
    this.add(Number.POSITIVE_INFINITY, (painter, age) =>
      painter.sprite(sprite, age / 16, x, y - 4, {
        flash: age < 60 && age % 16 < 8,
        alpha: Math.max(0.55, 1 - age / 200),
      }),
    );
  }

  private rattle(strength: number, ticks: number): void {
    if (this.time + ticks > this.quake.until) this.quake = { strength, until: this.time + ticks };
  }

  private play(sprite: string, { x, y }: Point, frames: number, ticksEach: number): void {
    this.add(frames * ticksEach, (painter, age) =>
      painter.sprite(sprite, age / ticksEach, x, y - 2),
    );
  }

  private burst({ x, y }: Point, count: number, colors: readonly string[]): void {
    const specks = Array.from({ length: count }, (_, index) => ({
      angle: Math.random() * 2 * Math.PI,
      reach: (8 + count * 0.7) * (0.4 + Math.random()),
      color: colors[index % colors.length] ?? INK.white,
    }));
    const ticks = 16 + count / 2;
    this.add(ticks, (painter, age) => {
      const gone = 1 - (1 - age / ticks) ** 3;
      const [fall, size] = [(age / ticks) ** 2 * 6, age < ticks * 0.6 ? 2 : 1];
      for (const { angle, reach, color } of specks) {
        const [across, down] = [Math.cos(angle) * reach * gone, Math.sin(angle) * reach * gone];
        painter.box(color, x + across, y + down + fall, size);
      }
    });
  }

  private count(amount: number, { x, y }: Point): void {
    const digits = [...String(amount)].map(Number);
    this.add(36, (painter, age) => {
      const rise = 12 + 10 * (1 - (1 - Math.min(1, age / 14)) ** 2);
      for (const [index, digit] of digits.entries())
        painter.sprite("digits", digit, x + 4 * index - 2 * digits.length + 2, y - rise);
    });
  }

  // What the hero gains rises over his head, one thing after another.
  private raise(icon: string, game: Journey): void {
    const waiting = this.effects.filter(
      ({ born, ticks }) => ticks === RAISED_TICKS && born >= this.time,
    ).length;
    const draw: Effect["draw"] = (painter, age) => {
      const { x, y } = toPixels(game.state.hero);
      const alpha = Math.min(1, (RAISED_TICKS - age) / 10);
      painter.sprite(icon, 0, x, y - 14 - Math.min(10, age / 1.5), { alpha });
    };
    this.add(RAISED_TICKS, draw, 24 * waiting);
  }
}
