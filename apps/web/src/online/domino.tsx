import { type Localized, plural, type Replay } from "@tartaria/core";
import {
  createNarrator,
  type Match,
  type PresetName,
  parseRules,
  playerCounts,
  presetSummaries,
  presets,
  replay,
  rulesName,
  type Snapshot,
} from "@tartaria/domino";
import { BOTS } from "@tartaria/domino/bots";
import type { Settings as DominoSettings } from "@tartaria/domino/game";
import { domino } from "@tartaria/domino/game";
import type { LogRecord } from "@tartaria/log-store";
import { recordMatch } from "@tartaria/log-store";
import { narrateWithRemarks } from "@tartaria/online";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Live } from "../domino/live.js";
import { Review } from "../domino/review.js";
import { KIND_NAMES } from "../domino/words.js";
import type { Remarks } from "../playback/remarks.js";
import { language } from "../shell/language.js";
import { route } from "../shell/router.js";
import type { OfferedRules, OnlineGame, ScreenProps } from "./online-game.js";

/** Dominoes at an online table. */
export const GAME: OnlineGame<Match> = {
  offered: (Object.keys(presets) as PresetName[]).map(offer),
  hasHands: true,
  describe,
  countTeams: (settings) => (settings as DominoSettings).rules.seats.teams,
  brief: domino.brief,
  bots: BOTS.map((value) => ({ value, name: KIND_NAMES[value] })),
  linger: domino.linger,
  record,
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

function record(ended: Replay, remarks: Remarks): LogRecord {
  const { events } = replay(ended);
  const text = narrateWithRemarks(events, createNarrator(language.value), remarks, language.value);
  return recordMatch(domino, ended, text, language.value);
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
