import { linger, recordMatch } from "@tartaria/app-kit/domino";
import type { DominoSettings } from "@tartaria/app-kit/hosting";
import { type Localized, plural, type Replay } from "@tartaria/core";
import {
  type Match,
  narrate,
  type PresetName,
  parseRules,
  playerCounts,
  presetSummaries,
  presets,
  replay,
  type Snapshot,
} from "@tartaria/domino";
import type { LogRecord } from "@tartaria/log-store";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Live } from "../domino/live.js";
import { Review } from "../domino/review/review.js";
import { KIND_NAMES, nameRules, PRESET_NAMES } from "../domino/words.js";
import { language } from "../shell/language.js";
import { route } from "../shell/router.js";
import type { OnlineGame, ScreenProps } from "./online-game.js";

/** Dominoes at an online table. */
export const GAME: OnlineGame<Match> = {
  offered: (Object.keys(presets) as PresetName[]).map((value) => ({
    value,
    name: PRESET_NAMES[value],
    about: presetSummaries[value],
    counts: playerCounts(presets[value]),
  })),
  hasHands: true,
  describe,
  countTeams: (settings) => (settings as DominoSettings).rules.seats.teams,
  nameBot: (bot) => KIND_NAMES[bot as keyof typeof KIND_NAMES] ?? { en: bot, es: bot },
  linger,
  record,
  Screen,
};

function describe(settings: unknown): Localized {
  const { rules, hands, target } = settings as DominoSettings;
  const { en, es } = nameRules(parseRules(rules));
  if (target) return { en: `${en}, to ${target}`, es: `${es}, a ${target}` };
  if (!hands) return { en, es };
  return {
    en: `${en}, ${hands} ${plural(hands, "en", { one: "hand", other: "hands" })}`,
    es: `${es}, ${hands} ${plural(hands, "es", { one: "mano", other: "manos" })}`,
  };
}

function record(ended: Replay): LogRecord {
  const { game, events } = replay(ended);
  return recordMatch(game, narrate(events, language.value), language.value);
}

// There are no hints, and a hand is reviewed only once the match is over.
function Screen({ connection, settings, path, again }: ScreenProps<Match>): JSX.Element {
  const rules = useMemo(() => parseRules((settings as DominoSettings).rules), [connection]);
  const ended = connection.replay.value as Snapshot | undefined;
  const [, , part, hand] = route.value;
  if (ended && part === "review") {
    return (
      <Review
        key={hand}
        snapshot={ended}
        hand={Number(hand)}
        people={connection.seats}
        path={path}
      />
    );
  }
  return (
    <Live connection={connection} rules={rules} path={ended && path} again={again} hints={false} />
  );
}
