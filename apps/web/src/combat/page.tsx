import { type Event, type Match, replay } from "@tartaria/combat";
import type { Played } from "@tartaria/core";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { PastGame } from "../playback/past-game.js";
import { Playback } from "../playback/playback.js";
import { FileDrop } from "../shell/files.js";
import { say } from "../shell/language.js";
import { Page } from "../shell/page.js";
import { route, takeWishForGame } from "../shell/router.js";
import { type Bout, beginMatch, host, linger } from "./game.js";
import { Hall } from "./hall.js";
import { HeatMap } from "./heat-map.js";
import { Live } from "./live.js";
import { takeRoster } from "./roster-file.js";
import { sceneOf } from "./scene.js";
import { Setup } from "./setup.js";
import { Simulation } from "./simulation.js";
import "./odds.css";

const TABS = [
  ["", { en: "Match", es: "Partida" }],
  ["new", { en: "Characters", es: "Personajes" }],
  ["odds", { en: "Odds", es: "Probabilidades" }],
] as const;

/** `#/combat`. */
export default function CombatPage(): JSX.Element {
  const [, part, key] = route.value;
  useMemo(() => takeWishForGame() && host.forgetFinished(), []);
  const content = (): JSX.Element => {
    if (part === "new") return <Setup />;
    if (part === "replay" || part === "log") {
      return <PastGame key={key} replay={replay} show={(played) => <Replay {...played} />} />;
    }
    const bout = host.sitting.value ?? beginMatch();
    return part === "odds" ? <Odds bout={bout} /> : <Live key={bout.id} bout={bout} />;
  };
  return (
    <Page tabs={TABS}>
      {content()}
      <FileDrop
        invitation={say({
          en: "Drop a roster: CSV or JSON",
          es: "Suelta una plantilla: CSV o JSON",
        })}
        onFile={takeRoster}
      />
    </Page>
  );
}

function Replay({ game, events }: Played<Match, Event>): JSX.Element {
  const playback = useMemo(() => new Playback({ linger }, events), [events]);
  useEffect(() => playback.run(), [playback]);
  const again = (
    <a class="button primary" href="#/combat">
      {say({ en: "Play your own", es: "Juega la tuya" })}
    </a>
  );
  return <Hall match={game} playback={playback} again={again} rewinds />;
}

function Odds({ bout: { match, playback } }: { readonly bout: Bout }): JSX.Element {
  const scene = useMemo(() => {
    const events = playback.events.peek();
    const now = sceneOf(events.slice(0, playback.shown.peek()));
    const goesOn = now.players.every(({ cards }) => cards.some(({ health }) => health > 0));
    return goesOn ? now : sceneOf(events.slice(0, 1));
  }, [playback]);
  return (
    <div class="odds">
      <HeatMap scene={scene} rules={match.setup.rules} />
      <Simulation setup={match.setup} />
    </div>
  );
}
