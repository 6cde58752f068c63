import {
  createNarrator,
  foldEvents,
  howToPlay,
  type Match,
  type Passage,
  type Snapshot,
} from "@tartaria/combat";
import { Onward, useAttention } from "@tartaria/element-kit";
import { InnerBoard, MatchLayout, type Stage, useTold } from "@tartaria/element-kit/match";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Jobs } from "./worker.js";

interface GameProps extends Stage<Match, Jobs> {
  readonly onPlayAgain: () => void;
}

/** A match of the Iron Throne as its element shows it. */
export function Game({ local: { screen, match }, work, onPlayAgain }: GameProps): JSX.Element {
  const { playback, seats } = screen;
  const [seat] = seats;
  const state = useMemo(() => playback.fold(foldEvents), [playback]).value;
  const [turn, replay] = [screen.turn.value, screen.replay.value as Snapshot | undefined];
  const told = useTold(screen, createNarrator);
  const hasLost = replay && seat !== undefined && seat !== state.winner;
  return (
    <MatchLayout rules={howToPlay(match.setup.rules)} told={told.map(inSentences)}>
      <InnerBoard
        tag="tartaria-combat-board"
        properties={{
          ...{ state, turn, seat, event: playback.events.value[told.length - 1] },
          passage: told.at(-1),
          open: seat === undefined ? "all" : "seat",
          speed: playback.speed.value,
          odds: (view) => work((jobs) => jobs.odds(view)),
          review: hasLost
            ? { seat, find: () => work((jobs) => jobs.review(replay, seat)) }
            : undefined,
          fullpage: useAttention().isFullpage,
        }}
        onMove={["combat-move", ({ detail }) => turn && screen.act(turn, detail.action)]}
      >
        {state.winner !== null && (
          <Onward onClick={onPlayAgain} en="Play again" es="Otra partida" />
        )}
      </InnerBoard>
    </MatchLayout>
  );
}

// A blow's deed and its wound are one sentence.
function inSentences(told: Passage): Passage {
  const isBlow = told.parts.some(({ tag }) => tag === "wound");
  return isBlow ? { ...told, lines: [told.lines.join(": ")] } : told;
}
