import { createNarrator, knownFacts, latestNews, previewPlays } from "@tartaria/domino";
import { Onward, useAttention, useWords } from "@tartaria/element-kit";
import { NewsLine } from "@tartaria/element-kit/domino";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type BoardProperties, InnerBoard } from "./inner-board.js";
import { type PacedMatch, PERSON } from "./paced-match.js";
import { Aside, type Told } from "./reports.js";

interface GameProps {
  readonly paced: PacedMatch;
  readonly aids: boolean;
  readonly onPlayAgain: () => void;
}

/** The board, with the score and the story of the match beside it, or behind a button if there is no room. */
export function Game({ paced, aids, onPlayAgain }: GameProps): JSX.Element {
  const { say } = useWords();
  const { isFullpage } = useAttention();
  const [isAsideOpen, setAsideOpen] = useState(false);
  const [state, asked, dealNext] = [paced.state.value, paced.asked.value, paced.dealNext.value];
  const { rules } = paced.match.setup;
  const told = useTold(paced);
  const previews = useMemo(() => asked && previewPlays(asked.view, asked.legal), [asked]);
  const showsKnown = aids && !paced.isWatched && state.hand > 0 && !state.handOver;
  const tiles = state.hands[PERSON]?.filter((tile) => tile !== null) ?? [];
  const board: BoardProperties = {
    state,
    rules,
    previews,
    open: paced.isWatched ? "all" : "seat",
    legal: asked?.legal,
    swap: asked?.view.swap,
    advise: aids ? asked?.advise : undefined,
    known: showsKnown ? knownFacts({ ...state, rules, tiles }) : undefined,
    fullpage: isFullpage,
  };
  return (
    <div class={isAsideOpen ? "game aside-open" : "game"}>
      <InnerBoard properties={board} onMove={(actions) => asked?.answer(actions)}>
        <NewsLine news={latestNews(state, told)} />
        {dealNext && (
          <Onward onClick={dealNext}>{say({ en: "Next hand", es: "Otra mano" })}</Onward>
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
function useTold(paced: PacedMatch): readonly Told[] {
  const { language } = useWords();
  const [told, tell] = useMemo(
    () => [[] as Told[], createNarrator(language, paced.isWatched ? undefined : PERSON)] as const,
    [paced, language],
  );
  for (const event of paced.shown.value.slice(told.length)) told.push(tell(event));
  return [...told];
}
