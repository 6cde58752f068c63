import type { Language } from "@tartaria/core";
import { bonusName, type Seen, type TableState } from "@tartaria/domino";

/** What a player has just done, in a word or two, if it is not plain from the table. */
export function describeDeed(
  state: TableState,
  seat: number,
  language: Language,
): string | undefined {
  const deed = latestDeed(state, seat);
  if (deed?.type === "pass") return { en: "pass", es: "pasa" }[language];
  if (deed?.type === "bonus") return `${bonusName(deed.name, language)} +${deed.points}`;
  if (deed?.type === "play" && deed.points > 0) return `+${deed.points}`;
  if (deed?.type !== "exchange" || deed.drawn === 0) return undefined;
  return `${{ en: "draws", es: "roba" }[language]} ${deed.drawn}`;
}

/** A seat's latest play, pass or draw, unless its turn has come round again since. */
function latestDeed({ history, turn, handOver }: TableState, seat: number): Seen | undefined {
  if (handOver) return undefined;
  const endsTurn = ({ type }: Seen): boolean => type === "play" || type === "pass";
  const recent = seat === turn ? history.slice(history.findLastIndex(endsTurn) + 1) : history;
  return recent.findLast(
    (seen) =>
      seen.seat === seat &&
      (endsTurn(seen) ||
        seen.type === "bonus" ||
        (seen.type === "exchange" && seen.cause !== "redeal")),
  );
}
