import type { Absence } from "../protocol/messages.js";
import type { Person } from "./entries.js";

/** A person or a bot at a table. They keep this object, and so their wins, when seats are swapped. */
export interface Occupant extends Partial<Omit<Person, "key">> {
  readonly bot?: string;
  /** A person's key, which a private link replaces. */
  key?: string;
  away: boolean;
  absence: Absence | null;
  ready: boolean;
  wins: number;
}

/** Why a token no longer has its seat. */
export type Revocation = "left" | "freed" | "moved";

/** Who sits where. */
export class Seating {
  readonly seats: (Occupant | null)[];
  /** The tokens that once had a seat, by their hashes. */
  readonly revoked = new Map<string, Revocation>();
  private host: Occupant | undefined;

  /** @param bots - For each seat a bot's name, or null. */
  constructor(bots: readonly (string | null)[]) {
    this.seats = bots.map((bot) => (bot === null ? null : newOccupant({ bot })));
  }

  /** The host's seat, or null until a person sits. */
  get hostSeat(): number | null {
    return this.host ? this.seats.indexOf(this.host) : null;
  }

  /** The seat of a token's hash, or null. */
  seatOf(key: string | undefined): number | null {
    const seat = key === undefined ? -1 : this.seats.findIndex((one) => one?.key === key);
    return seat < 0 ? null : seat;
  }

  /** Seats a person. The first becomes the host. */
  sit(seat: number, { name, key, user, alias }: Person): void {
    const person = newOccupant({ name, key, user, alias });
    this.seats[seat] = person;
    this.host ??= person;
  }

  seatBot(seat: number, bot: string): void {
    this.seats[seat] = newOccupant({ bot });
  }

  /** Empties a seat. If it was the host's, another person becomes the host. */
  free(seat: number, reason: Revocation): void {
    const gone = this.seats[seat];
    // A user has only one id, and so keeps the right to watch and to sit again.
    if (gone?.key && gone.user === undefined) this.revoked.set(gone.key, reason);
    this.seats[seat] = null;
    if (gone === this.host) this.host = this.seats.find((one) => one?.key) ?? undefined;
  }

  swap(seat: number, other: number): void {
    const { seats } = this;
    [seats[seat], seats[other]] = [seats[other] ?? null, seats[seat] ?? null];
  }

  /** Passes a seat to another token. */
  replaceKey(seat: number, key: string): void {
    const person = this.seats[seat];
    if (!person?.key) return;
    this.revoked.set(person.key, "moved");
    person.key = key;
  }

  /** Changes whether a seat's person is away, or ready. */
  mark(seat: number, marks: Partial<Pick<Occupant, "away" | "absence" | "ready">>): void {
    Object.assign(this.seats[seat] ?? {}, marks);
  }
}

function newOccupant(who: Pick<Occupant, keyof Person | "bot">): Occupant {
  return { ...who, away: false, absence: null, ready: who.bot === undefined, wins: 0 };
}
