import type { Match } from "@tartaria/combat";
import { combat, RIVALS, type Settings } from "@tartaria/combat/game";
import type { Localized } from "@tartaria/core";
import type { OnlineGame, ScreenProps } from "../online/online-game.js";
import { Hall } from "./hall.js";
import { RULES } from "./words.js";

const OFFERED = (["conquest", "tactical"] as const).map((value) => ({
  value,
  ...RULES[value],
  counts: [2],
}));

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
  Screen: ({ connection, again }: ScreenProps<Match>) => <Hall match={connection} again={again} />,
};

function describe(settings: unknown): Localized {
  const briefing = combat.brief(settings as Settings);
  const preset = OFFERED.find(({ value }) => briefing.isPreset && value === briefing.preset);
  return preset?.name ?? { en: "House rules", es: "Reglas propias" };
}
