import { inBoth, type Language, type Localized, type Passage } from "@tartaria/core";
import { createNarrator, type LineTag, type TableEvent } from "@tartaria/domino";
import { BOTS } from "@tartaria/domino/bots";
import { botLevels } from "@tartaria/domino/training";
import type { Told } from "../playback/narration.js";

/** Who can take a seat. */
export const KINDS = ["human", ...BOTS] as const;

/** The words for one event. */
export type DominoPassage = Told & Passage<LineTag>;

/** What each kind of player is called. */
export const KIND_NAMES: Readonly<Record<(typeof KINDS)[number], Localized>> = {
  human: { en: "A person", es: "Una persona" },
  ...botLevels,
  ...Object.fromEntries(
    BOTS.map((bot, place) => [
      bot,
      inBoth((spoken) => `Bot ${place + 1}: ${botLevels[bot][spoken]}`),
    ]),
  ),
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
