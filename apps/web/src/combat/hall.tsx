import { createNarrator, type Event, type Match, type Snapshot } from "@tartaria/combat";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Narration, type Told } from "../playback/narration.js";
import type { Playback } from "../playback/playback.js";
import { ShareButton } from "../playback/share.js";
import { Theatre } from "../playback/theatre.js";
import { Transport } from "../playback/transport.js";
import { language } from "../shell/language.js";
import { Ceremony } from "./ceremony.js";
import { Duel } from "./duel.js";
import { type Choice, Lineup } from "./lineup.js";
import { sceneOf } from "./scene.js";
import "./hall.css";

interface HallProps {
  readonly match: Match;
  readonly playback: Playback<Event>;
  readonly choice?: Choice;
  readonly rewinds?: boolean;
  /** The button that follows the ceremony. */
  readonly again: ComponentChildren;
  /** Buttons for under the narration. */
  readonly children?: ComponentChildren;
}

const TONES: Partial<Record<Event["type"], Told["tone"]>> = {
  death: "bad",
  reward: "good",
  heal: "good",
};

/** Where a match is shown, live or past. */
export function Hall({
  match,
  playback,
  choice,
  rewinds,
  again,
  children,
}: HallProps): JSX.Element {
  const [events, shown, spoken] = [playback.events.value, playback.shown.value, language.value];
  const passages = useMemo(() => {
    const tell = createNarrator(spoken);
    return events.map((event) => {
      const { lines, ...told } = tell(event);
      // A blow's deed and its wound are one sentence.
      const joined = "damage" in event ? [lines.join(": ")] : lines;
      return { ...told, lines: joined, deed: lines[0] ?? "", tone: TONES[event.type] };
    });
  }, [events, spoken]);
  const scene = sceneOf(events.slice(0, shown));
  const passage = passages[shown - 1];
  const stage = (): JSX.Element => {
    if (scene.winner !== undefined) {
      return (
        <Ceremony scene={scene} winner={scene.winner} passage={passage}>
          {again}
          <ShareButton replay={() => withoutPictures(match.snapshot())} />
        </Ceremony>
      );
    }
    if (choice || !scene.round) return <Lineup scene={scene} choice={choice} />;
    return <Duel scene={scene} round={scene.round} beat={shown} caption={passage?.deed ?? ""} />;
  };
  return (
    <Theatre>
      <div class="hall">{stage()}</div>
      <div class="beside">
        <Transport playback={playback} rewinds={rewinds} />
        <Narration told={passages.slice(0, shown)} />
        {children}
      </div>
    </Theatre>
  );
}

// Pictures decide nothing, and would make a link too long to send.
function withoutPictures(snapshot: Snapshot): Snapshot {
  const characters = snapshot.setup.characters.map((character) => ({ ...character, image: null }));
  return { ...snapshot, setup: { ...snapshot.setup, characters } };
}
