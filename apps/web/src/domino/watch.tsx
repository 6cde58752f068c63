import type { Rules, TableEvent } from "@tartaria/domino";
import { foldEvents } from "@tartaria/domino";
import type { Playback } from "@tartaria/session";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useRunning, useTableState } from "../playback/hooks.js";
import { Narration } from "../playback/narration.js";
import { LeftUnfinished } from "../playback/past-game.js";
import { Theatre } from "../playback/theatre.js";
import { Transport } from "../playback/transport.js";
import { language, say } from "../shell/language.js";
import { AidSwitches } from "./aids.js";
import { ScoreSheet, Table, Verdict } from "./table.js";
import { tellAll } from "./words.js";

interface WatchProps<Event> {
  readonly playback: Playback<Event>;
  /** A transcript has none. */
  readonly rules?: Rules;
  /** The route of the game, if its hands can be reviewed. */
  readonly path?: string;
  /** The seat that is nearest. */
  readonly seat?: number;
}

const TRANSCRIPT_ENDS = { en: "The transcript ends here.", es: "La transcripción acaba aquí." };

/** A past match or a transcript, played back with every hand open that its events tell. */
export function Watch<Event extends TableEvent>({
  playback,
  rules,
  path,
  seat,
}: WatchProps<Event>): JSX.Element {
  useRunning(playback);
  const [events, shown, spoken] = [playback.events.value, playback.shown.value, language.value];
  const told = useMemo(() => tellAll(events, spoken), [events, spoken]).slice(0, shown);
  const state = useTableState(playback, foldEvents);
  const stopsShort = playback.atRest.value && !(rules ? state.matchResult : state.handOver);
  return (
    <Theatre>
      <Table state={state} rules={rules} seat={seat} open="all">
        <Verdict state={state} told={told} path={path} />
        {stopsShort && (rules ? <LeftUnfinished /> : <b>{say(TRANSCRIPT_ENDS)}</b>)}
      </Table>
      <div class="beside">
        <Transport playback={playback} rewinds />
        <ScoreSheet state={state} events={events.slice(0, shown)} rules={rules} path={path} />
        <AidSwitches rules={rules} />
        <Narration told={told} />
      </div>
    </Theatre>
  );
}
