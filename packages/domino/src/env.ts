/**
 * Dominoes for machine learning, by the conventions of PettingZoo's turn-based (AEC) environments.
 *
 * @module @tartaria/domino/env
 */
export { createEnv, type Env, type EnvOptions, type Last, type Observed } from "./env/env.js";
export { type Decision, recordEpisode } from "./env/episode.js";
export type { ObservationLayout, Span } from "./env/observer.js";
