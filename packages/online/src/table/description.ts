import type { SeatInfo } from "../protocol/messages.js";
import type { Table } from "./table.js";

/** A table's seats, as far as its log can tell. */
export function describeSeats(table: Table): Omit<SeatInfo, "connected">[] {
  const names = table.names();
  return table.seating.seats.map((one, seat) => ({
    name: one ? (one.name ?? names[seat] ?? null) : null,
    bot: one?.bot ?? null,
    away: one?.away ?? false,
    absence: one?.absence ?? null,
    conceded: table.match?.hasConceded(seat) ?? false,
    ready: one?.ready ?? false,
    wins: one?.wins ?? 0,
  }));
}
