import type { TableEvent } from "@tartaria/app-kit/domino";
import type { Played } from "@tartaria/core";
import { type Event, type Match, replay } from "@tartaria/domino";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PastGame } from "../playback/past-game.js";
import { Playback } from "../playback/playback.js";
import { Page } from "../shell/page.js";
import { route, takeWishForGame } from "../shell/router.js";
import { beginMatch, host, linger, type Table } from "./game.js";
import { Live } from "./live.js";
import { Review } from "./review/review.js";
import { sceneOf } from "./scene.js";
import { Setup } from "./setup.js";
import { Transcript } from "./transcript.js";
import { Watch } from "./watch.js";

const TABS = [
  ["", { en: "Table", es: "Mesa" }],
  ["new", { en: "New game", es: "Nueva partida" }],
  ["transcript", { en: "Transcript", es: "Transcripción" }],
] as const;

/** `#/domino`. */
export default function DominoPage(): JSX.Element {
  const [, part, key] = route.value;
  useMemo(() => takeWishForGame() && host.forgetFinished(), []);
  const content = (): JSX.Element => {
    if (part === "new") return <Setup />;
    if (part === "transcript") return <Transcript />;
    if (part === "replay" || part === "log") {
      return <PastGame key={key} replay={replay} show={(played) => <Replay {...played} />} />;
    }
    const table = host.sitting.value ?? beginMatch();
    if (part === "review") return <OwnReview key={key} table={table} hand={Number(key)} />;
    return <Live key={table.id} table={table} />;
  };
  return <Page tabs={TABS}>{content()}</Page>;
}

function OwnReview({ table, hand }: { readonly table: Table; readonly hand: number }): JSX.Element {
  const { match, playback, people } = table;
  const snapshot = useMemo(() => match.snapshot(), [match]);
  // A review opens every hand, so the one in play has none.
  const finished = sceneOf(playback.events.peek().slice(0, playback.shown.peek())).sheet.length;
  return (
    <Review snapshot={snapshot} hand={hand <= finished ? hand : 0} people={people} path="domino" />
  );
}

function Replay({ game, events }: Played<Match, Event>): JSX.Element {
  const playback = useMemo(() => new Playback<TableEvent>({ linger }, events), [events]);
  const snapshot = useMemo(() => game.snapshot(), [game]);
  const path = route.value.slice(0, 3).join("/");
  const [part, hand] = route.value.slice(3);
  if (part === "review") {
    return <Review key={hand} snapshot={snapshot} hand={Number(hand)} people={[]} path={path} />;
  }
  return <Watch playback={playback} rules={game.setup.rules} path={path} />;
}
