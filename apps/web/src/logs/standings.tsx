import { type Localized, listOf } from "@tartaria/core";
import { countStandings, type Standing, type Standings } from "@tartaria/domino";
import { useAwaited } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { figure, language, say } from "../shell/language.js";
import { readGames } from "./library.js";

type RowsProps = { readonly title: Localized; readonly rows?: readonly Standing[] };

const COLUMNS = [
  ["matches", { en: "Matches", es: "Partidas" }],
  ["wins", { en: "Wins", es: "Ganadas" }],
  ["points", { en: "Points", es: "Puntos" }],
] as const;

/** Wins and points at dominoes. It reads the whole log, so only once opened, and again when `subject` changes. */
export function StandingsPanel({ subject }: { readonly subject: unknown }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const count = async (): Promise<Standings | undefined> =>
    isOpen ? countStandings(readGames("domino", "oldest")) : undefined;
  const standings = useAwaited(count, [isOpen, subject]);
  return (
    <details class="panel standings" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{say({ en: "Standings at dominoes", es: "Clasificación de dominó" })}</summary>
      {standings?.players.length === 0 && (
        <p class="muted">
          {say({
            en: "No match has been finished yet.",
            es: "Aún no se ha terminado ninguna partida.",
          })}
        </p>
      )}
      <Rows title={{ en: "Player", es: "Jugador" }} rows={standings?.players} />
      <Rows title={{ en: "Pair", es: "Pareja" }} rows={standings?.pairs} />
    </details>
  );
}

function Rows({ title, rows = [] }: RowsProps): JSX.Element | null {
  if (rows.length === 0) return null;
  return (
    <table>
      <thead>
        <tr>
          {[title, ...COLUMNS.map(([, heading]) => heading)].map((heading) => (
            <th key={heading.en} scope="col">
              {say(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={JSON.stringify(row.players)}>
            <th scope="row">{listOf(row.players, language.value)}</th>
            {COLUMNS.map(([field]) => (
              <td key={field}>{figure(row[field])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
