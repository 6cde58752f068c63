import {
  type Action,
  odds,
  type Setup,
  type SimulationOptions,
  seatStreams,
  simulate,
  start,
  type Tally,
  type View,
} from "@tartaria/combat";
import { createBot } from "@tartaria/combat/bots";
import type { GameRange } from "@tartaria/core";
import { offerJobs } from "../playback/jobs.js";

const bot = createBot("expert");

const JOBS = {
  odds,
  simulate: (options: SimulationOptions, matches: GameRange): Tally => simulate(options, matches),
  pick: (setup: Setup, view: View, legal: readonly Action[]): Action =>
    bot(view, legal, seatStreams(start(setup))(view.seat)),
};

/** What the Iron Throne's worker does. */
export type Jobs = typeof JOBS;

offerJobs(JOBS);
