import { createNarrator, type Match, replay } from "@tartaria/combat";
import { combat, RIVALS, type Settings } from "@tartaria/combat/game";
import type { Localized, Replay } from "@tartaria/core";
import type { LogRecord } from "@tartaria/log-store";
import { recordMatch } from "@tartaria/log-store";
import { narrateWithRemarks } from "@tartaria/online";
import { Live } from "../combat/live.js";
import type { Remarks } from "../playback/remarks.js";
import { language } from "../shell/language.js";
import type { OfferedRules, OnlineGame } from "./online-game.js";

const OFFERED: readonly OfferedRules[] = [
  {
    value: "conquest",
    name: { en: "Conquest", es: "Conquista" },
    about: {
      en: "Draft your champions, field them in secret, and spend your rolls to strike or parry.",
      es: "Recluta a tus campeones, sácalos en secreto y gasta tus tiradas en golpear o parar.",
    },
    counts: [2],
  },
  {
    value: "tactical",
    name: { en: "Tactical", es: "Táctica" },
    about: {
      en: "Choose who fights each round, and watch the blows fall.",
      es: "Elige quién lucha en cada ronda, y mira caer los golpes.",
    },
    counts: [2],
  },
];

/** The Iron Throne at an online table. */
export const GAME: OnlineGame<Match> = {
  offered: OFFERED,
  hasHands: false,
  describe,
  countTeams: () => null,
  brief: combat.brief,
  bots: RIVALS.flatMap(({ kind, name: { en, es } }) =>
    kind === "human"
      ? []
      : {
          value: kind === "bot" ? combat.usualBot : kind,
          name: { en: `Bot: ${en}`, es: `Bot: ${es}` },
        },
  ),
  linger: combat.linger,
  record,
  Screen: ({ connection, again }) => <Live connection={connection} again={again} />,
};

function describe(settings: unknown): Localized {
  const briefing = combat.brief(settings as Settings);
  const preset = OFFERED.find(({ value }) => briefing.isPreset && value === briefing.preset);
  return preset?.name ?? { en: "House rules", es: "Reglas propias" };
}

function record(ended: Replay, remarks: Remarks): LogRecord {
  const { events } = replay(ended);
  const text = narrateWithRemarks(events, createNarrator(language.value), remarks, language.value);
  return recordMatch(combat, ended, text, language.value);
}
