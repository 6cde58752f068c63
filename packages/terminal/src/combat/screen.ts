import type { Action, Match, Passage, SeatEvent } from "@tartaria/combat";
import type { combat } from "@tartaria/combat/game";
import type { Replay, Turn } from "@tartaria/core";
import { choose } from "../choose.js";
import type { Io } from "../io.js";
import { Screen, type ScreenOptions, type Sitting } from "../screen.js";
import type { DrawnMatch } from "./drawn-match.js";
import type { People } from "./person.js";

const USUAL_PACE = 550;

/** The card game at a terminal. Its drawing and its questions are loaded when first needed, so that a plain match starts sooner. */
export class CombatScreen extends Screen<Match, typeof combat> {
  override readonly namesSeed = true;
  private drawn: DrawnMatch | undefined;
  private people: People | undefined;
  /** The events that the drawing has yet to take in. */
  private undrawn: SeatEvent[] = [];
  private rounds = 0;

  constructor(io: Io, game: typeof combat, sitting: Sitting, options: ScreenOptions) {
    super(io, game, sitting, { ...options, pace: options.pace ?? USUAL_PACE });
  }

  override async debrief(replay: Replay, seats = this.sitting.people): Promise<void> {
    if (this.json || seats.length === 0) return;
    await (await import("./slips.js")).tellSlips(this.io, replay, seats, this.game.extensions);
  }

  protected override follow(event: SeatEvent): void {
    if (event.type === "round-started") this.rounds = event.round;
    if (this.io.terminal && !this.json) this.undrawn.push(event);
  }

  protected override async draw(event: SeatEvent, passage: Passage): Promise<void> {
    this.drawn ??= new (await import("./drawn-match.js")).DrawnMatch(
      this.io,
      this.shown,
      this.pacer,
    );
    for (const past of this.undrawn.splice(0)) this.drawn.follow(past);
    await this.drawn.draw(event, passage);
  }

  protected override opensScene({ type }: SeatEvent): boolean {
    return type === "round-started" || type === "match-ended";
  }

  protected override async ask(turn: Turn<Match>): Promise<Action> {
    this.people ??= new (await import("./person.js")).People(this.io, this.game.extensions);
    return this.people.ask(turn);
  }

  // Each kind of turn is taught when it first comes.
  protected override async welcome(): Promise<string[]> {
    return [];
  }

  protected override standing(): string[] {
    const round = Math.max(1, this.rounds);
    const title = {
      en: `The match goes on from round ${round}`,
      es: `La partida sigue desde la ronda ${round}`,
    };
    return [this.io.colors.bold(this.io.say(title))];
  }

  protected override async awaitPrivacy(name: string | undefined): Promise<void> {
    const title = { en: `Only ${name} may look now.`, es: `Ahora solo puede mirar ${name}.` };
    const label = { en: "Show my turn", es: "Ver mi turno" };
    await choose(this.io, title, [{ label, value: true, secret: true }]);
  }
}
