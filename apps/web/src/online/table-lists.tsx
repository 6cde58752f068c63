import { listOf } from "@tartaria/core";
import { Button } from "@tartaria/element-kit";
import type { Listing } from "@tartaria/online";
import { keptTables } from "@tartaria/session/online";
import type { JSX } from "preact";
import { titleOf } from "../games.js";
import { host } from "../shell/host.js";
import { language, say } from "../shell/language.js";
import { useOnlineGame } from "./load-game.js";

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const MOST_OWN_SHOWN = 5;
const WHEN = { weekday: "short", hour: "numeric", minute: "2-digit" } as const;

/** How a table stood when this browser was last there. */
const STAGES = {
  waiting: { en: "not started", es: "sin empezar" },
  playing: { en: "left in mid-match", es: "partida a medias" },
  over: { en: "match over", es: "partida terminada" },
};

interface RowProps {
  readonly table: string;
  readonly game: string;
  readonly names: readonly string[];
  readonly about?: string;
  readonly status?: string;
  readonly action: string;
}

/** The tables where this browser has a seat, if there are any. */
export function OwnTables(): JSX.Element | null {
  const rows = [...keptTables(host)].flatMap(([table, { seated, time }]) => {
    if (!Array.isArray(seated?.names) || Date.now() - time >= WEEK_MS) return [];
    const { rules, stage } = seated;
    const when = new Date(time).toLocaleString(language.value, WHEN);
    return (
      <Row
        key={table}
        {...seated}
        table={table}
        about={rules && say(rules)}
        status={stage && STAGES[stage] ? `${when} · ${say(STAGES[stage])}` : when}
        action={say({ en: "Go back", es: "Volver" })}
      />
    );
  });
  if (rows.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{say({ en: "Your tables", es: "Tus mesas" })}</h2>
      <ul class="table-list">{rows.slice(0, MOST_OWN_SHOWN)}</ul>
      {rows.length > MOST_OWN_SHOWN && (
        <details>
          <summary>{say({ en: "Older tables", es: "Mesas anteriores" })}</summary>
          <ul class="table-list">{rows.slice(MOST_OWN_SHOWN)}</ul>
        </details>
      )}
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
          {listings.map((listing) => (
            <PublicRow key={listing.table} {...listing} />
          ))}
        </ul>
      )}
    </section>
  );
}

function PublicRow({ table, game, settings, names }: Listing): JSX.Element {
  const rules = useOnlineGame(game)?.describe?.(settings);
  const seated = names.filter((name) => name !== null);
  const about = `${rules ? say(rules) : ""} · ${seated.length}/${names.length}`;
  const action =
    seated.length < names.length ? { en: "Join", es: "Entrar" } : { en: "Watch", es: "Mirar" };
  return <Row table={table} game={game} names={seated} about={about} action={say(action)} />;
}

function Row({ table, game, names, about, status, action }: RowProps): JSX.Element {
  return (
    <li>
      <p>
        <b>{say(titleOf(game))}</b> {about}
        <small class="muted">{listOf(names.map(String), language.value)}</small>
        {status && <small class="muted">{status}</small>}
      </p>
      <Button href={`#/online/${table}`}>{action}</Button>
    </li>
  );
}
