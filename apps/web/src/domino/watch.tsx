import { foldEvents, type Rules, type TableEvent } from "@tartaria/domino";
import type { Playback } from "@tartaria/session";
import type { JSX } from "preact";
import { useShown } from "../playback/hooks.js";
import { Narration } from "../playback/narration.js";
import { LeftUnfinished } from "../playback/past-game.js";
import { Theatre } from "../playback/theatre.js";
import { Transport } from "../playback/transport.js";
import { say } from "../shell/language.js";
import { AidSwitches } from "./aids.js";
import { ScoreSheet, Table, Verdict } from "./table.js";
import { narrator } from "./words.js";

interface WatchProps<Event> {
  readonly playback: Playback<Event>;
  /** A transcript has none. */
  readonly rules?: Rules;
  /** The route of the game, if its hands can be reviewed. */
  readonly path?: string;
  /** The seat that is nearest. */
  readonly seat?: number;
  readonly wasResigned?: boolean;
}

const TRANSCRIPT_ENDS = { en: "The transcript ends here.", es: "La transcripción acaba aquí." };

/** A past match or a transcript, played back with every hand open that its events tell. */
export function Watch<Event extends TableEvent>(props: WatchProps<Event>): JSX.Element {
  const { playback, rules, path, seat, wasResigned = false } = props;
  const { events, state, told } = useShown({ playback }, foldEvents, narrator);
  const stopsShort = playback.atRest.value && !(rules ? state.matchResult : state.handOver);
  return (
    <Theatre>
      <Table state={state} rules={rules} seat={seat} open="all">
        <Verdict state={state} told={told} path={path} />
        {stopsShort &&
          (rules ? <LeftUnfinished wasResigned={wasResigned} /> : <b>{say(TRANSCRIPT_ENDS)}</b>)}
      </Table>
      <div class="beside">
        <Transport playback={playback} rewinds />
        <ScoreSheet state={state} events={events} rules={rules} path={path} />
        <AidSwitches rules={rules} />
        <Narration told={told} />
      </div>
    </Theatre>
  );
}
