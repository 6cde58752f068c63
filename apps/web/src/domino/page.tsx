import { eventsInReplay } from "@tartaria/core";
import { type Event, type Match, replay, scoreRows, type TableEvent } from "@tartaria/domino";
import { domino } from "@tartaria/domino/game";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { LocalMatch } from "../playback/local-match.js";
import { type Past, PastGame } from "../playback/past-game.js";
import { PlayOn } from "../playback/play-on.js";
import { Playback } from "../playback/playback.js";
import { say } from "../shell/language.js";
import { Page } from "../shell/page.js";
import { route, takeWishForGame } from "../shell/router.js";
import { SettledButton } from "../shell/settled-button.js";
import { beginMatch, current } from "./game.js";
import { HouseRulesForm } from "./house/form.js";
import { Live } from "./live.js";
import { RealHand } from "./real-hand.js";
import { Review } from "./review.js";
import { SetupForm } from "./setup.js";
import { TranscriptForm } from "./transcript.js";
import { Watch } from "./watch.js";

const TABS = [
  ["", { en: "Table", es: "Mesa" }],
  ["new", { en: "New game", es: "Nueva partida" }],
  ["transcript", { en: "Transcript", es: "Transcripción" }],
  ["hand", { en: "Real hand", es: "Mano real" }],
] as const;

/** `#/domino`. */
export default function DominoPage(): JSX.Element {
  const [, part, key] = route.value;
  useMemo(() => takeWishForGame() && current.forgetFinished(), []);
  const content = (): JSX.Element => {
    if (part === "new") return <SetupForm />;
    if (part === "rules") return <HouseRulesForm />;
    if (part === "hand") return <RealHand />;
    if (part === "transcript") return <TranscriptForm />;
    if (part === "replay" || part === "log") {
      return <PastGame key={key} replay={replay} show={(played) => <Replay {...played} />} />;
    }
    if (part === "resume") {
      return (
        <PastGame
          key={`resume ${key}`}
          replay={replay}
          show={(played) => <PlayOn current={current} played={played} />}
        />
      );
    }
    const local = current.local.value ?? beginMatch();
    if (part === "review") return <OwnReview key={key} local={local} hand={Number(key)} />;
    return <Local key={local.id} local={local} />;
  };
  return <Page tabs={TABS}>{content()}</Page>;
}

interface LocalProps {
  readonly local: LocalMatch<Match>;
}

function Local({ local }: LocalProps): JSX.Element {
  useEffect(() => local.keepStoring(), [local]);
  const { setup } = local.snapshot.peek();
  const again = (
    <SettledButton onClick={() => beginMatch({ ...setup, seed: "" }, local.kinds)}>
      {say({ en: "Play again", es: "Otra partida" })}
    </SettledButton>
  );
  return <Live connection={local.connection} rules={setup.rules} path="domino" again={again} />;
}

function OwnReview({ local, hand }: LocalProps & { readonly hand: number }): JSX.Element {
  const { playback, seats } = local.connection;
  const snapshot = useMemo(() => local.snapshot.peek(), [local]);
  // A review opens every hand, so the one in play has none.
  const sheet = scoreRows(playback.events.peek().slice(0, playback.shown.peek()));
  const finished = sheet.filter(({ scores }) => scores).length;
  return (
    <Review snapshot={snapshot} hand={hand <= finished ? hand : 0} people={seats} path="domino" />
  );
}

function Replay({ game, events, people }: Past<Match, Event>): JSX.Element {
  const playback = useMemo(
    () => new Playback<TableEvent>(domino.linger, eventsInReplay({ game, events }, people)),
    [game, events, people],
  );
  const snapshot = useMemo(() => game.snapshot(), [game]);
  const path = route.value.slice(0, 3).join("/");
  const [part, hand] = route.value.slice(3);
  if (part === "review") {
    return (
      <Review key={hand} snapshot={snapshot} hand={Number(hand)} people={people} path={path} />
    );
  }
  return <Watch playback={playback} rules={game.setup.rules} path={path} seat={people?.[0]} />;
}
