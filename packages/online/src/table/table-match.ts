import type { Replay, TurnGame } from "@tartaria/core";
import { hasResigned } from "../protocol/resignation.js";
import { EventList } from "./event-list.js";
import type { HostedGame } from "./hosted-game.js";
import type { Occupant } from "./seating.js";

type Side = readonly number[];

/** How a match ended. */
export interface Ending {
  readonly replay: Replay;
  readonly winners: readonly number[];
}

/** One of a table's matches. It ends when its game does, or when all sides but one have resigned. */
export class TableMatch {
  readonly game: TurnGame;
  /** Who had each seat when it started. */
  readonly roster: readonly (Occupant | null)[];
  readonly events = new EventList();
  /** The seat for which a bot made a move in a person's place, by the number of its first event. */
  readonly standIns = new Map<number, number>();
  readonly startedAt: number;
  /** The seats that have taken a resignation back. Each may once, or the table could be held up for ever. */
  readonly reprieved = new Set<number>();
  ending: Ending | undefined;
  private readonly hosted: HostedGame;
  private readonly sides: readonly Side[];

  constructor(
    hosted: HostedGame,
    { setup, time }: { setup: unknown; time: number },
    roster: readonly (Occupant | null)[],
  ) {
    this.startedAt = time;
    this.hosted = hosted;
    this.game = hosted.restart(setup);
    this.roster = roster;
    this.sides = hosted.sides?.(this.game) ?? roster.map((_, seat) => [seat]);
  }

  /** Whether it goes on among bots, because all its people have resigned. */
  get isDeserted(): boolean {
    return !this.ending && this.haveResigned(this.sides.flat());
  }

  /** Whether a seat has resigned for good: with all the people of its side, or for the second time. */
  hasConceded(seat: number): boolean {
    const side = this.sides.find((side) => side.includes(seat)) ?? [];
    return !this.ending && this.haveResigned(this.reprieved.has(seat) ? [seat] : side);
  }

  /** Whether one more resignation would end it, or leave it to the bots. */
  hangsOn(seat: number): boolean {
    return this.isConceded(seat) || this.haveResigned(this.sides.flat(), seat);
  }

  /** Whether an action would end it. */
  endsWith(action: unknown): boolean {
    const trial = this.game.clone();
    try {
      trial.apply(action);
    } catch {
      // The game itself will fail in the same way, and that is dealt with then.
    }
    return trial.over;
  }

  /** Ends it, if nothing is left to decide. */
  settle(): void {
    const { game, roster } = this;
    if (!game.over && !this.isConceded()) return;
    const contenders = this.contenders().flat();
    const best = game.over ? this.hosted.winners(game) : contenders;
    const standing = best.filter((seat) => contenders.includes(seat));
    // If a bot has won for a side that resigned, the other sides share the win.
    const winners = standing.length === 0 && best.length > 0 ? contenders : standing;
    const seats = [...roster.keys()].filter((seat) => hasResigned(roster[seat]));
    const replay = {
      ...game.snapshot(),
      ...(seats.length > 0 && { resigned: { seats, winners } }),
    };
    this.ending = { replay, winners };
    for (const [seat, one] of roster.entries()) {
      if (one && winners.includes(seat)) one.wins++;
      if (one?.absence?.cause === "resigned") [one.away, one.absence] = [false, null];
    }
  }

  // In each of these, `next` is a seat that is counted as if it had resigned too.

  private isConceded(next?: number): boolean {
    const left = this.contenders(next).length;
    return left < this.sides.length && left <= 1;
  }

  private contenders(next?: number): Side[] {
    return this.sides.filter((side) => !this.haveResigned(side, next));
  }

  private haveResigned(seats: Side, next?: number): boolean {
    const people = seats.filter((seat) => this.roster[seat]?.key !== undefined);
    return (
      people.length > 0 && people.every((seat) => seat === next || hasResigned(this.roster[seat]))
    );
  }
}
