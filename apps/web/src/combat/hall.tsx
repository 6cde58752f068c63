import "@tartaria/combat-board/board";
import {
  createNarrator,
  foldEvents,
  type Match,
  type SeatEvent,
  type Snapshot,
} from "@tartaria/combat";
import type { BoardProperties, MoveDetail } from "@tartaria/combat-board/board";
import type { MatchScreen, Playback, Remarks } from "@tartaria/session";
import { type ComponentChildren, h, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { speed, useRunning, useTableState } from "../playback/hooks.js";
import { Narration, type Told, withRemarks } from "../playback/narration.js";
import { LeftUnfinished } from "../playback/past-game.js";
import { ShareButton } from "../playback/share.js";
import { Theatre } from "../playback/theatre.js";
import { Transport } from "../playback/transport.js";
import { language } from "../shell/language.js";
import { route } from "../shell/router.js";
import { thread } from "./thread.js";
import "./hall.css";

interface HallProps {
  readonly playback: Playback<SeatEvent>;
  /** The whole match, to be shared, once it is over. */
  readonly replay: Snapshot | undefined;
  /** The people who play at this screen, if any do. */
  readonly seating?: MatchScreen<Match>;
  /** The seats of the people who play it, or played it, if those are known. */
  readonly seats?: readonly number[];
  readonly remarks?: Remarks;
  readonly rewinds?: boolean;
  /** The button that follows the ceremony. */
  readonly again: ComponentChildren;
  /** Buttons for under the narration. */
  readonly children?: ComponentChildren;
}

const TONES: Partial<Record<SeatEvent["type"], Told["tone"]>> = {
  death: "bad",
  reward: "good",
  heal: "good",
};

/** Where a match is shown, live or past. */
export function Hall(props: HallProps): JSX.Element {
  const { playback, replay, seating, seats = [], remarks, rewinds, again, children } = props;
  useRunning(playback);
  const [events, shown, spoken] = [playback.events.value, playback.shown.value, language.value];
  const passages = useMemo(() => {
    const tell = createNarrator(spoken);
    return events.map((event) => {
      const told = tell(event);
      // A blow's deed and its wound are one sentence.
      const lines = told.parts.some(({ tag }) => tag === "wound")
        ? [told.lines.join(": ")]
        : told.lines;
      return { ...told, lines, tone: TONES[event.type] };
    });
  }, [events, spoken]);
  const state = useTableState(playback, foldEvents);
  const [turn, coveredFor] = [seating?.turn.value, seating?.coveredFor.value];
  const own = seats.length === 1 ? seats[0] : undefined;
  const loser = state.winner === 0 ? 1 : 0;
  // A winner who has just played sees their house. In a past match they come for the review.
  const seat = seats.includes(loser) ? loser : rewinds ? (own ?? loser) : undefined;
  const board: BoardProperties = {
    ...{ state, turn, coveredFor, event: events[shown - 1], passage: passages[shown - 1] },
    seat: own,
    open: seating ? "seat" : "all",
    speed: speed.value,
    odds: (view) => thread.call((jobs) => jobs.odds(view)),
    review:
      replay && seat !== undefined
        ? { seat, find: () => thread.call((jobs) => jobs.review(replay, seat)) }
        : undefined,
    webPortraits: isOwnGame(),
    fullpage: true,
  };
  const listeners = {
    "oncombat-move": ({ detail }: CustomEvent<MoveDetail>) =>
      turn && seating?.act(turn, detail.action),
    "oncombat-uncover": () => seating?.uncover(),
  };
  const ending = [
    again,
    replay && <ShareButton key="share" replay={() => withoutPictures(replay)} />,
  ];
  // In a past game the player is at the slider, which must not be scrolled away.
  const news = rewinds ? undefined : (state.winner ?? turn ?? coveredFor);
  return (
    <Theatre subject={news}>
      {h("tartaria-combat-board", { ...board, ...listeners }, state.winner !== null && ending)}
      <div class="beside">
        <Transport playback={playback} rewinds={rewinds} />
        {rewinds && playback.atRest.value && state.winner === null && <LeftUnfinished />}
        <Narration told={withRemarks(passages.slice(0, shown), remarks)} />
        {children}
      </div>
    </Theatre>
  );
}

/** False for a past game. Someone else may have made it, and fetching its pictures would tell them who watches. */
export function isOwnGame(): boolean {
  return !route.value.some((part) => part === "replay" || part === "log");
}

// Pictures decide nothing, and would make a link too long to send.
function withoutPictures(snapshot: Snapshot): Snapshot {
  const characters = snapshot.setup.characters.map((character) => ({ ...character, image: null }));
  return { ...snapshot, setup: { ...snapshot.setup, characters } };
}
