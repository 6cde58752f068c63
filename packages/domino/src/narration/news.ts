import type { Passage } from "@tartaria/core";
import type { TableState } from "../seats/table-state.js";
import type { LineTag } from "./narrator.js";

/** What a table says in one line. */
export interface News {
  /** The latest event; or how the hand ended, with the bonuses for that. */
  readonly text: string;
  /** Once the hand has ended, who won it. */
  readonly verdict?: string;
  /** Once the match has, who won that. */
  readonly winner?: string;
}

/** The latest news, given the table and a narrator's passages for all the events that led to it. */
export function latestNews(state: TableState, told: readonly Passage<LineTag>[]): News {
  const latest = told.findLastIndex(({ parts }) => parts.length > 0);
  if (!state.result) return { text: told[latest]?.lines.join(" ") ?? "" };
  const line = (place: number, tag: LineTag): string | undefined =>
    told[place]?.parts.find((part) => part.tag === tag)?.text;
  // The bonuses for the way that a hand ended are told just before its end.
  const first = told.findLastIndex((_, place) => place < latest && !line(place, "bonus")) + 1;
  const bonuses = told.slice(first, latest).flatMap(({ lines }) => lines);
  return {
    text: [line(latest, "ending"), ...bonuses].join(" "),
    verdict: line(latest, "verdict"),
    winner: state.matchResult ? told.at(-1)?.heading : undefined,
  };
}
