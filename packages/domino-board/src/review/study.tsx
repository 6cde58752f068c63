import {
  type Event,
  foldEvents,
  type LegalAction,
  type Snapshot,
  type Tile,
} from "@tartaria/domino";
import type { ReviewedMove } from "@tartaria/domino/bots";
import { mistakesIn, studyMove } from "@tartaria/domino/study";
import {
  Button,
  bringIntoView,
  IconButton,
  SIGNS,
  useAttention,
  useAwaited,
  useKeys,
  useWords,
} from "@tartaria/element-kit";
import { Numerals, suitsNumerals, TilePicture } from "@tartaria/element-kit/domino";
import { InnerBoard } from "@tartaria/element-kit/match";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Moves } from "./moves.js";

/** The properties of `<tartaria-domino-review>`. */
export interface ReviewProperties {
  /** The match. */
  snapshot?: Snapshot;
  /** What the bots' `review` gives for one of its hands, with `fair`; or those that it has judged so far. */
  moves?: readonly ReviewedMove[];
  /** The seats whose mistakes matter most; by default everyone's. The first sits at the bottom. */
  people?: readonly number[];
  /** For a hand from a real table, the tiles that are only a guess. They lie face down. */
  guessed?: readonly Tile[];
  /** The bots' `perfectLine`, or a promise of what it gives. With it, perfect play can be watched. */
  perfectLine?: (snapshot: Snapshot, action: LegalAction) => Event[] | Promise<Event[]>;
  /** How fast perfect play is shown; by default 1, which is about a move a second. */
  speed?: number;
  /** Whether tiles show numerals in place of pips. By default, those of a large set do. */
  numerals?: boolean;
  /** Whether it is what the page is for. It then has the keys without a click, and scrolls the page to its table. */
  fullpage?: boolean;
}

const MOVE_MS = 950;

type StudyProps = ReviewProperties & Required<Pick<ReviewProperties, "snapshot" | "moves">>;

/** What is on the table. */
interface Shown {
  readonly move: ReviewedMove;
  /** The place of one of its choices. */
  readonly chosen?: number;
  /** How many events of perfect play have followed, once that has been asked for. */
  readonly played?: number;
}

/** The table at one move, beside all the moves. It opens on the one that cost a person most. */
export function Study(props: StudyProps): JSX.Element {
  const { snapshot, moves, people = [], guessed, perfectLine, speed = 1 } = props;
  const { say, language } = useWords();
  const { isFullpage, takeFocus } = useAttention();
  const mistakes = mistakesIn(moves, people);
  const [worst = moves[0] as ReviewedMove] = mistakes.toSorted(
    (one, other) => other.cost - one.cost,
  );
  const [shown, setShown] = useState<Shown>();
  // Moves are given anew as more are judged, so the one on the table is known by its number.
  const picked = moves.find((one) => one.hand === shown?.move.hand && one.move === shown.move.move);
  const move = picked ?? worst;
  const { chosen = 0, played }: Partial<Shown> = (picked && shown) ?? {};
  const place = moves.indexOf(move);
  const goTo = (to: ReviewedMove | undefined): void => to && setShown({ move: to });
  const [back, onward] = [moves[place - 1], moves[place + 1]];
  useKeys({ ArrowLeft: () => goTo(back), ArrowRight: () => goTo(onward) });

  const perfectLines = useAwaited(async () => {
    if (!move.hindsight || !perfectLine) return undefined;
    const { before, choices } = studyMove(snapshot, move);
    return Promise.all(choices.map(({ action }) => perfectLine(before, action)));
  }, [snapshot, move]);
  const { judgement, choices } = useMemo(
    () => studyMove(snapshot, move, { language, guessed, perfectLines }),
    [snapshot, move, language, guessed, perfectLines],
  );
  const line = perfectLines?.[chosen] ?? [];
  useEffect(() => {
    if (played === undefined || played === line.length) return;
    const wait = line[played]?.type === "turn-started" ? 0 : MOVE_MS / speed;
    const timer = setTimeout(() => setShown({ move, chosen, played: played + 1 }), wait);
    return () => clearTimeout(timer);
  }, [move, chosen, played]);

  const table = useRef<HTMLDivElement>(null);
  useEffect(
    () => void (isFullpage && bringIntoView(table.current?.querySelector(".judgement"))),
    [move.move],
  );
  useEffect(() => void (isFullpage && bringIntoView(table.current)), []);
  const { rules, players } = snapshot.setup;
  const { numerals = suitsNumerals(rules) } = props;
  const after = foldEvents(line.slice(0, played ?? 0), choices[chosen]?.state);
  const state = played === undefined ? { ...after, turn: move.seat } : after;
  return (
    <div class="study">
      <div ref={table} class="stage">
        <InnerBoard
          tag="tartaria-board"
          properties={{
            state,
            rules,
            numerals,
            seat: people[0],
            open: "all",
            fullpage: isFullpage,
          }}
        >
          <p class="judgement" role="status">
            <b>{`${move.move}. ${players[move.seat]}:`}</b> {judgement}
          </p>
          <Numerals.Provider value={numerals}>
            {choices.map(({ action, title, text }, index) => (
              <button
                key={index}
                ref={index === 0 ? takeFocus : undefined}
                type="button"
                class={index === 0 && move.verdict === "mistake" ? "choice mistake" : "choice"}
                aria-pressed={chosen === index}
                onClick={() => setShown({ move, chosen: index })}
              >
                {"tile" in action && <TilePicture heads={action.tile} upright />}
                <span>
                  {title} <small>{text}</small>
                </span>
              </button>
            ))}
          </Numerals.Provider>
        </InnerBoard>
      </div>
      <div class="beside">
        <div class="transport" data-keep-clear data-repeats>
          <IconButton
            icon={SIGNS.back}
            en="Previous move"
            es="Jugada anterior"
            disabled={!back}
            onClick={() => goTo(back)}
          />
          <IconButton
            icon={SIGNS.step}
            en="Next move"
            es="Jugada siguiente"
            disabled={!onward}
            onClick={() => goTo(onward)}
          />
          <IconButton
            icon={SIGNS.play}
            en="Show perfect play from here"
            es="Ver el juego perfecto desde aquí"
            disabled={line.length === 0}
            onClick={() => setShown({ move, chosen, played: 0 })}
          />
          {mistakes.length > 0 && (
            <Button
              class="next-mistake"
              onClick={() => goTo(mistakes.find((one) => one.move > move.move) ?? mistakes[0])}
            >
              {say({ en: "Next mistake", es: "Siguiente error" })}
            </Button>
          )}
        </div>
        <Moves
          {...{ state, moves, place }}
          isPartial={Boolean(guessed?.length)}
          onChoose={(to) => {
            goTo(to);
            // On a phone the list is a long way under the table.
            requestAnimationFrame(() => bringIntoView(table.current));
          }}
        />
        <slot />
      </div>
    </div>
  );
}
