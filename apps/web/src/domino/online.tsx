import { type Localized, plural } from "@tartaria/core";
import {
  type Match,
  type PresetName,
  parseRules,
  playerCounts,
  presetSummaries,
  presets,
  rulesName,
  type Snapshot,
} from "@tartaria/domino";
import { BOTS } from "@tartaria/domino/bots";
import { type Settings as DominoSettings, domino } from "@tartaria/domino/game";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { OfferedRules, OnlineGame, ScreenProps } from "../online/online-game.js";
import { route } from "../shell/router.js";
import { Live } from "./live.js";
import { Review } from "./review.js";
import { KIND_NAMES } from "./words.js";

/** Dominoes at an online table. */
export const GAME: OnlineGame = {
  ...domino,
  offered: (Object.keys(presets) as PresetName[]).map(offer),
  hasHands: true,
  describe,
  countTeams: (settings) => (settings as DominoSettings).rules.seats.teams,
  botNames: new Map(BOTS.map((bot) => [bot, KIND_NAMES[bot]])),
  Screen,
};

function offer(value: PresetName): OfferedRules {
  const { centre, score } = presets[value];
  return {
    value,
    name: rulesName(value),
    about: presetSummaries[value],
    counts: playerCounts(presets[value]),
    target: centre ? undefined : (players) => score.targets?.[players] ?? score.target,
  };
}

function describe(settings: unknown): Localized {
  const { rules, hands, target } = settings as DominoSettings;
  const { en, es } = rulesName(parseRules(rules));
  if (target) return { en: `${en}, to ${target}`, es: `${es}, a ${target}` };
  if (!hands) return { en, es };
  return {
    en: `${en}, ${hands} ${plural(hands, "en", { one: "hand", other: "hands" })}`,
    es: `${es}, ${hands} ${plural(hands, "es", { one: "mano", other: "manos" })}`,
  };
}

// There are no hints, and a hand is reviewed only once the match is over.
function Screen({ connection, settings, path, again }: ScreenProps<Match>): JSX.Element {
  const rules = useMemo(() => parseRules((settings as DominoSettings).rules), [connection]);
  const ended = connection.replay.value as Snapshot | undefined;
  const [, , part, hand] = route.value;
  if (ended && part === "review") {
    const people = connection.seats;
    return <Review key={hand} snapshot={ended} hand={Number(hand)} people={people} path={path} />;
  }
  return (
    <Live connection={connection} rules={rules} path={ended && path} again={again} hints={false} />
  );
}
