import bin from "icon:trash-can";
import { printable } from "@tartaria/core";
import { Button, EVICTION_WARNING, FileButton, Select, SIGNS } from "@tartaria/element-kit";
import { EXPORT_FORMATS, type ExportFormat, type LogRecord } from "@tartaria/log-store";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Confirm } from "../shell/confirm.js";
import { FileDrop } from "../shell/files.js";
import { say } from "../shell/language.js";
import { Page } from "../shell/page.js";
import { askToPersist, mayBeEvicted } from "../shell/persistence.js";
import { Entry } from "./entry.js";
import {
  deleteGames,
  exportGames,
  importGames,
  LOGGED,
  readGames,
  type Selection,
} from "./library.js";
import { StandingsPanel } from "./standings.js";
import "./logs.css";

const PAGE = 25;
const SHOWN = [{ path: "", name: { en: "All games", es: "Todos los juegos" } }, ...LOGGED].map(
  ({ path, name }) => [path, name] as const,
);
const EXPORT_AS = { en: "Export as", es: "Exportar como" };
const FORMATS = EXPORT_FORMATS.map(
  (one) => [one, one === "text" ? { en: "Text", es: "Texto" } : one.toUpperCase()] as const,
);

/** `#/logs`: every game played here, newest first. */
export default function LogsPage(): JSX.Element {
  const [game, setGame] = useState("");
  const [count, setCount] = useState(PAGE);
  const [format, setFormat] = useState<ExportFormat>("json");
  const [doomed, setDoomed] = useState<Selection>();
  const [records, refresh] = useRecords(game, count + 1);
  const take = (file: File): void => void importGames(file).finally(refresh);
  const answer = (agreed: boolean): void => {
    setDoomed(undefined);
    if (agreed) document.querySelector("main")?.focus({ preventScroll: true });
    if (agreed && doomed !== undefined) void deleteGames(doomed).finally(refresh);
  };
  const empty = records?.length === 0;
  const hasGames = Boolean(records?.length);
  useEffect(() => void (hasGames && askToPersist()), [hasGames]);
  return (
    <Page>
      <div class="panel row log-tools">
        <Select
          label={{ en: "Show", es: "Mostrar" }}
          options={SHOWN}
          chosen={game}
          onChoose={setGame}
        />
        <Select label={EXPORT_AS} options={FORMATS} chosen={format} onChoose={setFormat} />
        <Button icon={SIGNS.down} disabled={empty} onClick={() => exportGames(format, game)}>
          {say(
            game
              ? { en: "Export these", es: "Exportar estas" }
              : { en: "Export all", es: "Exportar todo" },
          )}
        </Button>
        <FileButton onFile={take} icon={SIGNS.up} en="Import JSON" es="Importar JSON" />
        <Button icon={bin} disabled={empty} onClick={() => setDoomed(game)}>
          {say(
            game
              ? { en: "Delete these", es: "Borrar estas" }
              : { en: "Delete all", es: "Borrar todo" },
          )}
        </Button>
      </div>
      {!records && <p class="loading">{say({ en: "Loading…", es: "Cargando…" })}</p>}
      {empty && <p class="no-games muted">{sayNone(game)}</p>}
      {records?.some((record) => record.game === "domino") && <StandingsPanel subject={records} />}
      <ol class="entries stack">
        {records?.slice(0, count).map((record) => (
          <Entry
            key={record.id}
            record={record}
            onExport={() => exportGames(format, record)}
            onDelete={() => setDoomed(record)}
          />
        ))}
      </ol>
      {records && records.length > count && (
        <Button onClick={() => setCount(count + 2 * PAGE)}>
          {say({ en: "Show older games", es: "Ver partidas anteriores" })}
        </Button>
      )}
      {hasGames && mayBeEvicted.value && <p class="muted">{say(EVICTION_WARNING)}</p>}
      {doomed !== undefined && (
        <Confirm
          question={askToDelete(doomed)}
          action={say({ en: "Delete", es: "Borrar" })}
          onAnswer={answer}
        />
      )}
      <FileDrop kind="log" onFile={take} />
    </Page>
  );
}

function nameGame(game: string): string {
  return say(LOGGED.find(({ path }) => path === game)?.name ?? { en: game, es: game });
}

function sayNone(game: string): string {
  if (game === "") {
    return say({
      en: "No games yet. Each one is kept here when it ends, or when you start another.",
      es: "Aún no hay partidas. Cada una se guarda aquí al terminar, o cuando empiezas otra.",
    });
  }
  return say({
    en: `Nothing under “${nameGame(game)}”. Show “All games” to see any others.`,
    es: `No hay nada en «${nameGame(game)}». Muestra «Todos los juegos» para ver el resto.`,
  });
}

function askToDelete(doomed: Selection): string {
  if (doomed === "") {
    return say({
      en: "Delete every game in this browser's log? This cannot be undone.",
      es: "¿Borrar todas las partidas del registro de este navegador? No se puede deshacer.",
    });
  }
  if (typeof doomed === "string") {
    return say({
      en: `Delete every game under “${nameGame(doomed)}”? The others stay. This cannot be undone.`,
      es: `¿Borrar todas las partidas de «${nameGame(doomed)}»? Las demás se conservan. No se puede deshacer.`,
    });
  }
  const summary = printable(doomed.summary).slice(0, 200);
  return say({
    en: `Delete “${summary}”? This cannot be undone.`,
    es: `¿Borrar «${summary}»? No se puede deshacer.`,
  });
}

// The newest records, read again on request, and when the player comes back from another tab.
function useRecords(game: string, most: number): [readonly LogRecord[] | undefined, () => void] {
  const [records, setRecords] = useState<readonly LogRecord[]>();
  const [version, setVersion] = useState(0);
  const refresh = (): void => setVersion((before) => before + 1);
  useEffect(() => {
    const current = new AbortController();
    const load = async (): Promise<void> => {
      const found = new Map<string, LogRecord>();
      for await (const record of readGames(game, "newest")) {
        found.set(record.id, record);
        if (found.size === most || current.signal.aborted) break;
      }
      if (!current.signal.aborted) setRecords([...found.values()]);
    };
    void load();
    addEventListener("focus", refresh, { signal: current.signal });
    return () => current.abort();
  }, [game, most, version]);
  return [records, refresh];
}
