import lens from "icon:magnifying-glass";
import scroll from "icon:scroll-unfurled";
import bin from "icon:trash-can";
import { printable, printableLines } from "@tartaria/core";
import { Button, Icon, IconButton, SIGNS } from "@tartaria/element-kit";
import {
  isUnfinished,
  type LogRecord,
  peopleOf,
  playersOf,
  readableText,
} from "@tartaria/log-store";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findGame } from "../games.js";
import { language, say } from "../shell/language.js";
import { LOGGED } from "./library.js";

interface EntryProps {
  readonly record: LogRecord;
  readonly onExport: () => void;
  readonly onDelete: () => void;
}

// What a terminal drew must keep its columns. Plain narration wraps.
const DRAWN = /[─-▟]/;

/** One game of the log, which opens to its text. */
export function Entry({ record, onExport, onDelete }: EntryProps): JSX.Element {
  const { id, game, time, summary, replay } = record;
  const text = readableText(record, language.value);
  const [seat, other] = peopleOf(record) ?? [];
  const own =
    seat === undefined || other !== undefined ? "" : printable(playersOf(record)[seat] ?? "");
  const review = reviewPathOf(record);
  const [open, setOpen] = useState(false);
  const look = open && DRAWN.test(text) ? "" : "wraps";
  const place = LOGGED.find(({ path }) => path === game);
  const hasTable = findGame(game)?.hasTable;
  const when = new Date(time).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li class="entry panel">
      <Icon shape={place?.icon ?? scroll} />
      <div class="entry-title">
        <h2>{printable(summary)}</h2>
        <p class="muted">
          {own && `${say({ en: `You played as ${own}`, es: `Jugaste como ${own}` })} · `}
          {place ? say(place.name) : game} · <time dateTime={time}>{when}</time> · {id}
        </p>
      </div>
      <div class="row entry-actions">
        <Button aria-expanded={open} onClick={() => setOpen(!open)} en="Read" es="Leer" />
        {isUnfinished(record) && hasTable && (
          <Button class="primary" href={`#/${game}/resume/${id}`} en="Play on" es="Continuar" />
        )}
        {replay && hasTable && (
          <Button icon={SIGNS.play} href={`#/${game}/log/${id}`} en="Replay" es="Repetir" />
        )}
        {review && (
          <Button icon={lens} href={`#/${game}/log/${id}/${review}`} en="Review" es="Analizar" />
        )}
        <IconButton
          icon={SIGNS.down}
          en="Export this game"
          es="Exportar esta partida"
          onClick={onExport}
        />
        <IconButton icon={bin} en="Delete this game" es="Borrar esta partida" onClick={onDelete} />
      </div>
      {open && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it.
        <pre tabIndex={0} class={look}>
          {printableLines(text)}
        </pre>
      )}
    </li>
  );
}

/** The parts of either game's replay that decide whether it has a review. A stored replay has not been checked. */
interface Reviewable {
  readonly setup?: { readonly rules?: { readonly blows?: unknown; readonly draft?: unknown } };
  readonly outcome?: {
    readonly hands?: unknown;
    readonly over?: unknown;
    readonly winner?: unknown;
  };
}

// The route of a record's review, under its replay's: of a card match, or of the last whole hand of dominoes.
function reviewPathOf(record: LogRecord): string | undefined {
  const { setup, outcome } = (record.replay ?? {}) as Reviewable;
  if (record.game === "domino") {
    const hand =
      typeof outcome?.hands === "number" ? outcome.hands - Number(outcome.over === false) : 0;
    return hand > 0 ? `review/${hand}` : undefined;
  }
  const hasChoices = setup?.rules?.blows === "dealt" || Boolean(setup?.rules?.draft);
  return record.game === "combat" && hasChoices && outcome?.winner !== null ? "review" : undefined;
}
