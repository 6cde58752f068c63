// The hands in a log's matches, found without replaying them.
import { fieldsOf, Random } from "@tartaria/core";
import * as z from "zod/mini";
import { THEMES } from "../coach/themes.js";
import type { Snapshot } from "../match/match.js";
import { restart } from "../match/play.js";
import type { Extensions } from "../rules/choices.js";
import type { LoggedGame } from "./logged.js";
import type { HandMarks, PlayedHand } from "./marks.js";

/** A hand of the log. */
export interface LoggedHand extends PlayedHand {
  /** Made from its tiles and moves, so that it is the same in a match in progress and in that match's record. */
  readonly key: string;
  /** When its match was recorded. */
  readonly time: string;
  /** The place of its deal among the match's actions. */
  readonly from: number;
}

/** The last so many hands of a record's match, the latest first. One that has not ended will have no decisions. */
export function handsIn({ replay, time }: LoggedGame, seat: number, most: number): LoggedHand[] {
  if (!Array.isArray(replay?.actions)) return [];
  const { actions } = replay;
  const isDeal = (place: number): boolean =>
    ["deal", "advance"].some((type) => type === fieldsOf(actions[place]).type);
  const deals = [...actions.keys()].filter(isDeal);
  return [...deals.entries()]
    .reverse()
    .slice(0, most)
    .map(([index, from]) => {
      const played = [
        seat,
        fieldsOf(replay.setup).seed,
        index,
        actions.slice(from, deals[index + 1]),
      ];
      const stream = new Random(JSON.stringify(played));
      const key = [0, 1].map(() => stream.below(2 ** 32).toString(36)).join("");
      return { replay: replay as Snapshot, hand: index + 1, seat, key, time, from };
    });
}

/** A hand's match just before one of its moves, counted from 1. Throws as `replay` does. */
export function positionBefore(hand: LoggedHand, move: number, extensions?: Extensions): Snapshot {
  const match = restart(hand.replay.setup, extensions);
  for (const action of hand.replay.actions.slice(0, hand.from + move)) match.apply(action);
  return match.snapshot();
}

/** The marks in what `Progress` gave to be kept. They can all be worked out again, so anything else has none. */
export function parseMarks(kept: unknown): Map<string, HandMarks> {
  const [count, cost] = [z.int().check(z.gte(0)), z.number().check(z.gte(0))];
  const mistake = z.object({ move: count, cost, theme: z.optional(z.enum(THEMES)) });
  const marks = z.object({ decisions: count, cost, mistakes: z.array(mistake) });
  const schema = z.object({ format: z.literal(1), hands: z.record(z.string(), marks) });
  return new Map(Object.entries(schema.safeParse(kept).data?.hands ?? {}));
}
