import type { Match } from "@tartaria/combat";
import { combat, RIVALS, type Settings } from "@tartaria/combat/game";
import type { Localized } from "@tartaria/core";
import type { OfferedRules, OnlineGame, ScreenProps } from "../online/online-game.js";
import { Live } from "./live.js";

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
export const GAME: OnlineGame = {
  ...combat,
  offered: OFFERED,
  describe,
  botNames: new Map(
    RIVALS.filter(({ kind }) => kind !== "human").map(({ kind, name: { en, es } }) => [
      kind === "bot" ? combat.usualBot : kind,
      { en: `Bot: ${en}`, es: `Bot: ${es}` },
    ]),
  ),
  Screen: ({ connection, again }: ScreenProps<Match>) => (
    <Live connection={connection} again={again} />
  ),
};

function describe(settings: unknown): Localized {
  const briefing = combat.brief(settings as Settings);
  const preset = OFFERED.find(({ value }) => briefing.isPreset && value === briefing.preset);
  return preset?.name ?? { en: "House rules", es: "Reglas propias" };
}
