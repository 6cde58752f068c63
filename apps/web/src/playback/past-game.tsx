import { isTartariaError, type Localized, type Played, TartariaError } from "@tartaria/core";
import type { LogRecord } from "@tartaria/log-store";
import { peopleOf } from "@tartaria/log-store";
import { parseLink } from "@tartaria/log-store/links";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DeadEnd } from "../shell/dead-end.js";
import { say } from "../shell/language.js";
import { log, overflow } from "../shell/log.js";
import { describeError } from "../shell/notices.js";
import { route } from "../shell/router.js";

const SOURCES = ["replay", "log", "resume"];

/** A past game, with every secret. A screen is given `eventsInReplay` of it. */
export interface Past<Match, Event> extends Played<Match, Event> {
  /** The seats of the people who played it here, if those are known. */
  readonly people?: readonly number[];
}

interface PastGameProps<Match, Event> {
  readonly replay: (snapshot: unknown) => Played<Match, Event>;
  readonly show: (played: Past<Match, Event>) => JSX.Element;
}

/** The past game that the route names, by `replay/LINK`, `log/ID` or `resume/ID`, or why there is none. */
export function PastGame<Match, Event>({ replay, show }: PastGameProps<Match, Event>): JSX.Element {
  const [game, ...parts] = route.value;
  const [source, key = ""] = parts.slice(parts.findIndex((part) => SOURCES.includes(part)));
  const [found, setFound] = useState<{ played: Past<Match, Event> } | { fault: Localized }>();
  useEffect(() => {
    const load = async (): Promise<Past<Match, Event>> => {
      const record = source === "replay" ? undefined : await findInLog(key);
      const played = replay(record ? record.replay : parseLink(key));
      if (played.events.length > 0) return { ...played, people: record && peopleOf(record) };
      throw new TartariaError("no-replay", {
        en: "This game ended before it began.",
        es: "Esta partida terminó antes de empezar.",
      });
    };
    load().then(
      (played) => setFound({ played }),
      (error) => {
        if (!isTartariaError(error)) reportError(error);
        setFound({ fault: describeError(error) });
      },
    );
  }, [replay, source, key]);
  if (!found) return <p class="loading">{say({ en: "Loading…", es: "Cargando…" })}</p>;
  return "fault" in found ? <DeadEnd text={found.fault} game={game} /> : show(found.played);
}

async function findInLog(id: string): Promise<LogRecord> {
  const record = (await overflow.get(id)) ?? (await log.get(id));
  if (record) return record;
  throw new TartariaError("unknown-id", {
    en: "This browser's log has no such game.",
    es: "El registro de este navegador no tiene esa partida.",
  });
}
