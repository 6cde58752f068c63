import { Button, describeError } from "@tartaria/element-kit";
import "@tartaria/domino-board/review";
import type { Snapshot, Tile } from "@tartaria/domino";
import type { ReviewedMove } from "@tartaria/domino/bots";
import { reviewWords } from "@tartaria/domino/study";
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

const BACK = { en: "Back to the game", es: "Volver a la partida" };
const NOT_PLAYED = { en: "That hand has not been played.", es: "Esa mano no se ha jugado." };
const IN_PLAY = {
  en: `That hand is still being played. ${reviewWords.waits.en}`,
  es: `Esa mano sigue en juego. ${reviewWords.waits.es}`,
};

/** Judges a hand's moves in a worker of its own, which leaving stops, and then steps through them. */
export function Review({ snapshot, hand, people, guessed, path }: ReviewProps): JSX.Element {
  const [share, setShare] = useState(0);
  const [moves, setMoves] = useState<ReviewedMove[] | { error: unknown }>();
  useEffect(() => {
    const own = createThread();
    const onProgress = proxy((judged: number, all: number) => setShare(judged / all));
    own
      .call((jobs) => jobs.review(snapshot, hand, guessed, onProgress))
      .then(setMoves, (error) => setMoves({ error }))
      .finally(() => own.stop());
    return () => own.stop();
  }, [snapshot, hand]);
  if (moves && "error" in moves) return <DeadEnd text={describeError(moves.error)} game={path} />;
  if (moves?.length === 0)
    return <DeadEnd text={hand === snapshot.outcome.hands ? IN_PLAY : NOT_PLAYED} game={path} />;
  const back = <Button class={moves && "primary"} href={`#/${path}`} {...BACK} />;
  const label = say({
    en: `Judging the moves of hand ${hand}…`,
    es: `Valorando las jugadas de la mano ${hand}…`,
  });
  return moves ? (
    <div class="theatre">
      <tartaria-domino-review
        {...{ snapshot, moves, people, guessed }}
        perfectLine={(before, action) => thread.call((jobs) => jobs.perfectLine(before, action))}
        numerals={numeralsFor(snapshot.setup.rules)}
        speed={speed.value}
        fullpage
      >
        {back}
      </tartaria-domino-review>
    </div>
  ) : (
    <section class="panel dead-end">
      <h2>{label}</h2>
      <progress value={share} aria-label={label} style={{ width: "100%" }} />
      {back}
    </section>
  );
}
