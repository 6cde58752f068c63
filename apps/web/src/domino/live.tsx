import {
  foldEvents,
  howToPlay,
  knownFacts,
  type Match,
  previewPlays,
  type Rules,
} from "@tartaria/domino";
import type { MatchScreen } from "@tartaria/session";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useRunning, useTableState } from "../playback/hooks.js";
import { Narration, withRemarks } from "../playback/narration.js";
import { ShareButton } from "../playback/share.js";
import { Theatre } from "../playback/theatre.js";
import { Transport } from "../playback/transport.js";
import { language, say } from "../shell/language.js";
import { SettledButton } from "../shell/settled-button.js";
import { AidSwitches, aids } from "./aids.js";
import { ScoreSheet, Table, Verdict } from "./table.js";
import { thread } from "./thread.js";
import { tellAll } from "./words.js";

interface LiveProps {
  readonly connection: MatchScreen<Match>;
  readonly rules: Rules;
  /** The route under which its hands are reviewed, if they can be yet. */
  readonly path: string | undefined;
  /** Whether a person may ask for a hint; by default they may. */
  readonly hints?: boolean;
  /** The button that follows the match. */
  readonly again: ComponentChildren;
}

/** The match being played. */
export function Live({ connection, rules, path, again, hints = true }: LiveProps): JSX.Element {
  const { playback, seats } = connection;
  useRunning(playback);
  const [events, shown, spoken] = [playback.events.value, playback.shown.value, language.value];
  const listener = seats.length === 1 ? seats[0] : undefined;
  const passages = useMemo(() => tellAll(events, spoken, listener), [events, spoken, listener]);
  const told = withRemarks(passages.slice(0, shown), connection.remarks.value);
  const folded = useTableState(playback, foldEvents);

  const [turn, covered] = [connection.turn.value, connection.coveredFor.value];
  // A shared screen's events have nobody's tiles. A person's own come with their turn, and go with it.
  const lent = seats.length > 1 ? connection.asked.value : undefined;
  const state = useMemo(
    () => (lent ? { ...folded, hands: folded.hands.with(lent.seat, lent.view.tiles) } : folded),
    [folded, lent],
  );
  const sees = seats.length === 1 || lent !== undefined;
  const nearest = useRef(seats[0] ?? 0);
  nearest.current = covered ?? turn?.seat ?? nearest.current;
  const bottom = nearest.current;
  const question = useMemo(() => {
    if (!turn) return undefined;
    const { view, legal } = turn;
    return {
      legal,
      swap: view.swap,
      previews: previewPlays(view, legal),
      advise: hints ? () => thread.call((jobs) => jobs.advise(view, legal)) : undefined,
    };
  }, [turn, hints]);

  const hasSecrets = seats.length > 0;
  const showsKnown = hasSecrets && sees && aids.value.known && state.hand > 0 && !state.handOver;
  const held = state.hands[bottom]?.filter((tile) => tile !== null) ?? [];
  const known = useMemo(
    () => (showsKnown ? knownFacts({ ...state, rules, tiles: held }) : undefined),
    [showsKnown, state, rules, bottom],
  );

  const prompt = (): JSX.Element | null => {
    if (question) return null;
    if (covered === undefined) {
      return (
        <>
          <Verdict state={state} told={told} path={path} />
          <Onward connection={connection} again={again} />
        </>
      );
    }
    const name = state.players[covered];
    return (
      <>
        <p role="status">
          {say({ en: `Pass the screen to ${name}.`, es: `Pasa la pantalla a ${name}.` })}
        </p>
        <SettledButton key={covered} onClick={() => connection.uncover()}>
          {say({ en: "Show my tiles", es: "Ver mis fichas" })}
        </SettledButton>
      </>
    );
  };
  const [opening, ...rest] = told;
  const briefed = opening && {
    ...opening,
    lines: [...opening.lines, howToPlay(rules, state.target).map(say).join(" ")],
  };
  return (
    <Theatre subject={turn ?? covered ?? state.result}>
      <Table
        state={state}
        rules={rules}
        seat={bottom}
        open={seats.length === 0 ? "all" : sees ? "seat" : "none"}
        known={known}
        {...question}
        ondomino-move={({ detail }) => turn && connection.act(turn, detail.actions)}
      >
        {prompt()}
      </Table>
      <div class="beside">
        <ScoreSheet state={state} events={events.slice(0, shown)} rules={rules} path={path} />
        <AidSwitches rules={rules} hidden={hasSecrets} />
        <Narration told={briefed ? [briefed, ...rest] : []} />
        <Transport playback={playback} />
      </div>
    </Theatre>
  );
}

function Onward({
  connection,
  again,
}: Pick<LiveProps, "connection" | "again">): JSX.Element | null {
  const { playback } = connection;
  // On a phone, the playback's own buttons are out of sight under the table.
  if (playback.paused.value && !playback.atRest.value) {
    return (
      <button type="button" class="primary" onClick={() => playback.resume()}>
        {say({ en: "Paused: play on", es: "En pausa: reanudar" })}
      </button>
    );
  }
  if (connection.waitsToGoOn.value) {
    return (
      <SettledButton onClick={() => connection.goOn()}>
        {say({ en: "Next hand", es: "Otra mano" })}
      </SettledButton>
    );
  }
  const replay = connection.replay.value;
  if (!replay || !connection.finished.value) return null;
  return (
    <>
      <ShareButton replay={() => replay} />
      {again}
    </>
  );
}
