import {
  createNarrator,
  foldEvents,
  type Match,
  type Passage,
  type SeatEvent,
  type Snapshot,
} from "@tartaria/combat";
import type { Language } from "@tartaria/core";
import { speed, useShown } from "../playback/hooks.js";
import { LeftUnfinished, type Past } from "../playback/past-game.js";
import "@tartaria/combat-board/board";
import type { MatchScreen } from "@tartaria/session";
import type { ComponentChildren, JSX } from "preact";
import { Narration, type Told } from "../playback/narration.js";
import { ShareButton } from "../playback/share.js";
import { Theatre } from "../playback/theatre.js";
import { Transport } from "../playback/transport.js";
import { route } from "../shell/router.js";
import { thread } from "./thread.js";
import "./hall.css";

interface HallProps {
  /** A match that is being played, or a past one. */
  readonly match: MatchScreen<Match> | Past<Match>;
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
export function Hall({ match, again, children }: HallProps): JSX.Element {
  const { playback, seats = [] } = match;
  const { events, state, told } = useShown(match, foldEvents, narrator);
  const rewinds = "snapshot" in match;
  const replay = rewinds ? match.snapshot : (match.replay.value as Snapshot | undefined);
  const seating = rewinds || seats.length === 0 ? undefined : match;
  const [turn, coveredFor] = [seating?.turn.value, seating?.coveredFor.value];
  const own = seats.length === 1 ? seats[0] : undefined;
  const loser = state.winner === 0 ? 1 : 0;
  // A winner who has just played sees their house. In a past match they come for the review.
  const seat = seats.includes(loser) ? loser : rewinds ? (own ?? loser) : undefined;
  const find =
    replay && seat !== undefined && (() => thread.call((jobs) => jobs.review(replay, seat)));
  // In a past game the player is at the slider, which must not be scrolled away.
  const news = rewinds ? undefined : (state.winner ?? turn ?? coveredFor);
  return (
    <Theatre subject={news}>
      <tartaria-combat-board
        {...{ state, turn, coveredFor, event: events.at(-1), passage: told.at(-1), seat: own }}
        open={seating ? "seat" : "all"}
        speed={speed.value}
        odds={(view) => thread.call((jobs) => jobs.odds(view))}
        review={find ? { seat, find } : undefined}
        webPortraits={isOwnGame()}
        fullpage
        oncombat-move={({ detail }) => turn && seating?.act(turn, detail.action)}
        oncombat-uncover={() => seating?.uncover()}
      >
        {state.winner !== null && again}
        {state.winner !== null && replay && <ShareButton replay={() => withoutPictures(replay)} />}
      </tartaria-combat-board>
      <div class="beside">
        <Transport playback={playback} rewinds={rewinds} />
        {rewinds && playback.atRest.value && state.winner === null && (
          <LeftUnfinished wasResigned={match.wasResigned} />
        )}
        <Narration told={told} />
        {children}
      </div>
    </Theatre>
  );
}

function narrator(language: Language): (event: SeatEvent) => Passage & Told {
  const tell = createNarrator(language);
  return (event) => {
    const told = tell(event);
    // A blow's deed and its wound are one sentence.
    const isBlow = told.parts.some(({ tag }) => tag === "wound");
    return {
      ...told,
      lines: isBlow ? [told.lines.join(": ")] : told.lines,
      tone: TONES[event.type],
    };
  };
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
