import type { Match } from "@tartaria/domino";
import { domino } from "@tartaria/domino/game";
import { createRecord, type LogRecord, RECORD_LIMIT } from "@tartaria/log-store";
import type { Io } from "@tartaria/terminal/io";

/** A match of fewer hands is not worth measuring beforehand. */
const MANY_HANDS = 100;
const TRIAL_HANDS = 5;

/**
 * Returns the function that makes a match's record. If the match is set to be too long for the log
 * to keep its replay, this says so now, before it is played.
 */
export function prepareRecord(
  io: Io,
  { log }: { readonly log?: boolean },
  match: Match,
): (text: string) => LogRecord {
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
  return (text) => {
    // A replay that is far too large is never built, since it could fill the memory.
    const replay = match.outcome.hands > 2 * handsThatFit ? null : match.snapshot();
    const summary = io.say(domino.summarize(match));
    return createRecord({ game: domino.name, summary, text, replay });
  };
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
