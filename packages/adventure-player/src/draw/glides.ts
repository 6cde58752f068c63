import { type EnemyView, type Point, TILE, type View } from "@tartaria/adventure";

/** A little less than the time for which an enemy that has been put back is harmless. */
const GLIDE_TICKS = 26;

/** The rules put an enemy that `returns` back in one tick. This has it fly there, faded, instead. */
export class Glides {
  /** Where each enemy that is dazed was last seen. */
  private dazed = new Map<string, Point>();
  private readonly flights = new Map<string, { readonly from: Point; readonly since: number }>();

  /** A view in which each such enemy is on its way. */
  follow(view: View, time: number): View {
    for (const { id, x, y } of view.enemies) {
      const from = this.dazed.get(id);
      if (from && Math.hypot(x - from.x, y - from.y) > TILE)
        this.flights.set(id, { from, since: time });
    }
    this.dazed = new Map(view.enemies.filter(({ dazed }) => dazed).map((one) => [one.id, one]));
    for (const [id, { since }] of this.flights)
      if (time - since >= GLIDE_TICKS) this.flights.delete(id);
    if (this.flights.size === 0) return view;
    return { ...view, enemies: view.enemies.map((enemy) => this.inFlight(enemy, time)) };
  }

  private inFlight(enemy: EnemyView, time: number): EnemyView {
    const flight = this.flights.get(enemy.id);
    if (!flight) return enemy;
    const left = (1 + Math.cos((Math.PI * (time - flight.since)) / GLIDE_TICKS)) / 2;
    const along = (axis: "x" | "y"): number =>
      enemy[axis] + (flight.from[axis] - enemy[axis]) * left;
    return { ...enemy, x: along("x"), y: along("y"), faded: true, shield: null };
  }
}
