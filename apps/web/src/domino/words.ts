import type { Language, Localized, Passage } from "@tartaria/core";
import { createNarrator, type LineTag, type TableEvent } from "@tartaria/domino";
import { BOTS } from "@tartaria/domino/bots";
import type { Told } from "../playback/narration.js";

/** Who can take a seat. */
export const KINDS = ["human", ...BOTS] as const;

/** The words for one event. */
export type DominoPassage = Told & Passage<LineTag>;

/** What each kind of player is called. */
export const KIND_NAMES: Readonly<Record<(typeof KINDS)[number], Localized>> = {
  human: { en: "A person", es: "Una persona" },
  random: { en: "Bot 1: random", es: "Bot 1: al azar" },
  greedy: { en: "Bot 2: greedy", es: "Bot 2: bota gorda" },
  blocker: { en: "Bot 3: blocker", es: "Bot 3: bloqueador" },
  sampler: { en: "Bot 4: sampler", es: "Bot 4: calculador" },
  expert: { en: "Bot 5: expert", es: "Bot 5: experto" },
};

/** Tells events. The tiles that a lone listener draws are named. */
export function narrator(
  spoken: Language,
  listener?: number,
): (event: TableEvent) => DominoPassage {
  const tell = createNarrator(spoken, listener);
  return (event) => {
    const endsHand = event.type === "hand-ended" || event.type === "scores-shown";
    return { ...tell(event), tone: endsHand ? "good" : undefined };
  };
}
