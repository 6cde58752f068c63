import { type Match, scoreRows } from "@tartaria/domino";
import { Onward } from "@tartaria/element-kit";
import type { KeptMatch } from "@tartaria/session";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { PAST_SOURCES, type Past, PastGame } from "../playback/past-game.js";
import { Page } from "../shell/page.js";
import { route, takeWishForGame } from "../shell/router.js";
import { beginMatch, current } from "./game.js";
import { HouseRulesForm } from "./house/form.js";
import { Learn } from "./learn/learn.js";
import { Live } from "./live.js";
import { RealHand } from "./real-hand.js";
import { Review } from "./review.js";
import { SetupForm } from "./setup.js";
import { TranscriptForm } from "./transcript.js";
import { Watch } from "./watch.js";

const TABS = [
  ["", { en: "Table", es: "Mesa" }],
  ["new", { en: "New game", es: "Nueva partida" }],
  ["learn", { en: "Learn", es: "Aprender" }],
  ["transcript", { en: "Transcript", es: "Transcripción" }],
  ["hand", { en: "Real hand", es: "Mano real" }],
] as const;

/** `#/domino`. */
export default function DominoPage(): JSX.Element {
  const [, part, key] = route.value;
  useMemo(() => takeWishForGame() && current.forgetFinished(), []);
  const content = (): JSX.Element => {
    if (part === "new") return <SetupForm />;
    if (part === "learn") return <Learn />;
    if (part === "rules") return <HouseRulesForm />;
    if (part === "hand") return <RealHand />;
    if (part === "transcript") return <TranscriptForm />;
    if (part && PAST_SOURCES.includes(part)) {
      return <PastGame current={current} show={(past) => <Replay {...past} />} />;
    }
    const local = current.local.value ?? beginMatch();
    if (part === "review") return <OwnReview key={key} local={local} hand={Number(key)} />;
    return <Local key={local.id} local={local} />;
  };
  return <Page tabs={TABS}>{content()}</Page>;
}

interface LocalProps {
  readonly local: KeptMatch<Match>;
}

function Local({ local }: LocalProps): JSX.Element {
  useEffect(() => local.keepStoring(), [local]);
  const { setup } = local.snapshot.peek();
  const again = (
    <Onward
      onClick={() => beginMatch({ ...setup, seed: "" }, local.kinds)}
      en="Play again"
      es="Otra partida"
    />
  );
  return <Live connection={local.screen} rules={setup.rules} path="domino" again={again} />;
}

function OwnReview({ local, hand }: LocalProps & { readonly hand: number }): JSX.Element {
  const { playback, seats } = local.screen;
  const snapshot = useMemo(() => local.snapshot.peek(), [local]);
  // A review opens every hand, so the one in play has none.
  const sheet = scoreRows(playback.events.peek().slice(0, playback.shown.peek()));
  const finished = sheet.filter(({ scores }) => scores).length;
  return (
    <Review snapshot={snapshot} hand={hand <= finished ? hand : 0} people={seats} path="domino" />
  );
}

function Replay({ snapshot, playback, seats: people, wasResigned }: Past<Match>): JSX.Element {
  const path = route.value.slice(0, 3).join("/");
  const [part, hand] = route.value.slice(3);
  if (part === "review") {
    return (
      <Review key={hand} snapshot={snapshot} hand={Number(hand)} people={people} path={path} />
    );
  }
  return (
    <Watch
      playback={playback}
      rules={snapshot.setup.rules}
      path={path}
      seat={people?.[0]}
      wasResigned={wasResigned}
    />
  );
}
