// What every screen says of puzzles and progress.
import type { Language, Localized } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import { actionName } from "../narration/action-name.js";
import { createNarrator } from "../narration/narrator.js";
import { namePoints } from "../study/costs.js";
import type { Puzzle } from "./puzzle.js";

/** The names of the sets of puzzles, and of the parts of a player's progress. */
export const trainingWords = {
  daily: { en: "Daily puzzle", es: "Problema del día" },
  lesson: { en: "Lesson", es: "Lección" },
  endless: { en: "Practice", es: "Práctica" },
  retry: { en: "Retry my mistakes", es: "Repasar mis errores" },
  single: { en: "Puzzle", es: "Problema" },
  toPractice: { en: "Practise this", es: "Practicar esto" },
  streak: { en: "Days in a row", es: "Días seguidos" },
  perDecision: { en: "Points given away per decision", es: "Puntos regalados por decisión" },
  bots: { en: "Your record against each bot", es: "Tu balance contra cada bot" },
  weakest: { en: "Your weakest theme", es: "Tu tema más flojo" },
  nextBot: { en: "Your next opponent", es: "Tu próximo rival" },
  noHands: {
    en: "Play a hand to its end, and your moves will be judged here.",
    es: "Juega una mano hasta el final y aquí se valorarán tus jugadas.",
  },
  noMistakes: {
    en: "You have no mistakes to retry. Play some more hands.",
    es: "No tienes errores que repasar. Juega más manos.",
  },
} as const satisfies Record<string, Localized>;

/** The hand so far, as the player saw it. */
export function tellHand({ events, view }: Puzzle, language: Language): string {
  const dealt = events.findLastIndex(({ type }) => type === "hand-started");
  const passages = events.map(createNarrator(language, view.seat));
  return passages
    .slice(dealt)
    .map(({ text }) => text)
    .join("");
}

/** Who the player is in a puzzle, and what they are asked. */
export function describeTask({ view }: Puzzle, language: Language): string {
  const { seat, players, teams } = view;
  const partner = players[teams[seat % teams.length]?.find((other) => other !== seat) ?? -1];
  return {
    en: `You are ${players[seat]}${partner ? `, and ${partner} is your partner` : ""}. Find the best move.`,
    es: `Eres ${players[seat]}${partner ? `, y ${partner} es tu pareja` : ""}. Encuentra la mejor jugada.`,
  }[language];
}

/**
 * Whether an answer is right, a line that says so, and why.
 *
 * @param choice - Its place in the puzzle's `legal`.
 */
export function describeAnswer(
  puzzle: Puzzle,
  choice: number,
  language: Language,
): { readonly solved: boolean; readonly title: string; readonly text: string } {
  const { view, legal, best } = puzzle;
  const { reason, cost } = at(puzzle.options, choice);
  const name = actionName(at(legal, best), language, view.faces, view.players);
  const points = namePoints(cost, language);
  const title = reason
    ? {
        en: `No: ${name} is better, by about ${points}.`,
        es: `No: es mejor ${name}, que da de media ${points} más.`,
      }
    : choice === best
      ? { en: `Right: ${name}.`, es: `Correcto: ${name}.` }
      : {
          en: `Right. It is about as good as ${name}.`,
          es: `Correcto. Vale casi lo mismo que ${name}.`,
        };
  const why = reason ?? (choice === best ? puzzle.reason : undefined);
  return { solved: !reason, title: title[language], text: why?.text[language] ?? "" };
}
