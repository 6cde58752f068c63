import { foldEvents, knownFacts, previewPlays } from "@tartaria/domino";
import { describeAnswer, describeTask } from "@tartaria/domino/training";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Narration } from "../../playback/narration.js";
import { Theatre } from "../../playback/theatre.js";
import { DeadEnd } from "../../shell/dead-end.js";
import { language, say } from "../../shell/language.js";
import { Table } from "../table.js";
import { narrator } from "../words.js";
import type { Posed } from "./use-puzzle.js";

interface PuzzleTableProps extends Posed {
  readonly title: string;
  /** The place of the option that was chosen, once one has been. */
  readonly choice: number | undefined;
  readonly onChoose: (choice: number) => void;
  /** The buttons that follow the answer. */
  readonly children: ComponentChildren;
}

/** A puzzle on the table, with the hand so far beside it. */
export function PuzzleTable(props: PuzzleTableProps): JSX.Element {
  const { puzzle, fault, title, choice, onChoose, children } = props;
  const shown = useMemo(
    () =>
      puzzle && {
        state: foldEvents(puzzle.events),
        known: knownFacts(puzzle.view),
        previews: previewPlays(puzzle.view, puzzle.legal),
      },
    [puzzle],
  );
  if (fault) return <DeadEnd text={fault} game="domino/learn" />;
  if (!puzzle || !shown) {
    return <p class="loading">{say({ en: "Finding a puzzle…", es: "Buscando un problema…" })}</p>;
  }
  const { view, legal, events, options, level } = puzzle;
  const spoken = language.value;
  const option = options[choice ?? -1];
  const answer = choice !== undefined && option && describeAnswer(puzzle, choice, spoken);
  const dealt = events.findLastIndex(({ type }) => type === "hand-started");
  return (
    <Theatre subject={option ?? puzzle}>
      <div class="puzzle">
        <p class="puzzle-task">
          <b>{`${title} · ${say({ en: "level", es: "nivel" })} ${level}`}</b>{" "}
          {describeTask(puzzle, spoken)}
        </p>
        <Table
          {...shown}
          state={option?.event ? foldEvents([option.event], shown.state) : shown.state}
          rules={view.rules}
          seat={view.seat}
          legal={answer ? undefined : legal}
          ondomino-move={({ detail: { actions } }) =>
            onChoose(legal.findIndex((one) => JSON.stringify(one) === JSON.stringify(actions[0])))
          }
        >
          {answer && (
            <>
              <p class={`puzzle-answer ${answer.solved ? "solved" : "missed"}`} role="status">
                <b>{answer.title}</b> {answer.text}
              </p>
              {children}
            </>
          )}
        </Table>
      </div>
      <div class="beside">
        <Narration told={events.map(narrator(spoken, view.seat)).slice(dealt)} />
      </div>
    </Theatre>
  );
}
