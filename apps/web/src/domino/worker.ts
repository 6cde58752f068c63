import { advise } from "@tartaria/app-kit/domino";
import { isTartariaError, type Random } from "@tartaria/core";
import {
  type Action,
  type Event,
  type LegalAction,
  restore,
  type Setup,
  type Snapshot,
  seatStreams,
  solve,
  start,
  type View,
} from "@tartaria/domino";
import { type BotName, createBot, type ReviewedMove, review } from "@tartaria/domino/bots";
import { offerJobs } from "../playback/jobs.js";

// The streams last through a match, so that bots play a seed here as they do anywhere.
let seated: { readonly id: number; readonly streams: (seat: number) => Random } | undefined;

const JOBS = {
  choose(id: number, setup: Setup, bot: BotName, view: View, legal: LegalAction[]): Action {
    if (seated?.id !== id) seated = { id, streams: seatStreams(start(setup)) };
    return createBot(bot)(view, legal, seated.streams(view.seat));
  },

  /** A play, or all of one discard. */
  hint(snapshot: Snapshot, seat: number): Action[] {
    const match = restore(snapshot);
    const advice: Action[] = [];
    do {
      const action = advise(match, seat, match.legal());
      match.apply(action);
      advice.push(action);
    } while (match.view(seat).swap?.chosen.length);
    return advice;
  },

  /** What follows an action if all play perfectly; nothing, under rules that the solver refuses. */
  perfectLine(snapshot: Snapshot, action: Action): Event[] {
    const match = restore(snapshot);
    const { rules, players } = match.setup;
    const events: Event[] = [];
    try {
      for (match.apply(action); match.turn !== null; ) {
        const hands = players.map((_, seat) => match.view(seat).tiles);
        const ends = match.view(0).faces.map(({ value }) => value);
        const { best } = solve({ hands, ends, turn: match.turn }, { rules });
        if (!best) return [];
        events.push(...match.apply(best));
      }
    } catch (error) {
      if (isTartariaError(error)) return [];
      throw error;
    }
    return events;
  },

  review: (
    snapshot: Snapshot,
    hand: number,
    onProgress: (judged: number, moves: number) => void,
  ): ReviewedMove[] => review(snapshot, hand, { onProgress }),
};

/** What the workers of dominoes do. */
export type Jobs = typeof JOBS;

offerJobs(JOBS);
