import type { TableEvent } from "@tartaria/app-kit/domino";
import type { Rules } from "@tartaria/domino";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Narration } from "../playback/narration.js";
import type { Playback } from "../playback/playback.js";
import { Theatre } from "../playback/theatre.js";
import { Transport } from "../playback/transport.js";
import { language, say } from "../shell/language.js";
import { Board } from "./board.js";
import { sceneOf } from "./scene.js";
import { ScoreSheet } from "./score-sheet.js";
import { Verdict } from "./verdict.js";
import { nameRules, tellAll } from "./words.js";

interface WatchProps {
  readonly playback: Playback<TableEvent>;
  /** A transcript has none. */
  readonly rules?: Rules;
  /** The route of the game, if its hands can be reviewed. */
  readonly path?: string;
}

/** A past match or a transcript, played back with every hand open. */
export function Watch({ playback, rules, path }: WatchProps): JSX.Element {
  useEffect(() => playback.run(), [playback]);
  const [events, shown, spoken] = [playback.events.value, playback.shown.value, language.value];
  const told = useMemo(() => tellAll(events, spoken), [events, spoken]).slice(0, shown);
  const scene = sceneOf(events.slice(0, shown));
  return (
    <Theatre>
      <Board scene={scene} rules={rules} bottom={0} open="all">
        <Verdict scene={scene} told={told} path={path} />
      </Board>
      <div class="beside">
        <Transport playback={playback} rewinds />
        <ScoreSheet
          scene={scene}
          title={say(rules ? nameRules(rules) : { en: "Transcript", es: "Transcripción" })}
          path={path}
        />
        <Narration told={told} />
      </div>
    </Theatre>
  );
}
