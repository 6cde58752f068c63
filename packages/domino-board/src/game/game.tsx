import { newSeed } from "@tartaria/core";
import {
  createNarrator,
  foldEvents,
  howToPlay,
  knownFacts,
  latestNews,
  type Match,
  previewPlays,
  start,
  type TableState,
  teamName,
} from "@tartaria/domino";
import { Onward, useAttention, useWords } from "@tartaria/element-kit";
import { NewsLine, teamStyle } from "@tartaria/element-kit/domino";
import { InnerBoard, MatchLayout, type Stage, useTold } from "@tartaria/element-kit/match";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Jobs } from "./worker.js";

interface GameProps extends Stage<Match, Jobs> {
  /** Whether the person is offered hints, and shown what is known of the hidden tiles. */
  readonly aids: boolean;
}

/** A match of dominoes as its element shows it. */
export function Game({ local, work, begin, aids }: GameProps): JSX.Element {
  const { screen, match } = local;
  const { rules } = match.setup;
  const [person] = screen.seats;
  const state = useMemo(() => screen.playback.fold(foldEvents), [screen]).value;
  const asked = screen.turn.value;
  const told = useTold(screen, createNarrator);
  const hint = useMemo(
    () => asked && (() => work((jobs) => jobs.advise(asked.view, asked.legal))),
    [asked],
  );
  const showsKnown = aids && person !== undefined && state.hand > 0 && !state.handOver;
  const tiles = state.hands[person ?? 0]?.filter((tile) => tile !== null) ?? [];
  return (
    <MatchLayout scores={<Scores {...state} />} rules={howToPlay(rules, state.target)} told={told}>
      <InnerBoard
        tag="tartaria-board"
        properties={{
          state,
          rules,
          previews: useMemo(() => asked && previewPlays(asked.view, asked.legal), [asked]),
          open: person === undefined ? "all" : "seat",
          legal: asked?.legal,
          swap: asked?.view.swap,
          advise: aids ? hint : undefined,
          known: showsKnown ? knownFacts({ ...state, rules, tiles }) : undefined,
          fullpage: useAttention().isFullpage,
        }}
        onMove={["domino-move", ({ detail }) => asked && screen.act(asked, detail.actions)]}
      >
        <NewsLine news={latestNews(state, told)} />
        {screen.waitsToGoOn.value && (
          <Onward onClick={() => screen.goOn()} en="Next hand" es="Otra mano" />
        )}
        {state.matchResult && (
          <Onward
            onClick={() => begin(start({ ...match.setup, seed: newSeed() }))}
            en="Play again"
            es="Otra partida"
          />
        )}
      </InnerBoard>
    </MatchLayout>
  );
}

function Scores({ teams, players, scores, target }: TableState): JSX.Element {
  const { language } = useWords();
  const nameOf = (seat: number): string => players[seat] ?? "";
  return (
    <dl class="scores">
      {teams.map((seats, team) => (
        <div key={team} style={teamStyle(team)}>
          <dt>{teamName(seats.map(nameOf), language)}</dt>
          <dd>
            {scores[team]}
            {target !== null && <small> / {target}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
