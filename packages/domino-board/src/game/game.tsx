import type { Turn } from "@tartaria/core";
import {
  createNarrator,
  foldEvents,
  knownFacts,
  latestNews,
  type Match,
  previewPlays,
} from "@tartaria/domino";
import type { Advice } from "@tartaria/domino/bots";
import { Onward, useAttention, useWords } from "@tartaria/element-kit";
import { NewsLine } from "@tartaria/element-kit/domino";
import type { LocalMatch } from "@tartaria/session";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type BoardProperties, InnerBoard } from "./inner-board.js";
import { Aside, type Told } from "./reports.js";

interface GameProps {
  readonly local: LocalMatch<Match>;
  /** Works out a hint. Without it there are no aids. */
  readonly advise: ((turn: Turn<Match>) => Promise<Advice>) | undefined;
  readonly onPlayAgain: () => void;
}

/** The board, with the score and the story of the match beside it, or behind a button if there is no room. */
export function Game({ local, advise, onPlayAgain }: GameProps): JSX.Element {
  const { say } = useWords();
  const { isFullpage } = useAttention();
  const [isAsideOpen, setAsideOpen] = useState(false);
  const { screen } = local;
  const [person] = screen.seats;
  const state = useMemo(() => screen.playback.fold(foldEvents), [screen]).value;
  const asked = screen.turn.value;
  const { rules } = local.match.setup;
  const told = useTold(local);
  const hint = useMemo(() => advise && asked && (() => advise(asked)), [advise, asked]);
  const previews = useMemo(() => asked && previewPlays(asked.view, asked.legal), [asked]);
  const showsKnown = advise && person !== undefined && state.hand > 0 && !state.handOver;
  const tiles = state.hands[person ?? 0]?.filter((tile) => tile !== null) ?? [];
  const board: BoardProperties = {
    state,
    rules,
    previews,
    open: person === undefined ? "all" : "seat",
    legal: asked?.legal,
    swap: asked?.view.swap,
    advise: hint,
    known: showsKnown ? knownFacts({ ...state, rules, tiles }) : undefined,
    fullpage: isFullpage,
  };
  return (
    <div class={isAsideOpen ? "game aside-open" : "game"}>
      <InnerBoard properties={board} onMove={(actions) => asked && screen.act(asked, actions)}>
        <NewsLine news={latestNews(state, told)} />
        {screen.waitsToGoOn.value && (
          <Onward onClick={() => screen.goOn()}>{say({ en: "Next hand", es: "Otra mano" })}</Onward>
        )}
        {state.matchResult && (
          <Onward onClick={onPlayAgain}>{say({ en: "Play again", es: "Otra partida" })}</Onward>
        )}
      </InnerBoard>
      <Aside state={state} rules={rules} told={told} />
      <button type="button" class="switch" onClick={() => setAsideOpen(!isAsideOpen)}>
        {say(
          isAsideOpen
            ? { en: "Back to the table", es: "Volver a la mesa" }
            : { en: "Score and rules", es: "Marcador y reglas" },
        )}
      </button>
    </div>
  );
}

/** The words for each event that has been shown. Only those that are new are worked out. */
function useTold({ screen }: LocalMatch<Match>): readonly Told[] {
  const { language } = useWords();
  return useMemo(() => {
    const tell = createNarrator(language, screen.seats[0]);
    return screen.playback.fold<readonly Told[]>((events, told = []) => [
      ...told,
      ...events.map(tell),
    ]);
  }, [screen, language]).value;
}
