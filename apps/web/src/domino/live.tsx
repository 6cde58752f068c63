import {
  foldEvents,
  howToPlay,
  knownFacts,
  type Match,
  previewPlays,
  type Rules,
} from "@tartaria/domino";
import { Button, Onward } from "@tartaria/element-kit";
import type { MatchScreen } from "@tartaria/session";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { useShown } from "../playback/hooks.js";
import { Narration } from "../playback/narration.js";
import { ShareButton } from "../playback/share.js";
import { Theatre } from "../playback/theatre.js";
import { Transport } from "../playback/transport.js";
import { say } from "../shell/language.js";
import { AidSwitches, aids } from "./aids.js";
import { ScoreSheet, Table, Verdict } from "./table.js";
import { thread } from "./thread.js";
import { narrator } from "./words.js";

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
  const listener = seats.length === 1 ? seats[0] : undefined;
  const shown = useShown(connection, foldEvents, (spoken) => narrator(spoken, listener));
  const { events, state: folded, told } = shown;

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
          <Next connection={connection} again={again} />
        </>
      );
    }
    const name = state.players[covered];
    return (
      <>
        <p role="status">
          {say({ en: `Pass the screen to ${name}.`, es: `Pasa la pantalla a ${name}.` })}
        </p>
        <Onward
          key={covered}
          onClick={() => connection.uncover()}
          en="Show my tiles"
          es="Ver mis fichas"
        />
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
        <ScoreSheet state={state} events={events} rules={rules} path={path} />
        <AidSwitches rules={rules} hidden={hasSecrets} />
        <Narration told={briefed ? [briefed, ...rest] : []} />
        <Transport playback={playback} />
      </div>
    </Theatre>
  );
}

function Next({ connection, again }: Pick<LiveProps, "connection" | "again">): JSX.Element | null {
  const { playback } = connection;
  // On a phone, the playback's own buttons are out of sight under the table.
  if (playback.paused.value && !playback.atRest.value) {
    return (
      <Button class="primary" onClick={() => playback.resume()}>
        {say({ en: "Paused: play on", es: "En pausa: reanudar" })}
      </Button>
    );
  }
  if (connection.waitsToGoOn.value) {
    return <Onward onClick={() => connection.goOn()} en="Next hand" es="Otra mano" />;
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
