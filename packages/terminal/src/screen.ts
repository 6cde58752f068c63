import { type Onlooker, type Player, runMatch, TartariaError, type TurnGame } from "@tartaria/core";
import { choose } from "./choose.js";
import type { Io } from "./io.js";
import type { ShownText } from "./shown-text.js";
import { hasCode } from "./stops.js";

/** The flags that decide how a match is shown. */
export interface ScreenOptions {
  readonly json?: boolean;
  readonly pace?: number;
}

/** The terminal as a player: it shows its seats' events, and asks the people in them. It has no match. */
export interface Screen<Match extends TurnGame>
  extends Omit<Player<Match>, "observe">,
    Onlooker<Match> {
  /** All that it has shown, for the log. */
  readonly shown: ShownText;
  /** Waits until its people are ready for the table to move on. */
  beforeAdvance?(): Promise<void>;
}

/**
 * Runs a match on a screen, until it ends, the people leave it, or a signal stops it.
 *
 * @param bots - By seat. The screen plays each seat that has none.
 */
export async function runOnScreen<Match extends TurnGame>(
  io: Io,
  match: Match,
  screen: Screen<Match>,
  bots: readonly (Player<Match> | undefined)[],
): Promise<void> {
  // With no person in a seat there is no secret to keep, so the screen shows the engine's own events.
  const watched = bots.every((bot) => bot !== undefined);
  const showAll = (events: readonly unknown[]): void | Promise<void> =>
    screen.observe(events as Parameters<Screen<Match>["observe"]>[0]);
  try {
    await runMatch(match, {
      players: bots.map((bot) => bot ?? screen),
      onEvents: watched ? showAll : undefined,
      beforeAdvance: () => screen.beforeAdvance?.(),
      signal: io.signals.signal,
    });
  } catch (error) {
    if (!hasCode(error, "left")) throw error;
  }
}

/** Throws `left`, which ends a match as it stands, unless a person at a terminal thinks again. */
export async function offerToLeave(io: Io): Promise<void> {
  const question = io.say({
    en: "Leave the match unfinished?",
    es: "¿Dejar la partida sin terminar?",
  });
  const leaves =
    !io.interactive ||
    (await choose(io, question, [
      { key: "1", label: io.say({ en: "No, play on", es: "No, seguir jugando" }), value: false },
      { key: "q", label: io.say({ en: "Yes, leave", es: "Sí, abandonar" }), value: true },
    ]));
  if (!leaves) return;
  throw new TartariaError("left", { en: "You left the match.", es: "Has dejado la partida." });
}
