import { computed, signal } from "@preact/signals";
import type { Action, Match, Seat } from "@tartaria/combat";
import type { Turn } from "@tartaria/core";
import type { Connection } from "../../playback/connection.js";

/** The people at a screen, as the board needs them. Two who share it never see each other's rolls. */
export class Seating {
  /** The turn that waits for a person here, once the screen has caught up with it. */
  readonly turn = computed(() => this.connection.turn.value);
  /** Whether that turn's rolls stay covered until its player says that the screen is theirs. */
  readonly covered = computed(() => {
    const turn = this.turn.value;
    if (!turn?.view.hands?.[turn.seat]?.count || this.connection.seats.length < 2) return false;
    return this.holder.value !== holderOf(turn);
  });
  /** The seat whose rolls are face up, if any. */
  readonly viewer = computed(() => {
    const { seats } = this.connection;
    if (seats.length === 1) return seats[0] as Seat;
    return this.covered.value ? undefined : (this.turn.value?.seat as Seat | undefined);
  });
  private readonly connection: Connection<Match>;
  private readonly holder = signal("");

  constructor(connection: Connection<Match>) {
    this.connection = connection;
  }

  /** The person who is asked has the screen now. */
  uncover(): void {
    const turn = this.turn.peek();
    if (turn) this.holder.value = holderOf(turn);
  }

  /** Answers a turn. */
  act(turn: Turn<Match>, action: Action): void {
    this.connection.act(turn, action);
  }
}

// Both people watch a round begin and end, so after either the screen must be claimed again.
function holderOf({ seat, view }: Turn<Match>): string {
  return `${seat} ${view.rounds} ${view.fight ? "fight" : "field"}`;
}
