import { type Language, ONLOOKER } from "@tartaria/core";
import { badOption } from "@tartaria/core/engine";
import type { ReviewedMove } from "../coach/review.js";
import type { LegalAction } from "../match/actions.js";
import type { Event } from "../match/events.js";
import type { Match, Snapshot } from "../match/match.js";
import { restart } from "../match/play.js";
import { actionName } from "../narration/action-name.js";
import { createNarrator } from "../narration/narrator.js";
import type { Extensions } from "../rules/choices.js";
import { foldEvents, type TableState } from "../seats/table-state.js";
import { sameTile, type Tile } from "../tiles/tile.js";
import {
  describeCost,
  describeEnds,
  describeHindsight,
  describeValue,
  KINDS,
} from "./sentences.js";

/** How a move is explained. */
export interface LessonOptions {
  /** By default English. */
  readonly language?: Language;
  /** As for `review`. These tiles lie face down, and nothing that rests on them is told. */
  readonly guessed?: readonly Tile[];
  /** What `perfectLine` gives for each of the lesson's choices, once that is known. Hindsight then says how the hand would go. */
  readonly perfectLines?: readonly (readonly Event[])[];
  /** The functions behind any choices of your own that the rules name. */
  readonly extensions?: Extensions;
}

/** A move that was made, or that could have been. */
export interface Choice {
  /** The one played, a better one by what its player could see, or the best with all hands open. */
  readonly kind: "played" | "better" | "hindsight";
  /** The move. */
  readonly action: LegalAction;
  /** Its kind and its move in words, such as "Better: [5|6] on the 5". */
  readonly title: string;
  /** Where it leads, in a few sentences. */
  readonly text: string;
  /** The table just after it, with all known tiles face up. */
  readonly state: TableState;
}

/** What there is to learn from one move. */
export interface Lesson {
  /** What it cost, to follow its player's name. */
  readonly judgement: string;
  /** The move played, and then any that beat it. */
  readonly choices: readonly Choice[];
  /** The match just before the move. */
  readonly before: Snapshot;
}

/** Explains one of the moves that `review` gave for a snapshot. Throws `invalid-option` if the snapshot has no such move. */
export function studyMove(
  snapshot: Snapshot,
  move: ReviewedMove,
  options: LessonOptions = {},
): Lesson {
  const { language = "en", guessed = [], perfectLines = [], extensions } = options;
  const { played, best, verdict, reason, hindsight } = move;
  const { players } = snapshot.setup;
  const isPartial = guessed.length > 0;
  const { match, events } = playUpTo(snapshot, move, extensions);
  const { faces } = match.view(ONLOOKER);
  const hide = (tile: Tile | null): Tile | null =>
    tile && guessed.some((other) => sameTile(other, tile)) ? null : tile;
  const offered: (readonly [Choice["kind"], LegalAction])[] = [["played", played]];
  if (verdict === "mistake") offered.push(["better", best]);
  if (hindsight?.cost) offered.push(["hindsight", hindsight.best]);
  const choices = offered.map(([kind, action], place): Choice => {
    const added = match
      .clone()
      .apply(action)
      .slice(0, isPartial ? 1 : undefined);
    const state = foldEvents([...events, ...added]);
    const sentences =
      kind === "hindsight"
        ? [describeHindsight(move, perfectLines[place] ?? [], players, language)]
        : kind === "better" && reason
          ? [reason.text[language]]
          : [
              ...tellSequel([...events.slice(0, 1), ...added], language),
              describeValue(move, kind === "better", language),
            ];
    return {
      kind,
      action,
      title: `${KINDS[kind][language]}: ${actionName(action, language, faces, players)}`,
      text: sentences.filter(Boolean).join(" "),
      state: { ...state, hands: state.hands.map((tiles) => tiles.map(hide)) },
    };
  });
  return { judgement: describeCost(move, language), choices, before: match.snapshot() };
}

function playUpTo(
  { setup, actions }: Snapshot,
  { hand, move }: ReviewedMove,
  extensions: Extensions | undefined,
): { match: Match; events: Event[] } {
  const match = restart(setup, extensions);
  const events: Event[] = [];
  let [dealt, made] = [0, 0];
  for (const action of actions) {
    if (match.turn === null) [dealt, made] = [dealt + 1, 0];
    else if (++made === move && dealt === hand) return { match, events };
    events.push(...match.apply(action));
  }
  throw badOption("move", { en: "one of this match's", es: "una de esta partida" }, { hand, move });
}

// The first event is the match's own, which only tells the narrator who plays.
function tellSequel(events: readonly Event[], language: Language): string[] {
  const tell = createNarrator(language);
  return events.flatMap((event, place) => {
    const { parts } = tell(event);
    if (event.type === "play") return describeEnds(event)[language];
    return parts.flatMap(({ tag, text }) =>
      place === 0 || tag === "tiles-left" || tag === "score" ? [] : text,
    );
  });
}
