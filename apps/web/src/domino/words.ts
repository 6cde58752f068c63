import type { TableEvent } from "@tartaria/app-kit/domino";
import type { Language, Localized } from "@tartaria/core";
import { createNarrator, type PresetName, presets, type Rules, teamName } from "@tartaria/domino";
import type { Told } from "../playback/narration.js";
import { language } from "../shell/language.js";
import type { KINDS } from "./game.js";
import { type Scene, sceneOf } from "./scene.js";

/** What each preset is called. */
export const PRESET_NAMES: Readonly<Record<PresetName, Localized>> = {
  partnership: { en: "Partnership", es: "Parejas" },
  "partnership-all": { en: "Partnership, all hands", es: "Parejas, todas las manos" },
  cuban: { en: "Cuban", es: "Cubano" },
  block: { en: "Block", es: "Sin robo" },
  draw: { en: "Draw", es: "Con robo" },
  "all-fives": { en: "All fives", es: "Cincos" },
  tri: { en: "Three heads", es: "Tres cabezas" },
  shuffle: { en: "Shuffle", es: "Revuelto" },
};

/** What each kind of player is called. */
export const KIND_NAMES: Readonly<Record<(typeof KINDS)[number], Localized>> = {
  human: { en: "A person", es: "Una persona" },
  random: { en: "Bot 1: random", es: "Bot 1: al azar" },
  greedy: { en: "Bot 2: greedy", es: "Bot 2: bota gorda" },
  blocker: { en: "Bot 3: blocker", es: "Bot 3: bloqueador" },
  sampler: { en: "Bot 4: sampler", es: "Bot 4: calculador" },
  expert: { en: "Bot 5: expert", es: "Bot 5: experto" },
};

/** The name of some rules, if they are a preset's. */
export function nameRules(rules: Rules): Localized {
  const text = JSON.stringify(rules);
  const names = Object.keys(presets) as PresetName[];
  const name = names.find((one) => JSON.stringify(presets[one]) === text);
  return name ? PRESET_NAMES[name] : { en: "House rules", es: "Reglas propias" };
}

/** A team by its players' names. */
export function nameTeam(
  { teams, players }: Pick<Scene, "teams" | "players">,
  team: number,
): string {
  return teamName(
    (teams[team] ?? []).map((seat) => players[seat] ?? ""),
    language.value,
  );
}

/** The words for each event. The tiles that a lone listener draws are named. */
export function tellAll(
  events: readonly TableEvent[],
  spoken: Language,
  listener?: number,
): Told[] {
  const tell = createNarrator(spoken, listener);
  const cast = sceneOf(events.slice(0, 1));
  return events.map((event) => {
    if (event.type === "hand-shown") return { lines: [] };
    if (event.type === "table-joined") {
      const joined = { en: "The hand is already under way.", es: "La mano ya está empezada." };
      return { lines: [joined[spoken]] };
    }
    if (event.type !== "scores-shown") {
      return { ...tell(event), tone: event.type === "hand-ended" ? "good" : undefined };
    }
    const standing = event.scores
      .map((score, team) => `${nameTeam(cast, team)} ${score}`)
      .join(", ");
    const ended = {
      en: `The hand ends. Score: ${standing}.`,
      es: `La mano termina. Marcador: ${standing}.`,
    };
    return { lines: [ended[spoken]], tone: "good" };
  });
}
