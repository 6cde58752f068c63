import { Button } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PAST_SOURCES, PastGame } from "../playback/past-game.js";
import { FileDrop } from "../shell/files.js";
import { Page } from "../shell/page.js";
import { route, takeWishForGame } from "../shell/router.js";
import { beginMatch, current } from "./game.js";
import { Hall } from "./hall.js";
import { Local } from "./local.js";
import { OddsPage, oddsPath } from "./odds.js";
import { takeDroppedPicture } from "./portraits.js";
import { takeRoster } from "./roster-file.js";
import { takeRules } from "./rules-file.js";
import { SetupForm } from "./setup.js";

const PLAY_YOUR_OWN = (
  <Button class="primary" href="#/combat" en="Play your own" es="Juega la tuya" />
);

/** `#/combat`. */
export default function CombatPage(): JSX.Element {
  const [, part] = route.value;
  useMemo(grantWish, []);
  const content = (): JSX.Element => {
    if (part === "new") return <SetupForm />;
    if (part && PAST_SOURCES.includes(part)) {
      return (
        <PastGame current={current} show={(past) => <Hall match={past} again={PLAY_YOUR_OWN} />} />
      );
    }
    if (part === "odds") return <OddsPage />;
    const local = current.local.value ?? beginMatch();
    return <Local key={local.id} local={local} />;
  };
  const tabs = [
    ["", { en: "Match", es: "Partida" }],
    ["new", { en: "Characters", es: "Personajes" }],
    [oddsPath(), { en: "Odds", es: "Probabilidades" }],
  ] as const;
  return (
    <Page tabs={tabs}>
      {content()}
      <FileDrop kind="roster" onFile={(file) => takeRoster(file)} />
      <FileDrop kind="combat-rules" onFile={takeRules} />
      <FileDrop kind="picture" onFile={takeDroppedPicture} />
    </Page>
  );
}

// From the home page, "Play" goes on with the match in progress, or else begins a conquest.
function grantWish(): void {
  const wish = takeWishForGame();
  if (wish) current.forgetFinished();
  if (wish === "watch") beginMatch();
  else if (wish && !current.local.peek()) beginMatch({ rules: "conquest" }, "greedy");
}
