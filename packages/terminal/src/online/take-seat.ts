import { nameSeats, TartariaError } from "@tartaria/core";
import { parseInvitation, type TableClient, type TableInfo } from "@tartaria/online";
import { COMMAND } from "../command-line.js";
import type { Io } from "../io.js";
import { hasCode } from "../stops.js";
import { type ConnectOptions, connect, tableOf, type Visit } from "./connect.js";
import { type KeptSeat, keepSeat, readKeptSeats } from "./kept-seats.js";

/** Who is to sit. */
export interface Sitter extends Pick<ConnectOptions, "onRevoked"> {
  readonly name?: string;
  /** Is called with the table before a seat is taken, and may refuse by throwing. */
  readonly check: (table: TableInfo) => Promise<unknown>;
  /** Is called next if the seat will be a new one, and may refuse likewise. */
  readonly beforeSitting: (table: TableInfo) => Promise<void>;
}

/** Connects to a table in a seat: that of a private link, this user's own again, or the first free one. */
export async function takeSeat(io: Io, link: string, sitter: Sitter): Promise<Visit> {
  const { table: id, token: isPrivate } = parseInvitation(link);
  const kept = await readKeptSeats(id);
  // A private link works once. Run again, the same command finds the token that took its place.
  // And a player is let in even when no further onlooker is.
  const guest = await connect(io, link).catch(async (error: unknown) => {
    const named = kept.filter(({ name }) => name === tidy(sitter.name ?? name));
    const mayBeSeated =
      hasCode(error, "too-many-onlookers") || (isPrivate && hasCode(error, "revoked-token"));
    const own = mayBeSeated && (await comeBack(io, link, isPrivate ? kept : named, sitter));
    if (!own) throw error;
    return own;
  });
  const { client } = guest;
  try {
    const { seats } = tableOf(client);
    const moved = seats[client.state.seat ?? -1]?.name;
    if (moved) await keepSeat(io, id, { token: client.token, name: moved });
    await sitter.check(tableOf(client));
    if (moved) return guest;
    for (const lost of lostSeats(kept, tableOf(client))) {
      // It is still good only if another terminal has just sat down with it.
      (await comeBack(io, link, [lost], sitter))?.client.close();
    }
    const own = await comeBack(io, link, ownSeats(kept, tableOf(client), sitter.name), sitter);
    if (own) client.close();
    else await sit(io, client, id, sitter);
    return own ?? guest;
  } catch (error) {
    client.close();
    throw error;
  }
}

// A seat that has been freed cannot be had back, but its matches can. One token may have tried several names.
function lostSeats(kept: KeptSeat[], { seats }: TableInfo): KeptSeat[] {
  const seated = kept.filter((one) => seats.some(({ name }) => name === one.name));
  return kept.filter(({ token }) => !seated.some((one) => one.token === token));
}

// With no name, a seat that is in use is left to whoever uses it, as long as another is free.
function ownSeats(kept: KeptSeat[], { seats }: TableInfo, name: string | undefined): KeptSeat[] {
  const seatOf = (one: KeptSeat): TableInfo["seats"][number] | undefined =>
    seats.find((seat) => seat.name === one.name);
  const seated = kept.filter(seatOf);
  if (name !== undefined) return seated.filter((one) => one.name === tidy(name));
  const idle = seated.filter((one) => !seatOf(one)?.connected);
  return seats.some((seat) => seat.name === null) ? idle : [...idle, ...seated];
}

async function comeBack(
  io: Io,
  link: string,
  seats: KeptSeat[],
  { onRevoked }: Sitter,
): Promise<Visit | undefined> {
  for (const { token } of seats) {
    try {
      return await connect(io, link, { token, fromMatch: 1, onRevoked });
    } catch (error) {
      if (!hasCode(error, "wrong-token", "revoked-token")) throw error;
    }
  }
  return undefined;
}

async function sit(
  io: Io,
  client: TableClient,
  id: string,
  { name: given, beforeSitting }: Sitter,
): Promise<void> {
  if (tableOf(client).seats.some(({ name }) => name === null)) await beforeSitting(tableOf(client));
  for (;;) {
    const names = tableOf(client).seats.map((seat) => seat.name ?? undefined);
    const free = names.indexOf(undefined);
    if (free < 0) throw noFreeSeat(client.invitation);
    const name = given === undefined ? (nameSeats(names)[free] ?? "") : tidy(given);
    // Kept first, since the seat may be granted even if its answer never arrives.
    await keepSeat(io, id, { token: client.token, name });
    try {
      return await io.signals.interruptibly(client.ask({ type: "sit", name }));
    } catch (error) {
      // Another who gave no name was quicker.
      if (given !== undefined || !hasCode(error, "name-taken")) throw error;
    }
  }
}

// As the server writes a name.
function tidy(name: string): string {
  return name.trim().replace(/\s+/g, " ").normalize("NFC");
}

function noFreeSeat(invitation: string): TartariaError {
  return new TartariaError("no-free-seat", {
    en: `Every seat is taken. To watch: ${COMMAND} online watch "${invitation}"`,
    es: `Todos los asientos están ocupados. Para mirar: ${COMMAND} online watch "${invitation}"`,
  });
}
