import type { Language, Localized, Passage } from "@tartaria/core";
import type { TableEvent, TableState } from "@tartaria/domino";
import {
  createNarrator,
  type LineTag,
  type PresetName,
  presets,
  type Rules,
  teamName,
} from "@tartaria/domino";
import { BOTS } from "@tartaria/domino/bots";
import type { Told } from "../playback/narration.js";
import { language } from "../shell/language.js";

/** Who can take a seat. */
export const KINDS = ["human", ...BOTS] as const;

/** The words for one event. */
export type DominoPassage = Told & Passage<LineTag>;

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
  "puerto-rican": { en: "Puerto Rican", es: "Puertorriqueño" },
  dominican: { en: "Dominican", es: "Dominicano" },
  jamaican: { en: "Jamaican", es: "Jamaicano" },
  "fives-and-threes": { en: "Fives and threes", es: "Cincos y treses" },
  bergen: { en: "Bergen", es: "Bergen" },
  matador: { en: "Matador", es: "Matador" },
  "mexican-train": { en: "Mexican Train", es: "Tren mexicano" },
  "chicken-foot": { en: "Chicken Foot", es: "Pata de gallina" },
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

/** The presets in their families, for a form to offer. */
export const FAMILIES: readonly (readonly [Localized, readonly PresetName[]])[] = [
  [
    { en: "In pairs", es: "Por parejas" },
    ["partnership", "partnership-all", "cuban", "dominican", "puerto-rican", "jamaican"],
  ],
  [{ en: "Each for themselves", es: "Cada cual por su cuenta" }, ["block", "draw", "matador"]],
  [
    { en: "Scoring as you play", es: "Con puntos al jugar" },
    ["all-fives", "fives-and-threes", "bergen"],
  ],
  [{ en: "For a big table", es: "Para mesas grandes" }, ["mexican-train", "chicken-foot"]],
  [{ en: "Our inventions", es: "Inventos nuestros" }, ["tri", "shuffle"]],
];

/** The name that some rules were given, or else their preset's. */
export function nameRules(rules: Rules): Localized {
  if (rules.name) return { en: rules.name, es: rules.name };
  const text = JSON.stringify(rules);
  const names = Object.keys(presets) as PresetName[];
  const name = names.find((one) => JSON.stringify(presets[one]) === text);
  return name ? PRESET_NAMES[name] : { en: "House rules", es: "Reglas propias" };
}

/** A team by its players' names. */
export function nameTeam(
  { teams, players }: Pick<TableState, "teams" | "players">,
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
): DominoPassage[] {
  const tell = createNarrator(spoken, listener);
  return events.map((event) => {
    const endsHand = event.type === "hand-ended" || event.type === "scores-shown";
    return { ...tell(event), tone: endsHand ? "good" : undefined };
  });
}

/** The line of a passage that has a tag, if it has one. */
export function lineTagged(passage: DominoPassage | undefined, tag: LineTag): string | undefined {
  return passage?.parts.find((part) => part.tag === tag)?.text;
}
