import {
  eventsInReplay,
  isTartariaError,
  type Localized,
  type SeatEventOf,
  type SeatedMatch,
  TartariaError,
} from "@tartaria/core";
import { Button, describeError, Message } from "@tartaria/element-kit";
import { isUnfinished, type LogRecord, peopleOf } from "@tartaria/log-store";
import { parseLink } from "@tartaria/log-store/links";
import { type CurrentMatch, Playback } from "@tartaria/session";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DeadEnd } from "../shell/dead-end.js";
import { say } from "../shell/language.js";
import { log, overflow } from "../shell/log.js";
import { redirect, route } from "../shell/router.js";

/** The parts of a route that name a past game: `replay/LINK`, `log/ID`, and `resume/ID` to play on. */
export const PAST_SOURCES = ["replay", "log", "resume"];

/** A past game. */
export interface Past<Match extends SeatedMatch> {
  /** The whole of it, with every secret. */
  readonly snapshot: ReturnType<Match["snapshot"]>;
  /** Its events. While it can go on, they tell no more than its people knew. */
  readonly playback: Playback<SeatEventOf<Match>>;
  /** The seats of the people who played it here, if those are known. */
  readonly seats?: readonly number[];
  /** Whether someone resigned, so that it cannot go on. */
  readonly wasResigned: boolean;
}

interface PastGameProps<Match extends SeatedMatch> {
  readonly current: CurrentMatch<Match>;
  readonly show: (past: Past<Match>) => JSX.Element;
}

/** The past game that the route names, or why there is none. One that is resumed becomes this tab's match. */
export function PastGame<Match extends SeatedMatch>({
  current,
  show,
}: PastGameProps<Match>): JSX.Element {
  const { game } = current;
  const parts = route.value;
  const [source, key = ""] = parts.slice(parts.findIndex((part) => PAST_SOURCES.includes(part)));
  const [found, setFound] = useState<{ past: Past<Match> } | { fault: Localized }>();
  useEffect(() => {
    const load = async (): Promise<void> => {
      const record = source === "replay" ? undefined : await findInLog(key);
      // The player may have gone elsewhere meanwhile.
      if (record && !route.peek().includes(key)) return;
      const played = game.replay(record ? record.replay : parseLink(key));
      if (played.events.length === 0) throw new TartariaError("no-replay", NEVER_BEGAN);
      if (record && source === "resume") {
        if (!isUnfinished(record)) return redirect(`${game.name}/log/${key}`);
        current.playOn(record);
        return redirect(game.name);
      }
      const people = record && peopleOf(record);
      const events = eventsInReplay(played, people);
      // A review is of the whole game, so it opens at the end.
      const shown = parts.at(-1) === "review" ? events.length : 1;
      const playback = new Playback(game.linger, events, { shown });
      const snapshot = played.game.snapshot() as Past<Match>["snapshot"];
      setFound({
        past: { snapshot, playback, seats: people, wasResigned: Boolean(record?.replay?.resigned) },
      });
    };
    setFound(undefined);
    load().catch((error: unknown) => {
      if (!isTartariaError(error)) reportError(error);
      setFound({ fault: describeError(error) });
    });
  }, [source, key]);
  if (!found) return <p class="loading">{say({ en: "Loading…", es: "Cargando…" })}</p>;
  return "fault" in found ? <DeadEnd text={found.fault} game={game.name} /> : show(found.past);
}

/** Says that a replay stops short of the game's end. A game of the log can go on from there. */
export function LeftUnfinished({ wasResigned }: { readonly wasResigned: boolean }): JSX.Element {
  const [game, source, id] = route.value;
  const resigned = {
    en: "The match ended here, by resignation.",
    es: "La partida acabó aquí, por rendición.",
  };
  if (wasResigned) return <Message subject={id}>{say(resigned)}</Message>;
  return (
    <Message subject={id}>
      <div class="row unfinished">
        {say({
          en: "The game was left unfinished here.",
          es: "La partida quedó aquí sin terminar.",
        })}
        {source === "log" && (
          <Button class="primary" href={`#/${game}/resume/${id}`} en="Play on" es="Continuar" />
        )}
      </div>
    </Message>
  );
}

const NEVER_BEGAN = {
  en: "This game ended before it began.",
  es: "Esta partida terminó antes de empezar.",
};

async function findInLog(id: string): Promise<LogRecord> {
  const record = (await overflow.get(id)) ?? (await log.get(id));
  if (record) return record;
  throw new TartariaError("unknown-id", {
    en: "This browser's log has no such game.",
    es: "El registro de este navegador no tiene esa partida.",
  });
}
