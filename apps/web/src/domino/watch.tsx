import type { TableEvent } from "@tartaria/app-kit/domino";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Narration } from "../playback/narration.js";
import type { Playback } from "../playback/playback.js";
import { Transport } from "../playback/transport.js";
import { language } from "../shell/language.js";
import { Board } from "./board.js";
import { sceneOf } from "./scene.js";
import { ScoreSheet } from "./score-sheet.js";
import { Verdict } from "./verdict.js";
import { tellAll } from "./words.js";

interface WatchProps {
  readonly playback: Playback<TableEvent>;
  readonly title: string;
  /** The route of the game, if its hands can be reviewed. */
  readonly path?: string;
}

/** A past match or a transcript, played back with every hand open. */
export function Watch({ playback, title, path }: WatchProps): JSX.Element {
  useEffect(() => playback.run(), [playback]);
  const [events, shown, spoken] = [playback.events.value, playback.shown.value, language.value];
  const told = useMemo(() => tellAll(events, spoken), [events, spoken]).slice(0, shown);
  const scene = sceneOf(events.slice(0, shown));
  return (
    <div class="theatre">
      <Board scene={scene} bottom={0} open="all">
        <Verdict scene={scene} told={told} path={path} />
      </Board>
      <div class="beside">
        <Transport playback={playback} rewinds />
        <ScoreSheet scene={scene} title={title} path={path} />
        <Narration told={told} />
      </div>
    </div>
  );
}
