import { signal } from "@preact/signals";
import type { Action, LegalPlay, Tile, View } from "@tartaria/domino";
import type { Targets } from "./chain.js";
import { type Table, thread } from "./game.js";
import { sameTile } from "./scene.js";

/** One choice of a person's, while they make up their mind. The engine says what is legal. */
export class Turn {
  readonly view: View;
  /** The tile in hand that waits for a face, or the tiles to discard. */
  readonly raised = signal<readonly Tile[]>([]);
  /** The face that a drag, a button or the hint points to. */
  readonly aimed = signal<number | undefined>(undefined);
  readonly dragging = signal(false);
  readonly advice = signal<readonly Action[] | "thinking" | undefined>(undefined);
  private readonly table: Table;
  private readonly plays: readonly LegalPlay[];
  private done = false;

  constructor(table: Table, seat: number) {
    this.table = table;
    this.view = table.match.view(seat);
    this.plays = table.match.legal().filter((action) => action.type === "play");
    // There is no choice in giving up every tile.
    if (this.view.swap?.required === this.view.tiles.length) this.raised.value = this.view.tiles;
  }

  /** The tiles that can be chosen. */
  get usable(): readonly Tile[] {
    return this.view.swap ? this.view.tiles : this.plays.map(({ tile }) => tile);
  }

  /** The different plays of the raised tile. */
  get options(): LegalPlay[] {
    const [raised] = this.raised.value;
    return this.plays.filter(({ tile }) => raised && sameTile(tile, raised));
  }

  /** The faces to light: those of the raised tile, or else of any. */
  get targets(): Targets | undefined {
    if (this.view.swap) return undefined;
    const plays = this.raised.value.length > 0 ? this.options : this.plays;
    const open = this.view.faces.length > 0 ? [...this.view.faces.keys()] : [-1];
    const faces = open.filter((face) => this.onFace(plays, face).length > 0);
    const aimed = this.aimed.value;
    const stressed = aimed !== undefined ? [aimed] : this.raised.value.length > 0 ? faces : [];
    return { faces, stressed, choose: (face) => this.chooseFace(face) };
  }

  /** Whether as many tiles are raised as may be discarded. */
  get canDiscard(): boolean {
    const { swap } = this.view;
    const count = this.raised.value.length + (swap?.chosen.length ?? 0);
    return swap !== null && count >= swap.required && count <= swap.permitted;
  }

  /** A tile with one play is played. Any other is raised, or put back. */
  press(tile: Tile): void {
    const others = this.raised.value.filter((other) => !sameTile(other, tile));
    const wasRaised = others.length < this.raised.value.length;
    this.aimed.value = undefined;
    if (this.view.swap) {
      // One tile too many takes the place of the first.
      this.raised.value = wasRaised ? others : [...others, tile].slice(-this.view.swap.permitted);
      return;
    }
    this.raised.value = [tile];
    const [only, second] = this.options;
    if (only && !second) this.play(only);
    else if (wasRaised && !this.advice.value) this.lower();
  }

  drag(tile: Tile, face: number | undefined, dropped: boolean): void {
    if (this.raised.value[0] !== tile) this.raised.value = [tile];
    this.aimed.value = face;
    this.dragging.value = !dropped;
    if (!dropped) return;
    if (face === undefined) this.lower();
    else this.chooseFace(face);
  }

  aim({ index }: LegalPlay): void {
    this.aimed.value = index ?? -1;
  }

  lower(): void {
    this.raised.value = [];
    this.aimed.value = undefined;
  }

  play(play: LegalPlay): void {
    this.finish([play]);
  }

  discard(): void {
    const { swap } = this.view;
    if (!swap || !this.canDiscard) return;
    const discards = this.raised.value.map((tile): Action => ({ type: "discard", tile }));
    const full = discards.length + swap.chosen.length === swap.permitted;
    this.finish(full ? discards : [...discards, { type: "keep" }]);
  }

  async hint(): Promise<void> {
    if (this.advice.value === "thinking") return;
    this.advice.value = "thinking";
    try {
      const advice = await thread.call((jobs) =>
        jobs.hint(this.table.match.snapshot(), this.view.seat),
      );
      const [first] = advice;
      this.raised.value = advice.flatMap((action) => ("tile" in action ? [action.tile] : []));
      this.aimed.value = first?.type === "play" ? (first.index ?? -1) : undefined;
      this.advice.value = advice;
    } catch (error) {
      this.advice.value = undefined;
      throw error;
    }
  }

  // If that leaves a choice of tile or head, it stays open.
  private chooseFace(face: number): void {
    const plays = this.raised.value.length > 0 ? this.options : this.plays;
    const [only, second] = this.onFace(plays, face);
    if (only && !second) this.play(only);
    else this.aimed.value = face;
  }

  // The engine lists equal faces once, but takes a play on any of them.
  private onFace(plays: readonly LegalPlay[], index: number): LegalPlay[] {
    const face = this.view.faces[index];
    const fitting = plays.filter((play) => play.face === (face?.value ?? null));
    const moved = fitting.map((play) => ({ ...play, index: face ? index : null }));
    return [...new Map(moved.map((play) => [`${play.tile} ${play.head}`, play])).values()];
  }

  private finish(actions: readonly Action[]): void {
    if (this.done) return;
    this.done = true;
    for (const action of actions) this.table.act(action);
  }
}
