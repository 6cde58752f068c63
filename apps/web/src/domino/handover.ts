import { computed, signal } from "@preact/signals";
import type { Turn } from "@tartaria/core";
import type { Match } from "@tartaria/domino";
import type { Connection } from "../playback/connection.js";

/** Keeps people who share a screen from seeing each other's tiles. A lone player always sees theirs. */
export class Handover {
  /** The seat whose side of the table is nearest. */
  readonly near = computed(
    () =>
      this.connection.turn.value?.seat ??
      this.turnedUp.value?.seat ??
      this.connection.seats[0] ??
      0,
  );
  /** Whether that seat's tiles are face up. */
  readonly sees = computed(() => this.connection.seats.length === 1 || this.holdsScreen());
  private readonly connection: Connection<Match>;
  /** The turn at which someone last turned their tiles up. */
  private readonly turnedUp = signal<Turn<Match> | undefined>(undefined);

  constructor(connection: Connection<Match>) {
    this.connection = connection;
  }

  /** The person who is asked has the screen now. */
  showTiles(): void {
    this.turnedUp.value = this.connection.turn.peek();
  }

  // Someone who is asked again before anyone else has laid a tile has had no cause to pass it on.
  private holdsScreen(): boolean {
    const [now, then] = [this.connection.asked.value, this.turnedUp.value];
    if (!now || now.seat !== then?.seat || now.view.hand !== then.view.hand) return false;
    return now.view.table.slice(then.view.table.length).every(({ seat }) => seat === now.seat);
  }
}
