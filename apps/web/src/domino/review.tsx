import type { Localized } from "@tartaria/core";
import { Button, describeError } from "@tartaria/element-kit";
import "@tartaria/domino-board/review";
import type { Snapshot, Tile } from "@tartaria/domino";
import type { ReviewedMove } from "@tartaria/domino/bots";
import { mistakesIn, reviewWords } from "@tartaria/domino/study";
import { trainingWords } from "@tartaria/domino/training";
import { proxy } from "comlink";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { speed } from "../playback/hooks.js";
import { DeadEnd } from "../shell/dead-end.js";
import { say } from "../shell/language.js";
import { numeralsFor } from "./aids.js";
import { createThread, thread } from "./thread.js";

interface ReviewProps {
  readonly snapshot: Snapshot;
  readonly hand: number;
  readonly people?: readonly number[];
  readonly guessed?: readonly Tile[];
  /** The route of the game. */
  readonly path: string;
}

/** The moves that have been judged, and the share of the work that they are. The last step is hindsight. */
interface Judged {
  readonly moves: readonly ReviewedMove[];
  readonly share: number;
}

const BACK = { en: "Back to the game", es: "Volver a la partida" };
const NOT_PLAYED = { en: "That hand has not been played.", es: "Esa mano no se ha jugado." };
const IN_PLAY = {
  en: `That hand is still being played. ${reviewWords.waits.en}`,
  es: `Esa mano sigue en juego. ${reviewWords.waits.es}`,
};

/** Judges a hand's moves in a worker of its own, which leaving stops, and steps through them as they come. */
export function Review({ snapshot, hand, people, guessed, path }: ReviewProps): JSX.Element {
  const [{ moves, share }, setJudged] = useState<Judged>({ moves: [], share: 0 });
  const [fault, setFault] = useState<Localized>();
  useEffect(() => {
    const own = createThread();
    let isDone = false;
    // Progress comes by a channel of its own, so it may arrive after the end.
    const onProgress = proxy((judged: number, all: number, moves: ReviewedMove[]) => {
      if (!isDone) setJudged({ moves, share: judged / (all + 1) });
    });
    own
      .call((jobs) => jobs.review(snapshot, hand, { guessed, first: people }, onProgress))
      .then(
        (moves) => {
          isDone = true;
          setJudged({ moves, share: 1 });
        },
        (error) => setFault(describeError(error)),
      )
      .finally(() => own.stop());
    return () => own.stop();
  }, [snapshot, hand]);
  if (fault) return <DeadEnd text={fault} game={path} />;
  if (share === 1 && moves.length === 0)
    return <DeadEnd text={hand === snapshot.outcome.hands ? IN_PLAY : NOT_PLAYED} game={path} />;
  const label = say({
    en: `Judging the moves of hand ${hand}…`,
    es: `Valorando las jugadas de la mano ${hand}…`,
  });
  const bar = share < 1 && <progress class="judging" value={share} aria-label={label} />;
  const back = <Button class={share > 0 ? "primary" : ""} href={`#/${path}`} {...BACK} />;
  const canRetry = people?.length === 1 && mistakesIn(moves, people)[0]?.seat === people[0];
  return moves.length > 0 ? (
    <div class="theatre">
      <tartaria-domino-review
        {...{ snapshot, moves, people, guessed }}
        perfectLine={(before, action) => thread.call((jobs) => jobs.perfectLine(before, action))}
        numerals={numeralsFor(snapshot.setup.rules)}
        speed={speed.value}
        fullpage
      >
        {canRetry && <Button href="#/domino/learn/retry" {...trainingWords.retry} />}
        {back}
      </tartaria-domino-review>
      {bar}
    </div>
  ) : (
    <section class="panel dead-end">
      <h2>{label}</h2>
      {bar}
      {back}
    </section>
  );
}
