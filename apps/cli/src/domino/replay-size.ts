import type { Match } from "@tartaria/domino";
import { RECORD_LIMIT } from "@tartaria/log-store";
import type { Io } from "@tartaria/terminal/io";

/** A match of fewer hands is not worth measuring beforehand. */
const MANY_HANDS = 100;
const TRIAL_HANDS = 5;

/**
 * If a match is set to be too long for the log to keep its replay, says so before it is played. The
 * function that it returns tells whether the replay has grown so large that building it could fill the memory.
 */
export function measureReplay(
  io: Io,
  { log }: { readonly log?: boolean },
  match: Match,
): () => boolean {
  const planned = match.setup.hands ?? 0;
  const handsThatFit =
    log === false || planned < MANY_HANDS ? Infinity : RECORD_LIMIT / bytesPerHand(match);
  if (planned > handsThatFit) {
    const most = Math.floor(Number(handsThatFit.toPrecision(2)));
    io.warn({
      en: `The log can keep the replay of about ${most} such hands. A longer match is saved with its result and its text alone.`,
      es: `El registro puede guardar la repetición de unas ${most} manos así. De una partida más larga guarda solo el resultado y el texto.`,
    });
  }
  return () => match.outcome.hands > 2 * handsThatFit;
}

// Measured on a copy, by playing a few hands.
function bytesPerHand(match: Match): number {
  const trial = match.clone();
  const last = match.outcome.hands + TRIAL_HANDS;
  for (let [action] = trial.legal(); action; [action] = trial.legal()) {
    if (trial.turn === null && trial.outcome.hands >= last) break;
    trial.apply(action);
  }
  return JSON.stringify(trial.snapshot().actions).length / trial.outcome.hands;
}
