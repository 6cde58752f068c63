// The engine's long functions as a thread calls them: with its own copy of the plugins' extensions.
import { simulate, solve } from "@tartaria/domino";
import { advise, review } from "@tartaria/domino/bots";
import { PLUGGED } from "../bots/plugged.js";

const extended = <Options>(options: Options): Options => ({
  ...options,
  extensions: PLUGGED.domino.extensions,
});

/** `simulate`. */
export const simulateJob: typeof simulate = (options, hands) => simulate(extended(options), hands);

/** `solve`. */
export const solveJob: typeof solve = (position, options) => solve(position, extended(options));

/** `advise`. */
export const adviseJob: typeof advise = (view, legal, options) =>
  advise(view, legal, extended(options));

/** `review`. */
export const reviewJob: typeof review = (snapshot, hand, options) =>
  review(snapshot, hand, extended(options));
