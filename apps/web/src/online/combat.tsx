import { botName, linger, RIVALS, recordMatch } from "@tartaria/app-kit/combat";
import type { CombatSettings } from "@tartaria/app-kit/hosting";
import { type Match, narrate, parseRules, replay } from "@tartaria/combat";
import type { Localized, Replay } from "@tartaria/core";
import type { LogRecord } from "@tartaria/log-store";
import { Live } from "../combat/live.js";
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
  nameBot: (bot) =>
    RIVALS.find(({ kind }) => kind !== "human" && botName(kind) === bot)?.name ?? {
      en: bot,
      es: bot,
    },
  linger,
  record,
  Screen: ({ connection, again }) => <Live connection={connection} again={again} />,
};

function describe(settings: unknown): Localized {
  const text = JSON.stringify(parseRules((settings as CombatSettings).rules));
  const preset = OFFERED.find(({ value }) => JSON.stringify(parseRules(value)) === text);
  return preset?.name ?? { en: "House rules", es: "Reglas propias" };
}

function record(ended: Replay): LogRecord {
  const { game, events } = replay(ended);
  return recordMatch(game, narrate(events, language.value), language.value);
}
