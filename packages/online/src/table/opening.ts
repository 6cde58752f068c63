import { checkBotName } from "@tartaria/core/engine";
import type { Open, TableOptions } from "../protocol/messages.js";
import { refusal } from "../protocol/refusals.js";
import { newSecretSeed } from "../protocol/secrets.js";
import { FORMAT, type Opened } from "./entries.js";
import type { HostedGames } from "./hosted-game.js";
import { asGuest, asUser, keyOf, keyOfUser, type User } from "./people.js";
import { findGame, Table } from "./table.js";

/** A seat that belongs to a user from the start. */
export interface UserSeat {
  /** The id that `identify` gives them. */
  readonly user: string;
  /** What everyone at the table calls them. */
  readonly name: string;
}

/** A table that the server itself opens. */
export interface NewTable extends Omit<TableOptions, "seats"> {
  /** For each seat its user, a bot's name, or null for anyone. */
  readonly seats: readonly (UserSeat | string | null)[];
}

/**
 * The first entry of a table. A match is started on trial, so that one which could not is refused now.
 *
 * @param caller - The user who asks, and who is then the host if there is to be one.
 */
export function decideOpening(
  games: HostedGames,
  asked: NewTable & Pick<Open, "host">,
  caller: User | null,
): Opened {
  const { game, clock = null } = asked;
  const hosted = findGame(games, game);
  const settings = hosted.settle(asked.settings, asked.seats.length);
  const seats = asked.seats.map((one) =>
    typeof one === "string" ? checkBotName(one, hosted.bots(settings)) : null,
  );
  const opened: Opened = {
    type: "opened",
    format: FORMAT,
    game,
    settings,
    seats,
    clock,
    public: asked.public ?? false,
    host: null,
  };
  const table = new Table(opened, games);
  const users = asked.seats.map((one, seat) => {
    if (one === null || typeof one === "string") return null;
    const user = { id: one.user, name: one.name };
    if (table.seating.seatOf(keyOfUser(user)) !== null) throw refusal("seated-twice");
    const person = asUser(table, seat, user);
    table.seating.sit(seat, person);
    return person;
  });
  hosted.start(settings, table.names(), newSecretSeed());
  if (!asked.host) return users.some(Boolean) ? { ...opened, users } : opened;
  const [seat, { name, token }] = [seats.indexOf(null), asked.host];
  if (seat < 0) throw refusal("no-free-seat");
  const host = caller ? asUser(table, seat, caller) : asGuest(table, seat, keyOf(token), name);
  return { ...opened, host };
}
