import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  type Character,
  characterCount,
  describeField,
  FIELDS,
  type Field,
  type FieldOptions,
  fieldName,
  makeRoster,
  parseField,
  type Rules,
} from "@tartaria/combat";
import { defaultLogPath } from "@tartaria/log-store/node";
import { askUntil } from "../ask.js";
import { commandLine } from "../command-line.js";
import { type Io, systemLocale } from "../io.js";

/** What the answers are checked against. */
type Checks = FieldOptions & { readonly rules: Rules };

type Draft = Partial<Record<Field, unknown>>;

const BACK = "<";

/**
 * Asks for every character, a field at a time. If that is cut short, the answers are kept in a file.
 *
 * @param flags - What a command needs, besides that file, to play under the same rules.
 */
export async function askForCharacters(
  io: Io,
  given: Checks,
  flags: readonly string[],
): Promise<Character[]> {
  const usualOrder = /^en[-_]US/i.test(systemLocale() ?? "") ? "mdy" : "dmy";
  const checks: Checks = { ...given, dateOrder: given.dateOrder ?? usualOrder };
  const drafts: Draft[] = Array.from({ length: characterCount(checks.rules) }, () => ({}));
  const questions = drafts.flatMap((draft, card) =>
    FIELDS.map((field) => ({ draft, card, field })),
  );
  io.note({
    en: `Enter ${drafts.length} characters. Answer ${BACK} to go back one question.`,
    es: `Escribe ${drafts.length} personajes. Responde ${BACK} para volver a la pregunta anterior.`,
  });
  try {
    let place = 0;
    for (let next = questions[place]; next; next = questions[place]) {
      if (next.field === FIELDS[0]) announce(io, next.card, checks.rules);
      const answer = await askForField(io, next.field, checks);
      if (answer) next.draft[next.field] = answer.value;
      place = answer ? place + 1 : Math.max(0, place - 1);
    }
  } catch (error) {
    if (drafts.some((draft) => draft.race)) keep(io, drafts as Partial<Character>[], flags);
    throw error;
  }
  return drafts as Character[];
}

function announce(io: Io, card: number, rules: Rules): void {
  if (rules.draft) {
    const count = `${card + 1}/${characterCount(rules)}`;
    io.note({ en: `\nCharacter ${count}`, es: `\nPersonaje ${count}` });
    return;
  }
  const perPlayer = rules.cardsPerPlayer;
  const player = Math.floor(card / perPlayer) + 1;
  const count = `${(card % perPlayer) + 1}/${perPlayer}`;
  io.note({
    en: `\nPlayer ${player}, character ${count}`,
    es: `\nJugador ${player}, personaje ${count}`,
  });
}

function askForField(io: Io, field: Field, checks: Checks): Promise<{ value: unknown } | null> {
  const question = `  ${fieldName(field, io.language)} (${io.say(describeField(field, checks))}):`;
  return askUntil(io, question, (answer) =>
    answer.trim() === BACK ? null : { value: parseField(field, answer, checks) },
  );
}

function keep(io: Io, drafts: readonly Partial<Character>[], flags: readonly string[]): void {
  const roster = makeRoster(drafts);
  const path = join(dirname(defaultLogPath()), `draft-${Date.now()}.csv`);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, roster, { flag: "wx" });
    const command = commandLine("combat", "play", "--roster", path, ...flags);
    io.note({
      en: `What you typed is in ${path}\nFill in the rest, and play it with:\n  ${command}`,
      es: `Lo que escribiste está en ${path}\nCompleta el resto y juégalo con:\n  ${command}`,
    });
  } catch {
    io.note({ en: `What you typed:\n${roster}`, es: `Lo que escribiste:\n${roster}` });
  }
}
