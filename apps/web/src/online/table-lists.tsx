import { listOf } from "@tartaria/core";
import type { Listing } from "@tartaria/online";
import type { JSX } from "preact";
import { language, say } from "../shell/language.js";
import { GAME_NAMES, useOnlineGame } from "./games.js";
import { keptTables } from "./kept-tables.js";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const MOST_OWN_SHOWN = 5;

interface RowProps {
  readonly table: string;
  readonly game: string;
  readonly names: readonly string[];
  readonly about?: string;
  readonly action: string;
}

/** The tables where this browser has a seat, if there are any. */
export function OwnTables(): JSX.Element | null {
  const own = [...keptTables()].flatMap(([table, { seated, time }]) =>
    Array.isArray(seated?.names) && Date.now() - time < WEEK_MS ? { table, ...seated } : [],
  );
  if (own.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{say({ en: "Your tables", es: "Tus mesas" })}</h2>
      <ul class="table-list">
        {own.slice(0, MOST_OWN_SHOWN).map((row) => (
          <Row key={row.table} {...row} action={say({ en: "Go back", es: "Volver" })} />
        ))}
      </ul>
    </section>
  );
}

/** The server's public tables. */
export function PublicTables({ listings }: { readonly listings: readonly Listing[] }): JSX.Element {
  return (
    <section class="panel stack">
      <h2>{say({ en: "Public tables", es: "Mesas públicas" })}</h2>
      {listings.length === 0 ? (
        <p class="muted">{say({ en: "There are none just now.", es: "Ahora no hay ninguna." })}</p>
      ) : (
        <ul class="table-list">
          {listings
            .filter(({ game }) => GAME_NAMES.has(game))
            .map((listing) => (
              <PublicRow key={listing.table} {...listing} />
            ))}
        </ul>
      )}
    </section>
  );
}

function PublicRow({ table, game, settings, names }: Listing): JSX.Element {
  const rules = useOnlineGame(game)?.describe(settings);
  const seated = names.filter((name) => name !== null);
  const about = `${rules ? say(rules) : ""} · ${seated.length}/${names.length}`;
  const action =
    seated.length < names.length ? { en: "Join", es: "Entrar" } : { en: "Watch", es: "Mirar" };
  return <Row table={table} game={game} names={seated} about={about} action={say(action)} />;
}

function Row({ table, game, names, about, action }: RowProps): JSX.Element {
  const name = GAME_NAMES.get(game);
  return (
    <li>
      <p>
        <b>{name && say(name)}</b> {about}
        <br />
        <small class="muted">{listOf(names.map(String), language.value)}</small>
      </p>
      <a class="button" href={`#/online/${table}`}>
        {action}
      </a>
    </li>
  );
}
