// What is told of the bots that are programs: their forfeits, and how they pass a check.
import type { Arena, Check } from "@tartaria/arena";
import { type Localized, printable, quote } from "@tartaria/core";
import { figure } from "./charts.js";
import type { Io } from "./io.js";

const CHECKS: Readonly<Record<Check["check"], Localized>> = {
  hello: { en: "Answers hello", es: "Responde a hello" },
  turns: { en: "Plays one game after another", es: "Juega una partida tras otra" },
  "unknown-type": {
    en: "Ignores a type that it does not know",
    es: "Ignora un type que no conoce",
  },
  exit: { en: "Exits when its input ends", es: "Termina cuando acaba su entrada" },
};

/** Of the bots that have forfeited: each one's first fault, for a result in JSON, and a line about each. */
export function describeForfeits(
  io: Io,
  arena: Pick<Arena, "faultOf">,
  bots: readonly string[],
  forfeits: readonly number[],
): { readonly forfeitCauses: object[]; readonly lines: string[] } {
  const forfeitCauses = [...new Set(bots.filter((_, place) => forfeits[place]))].flatMap((bot) => {
    const fault = arena.faultOf(bot);
    return fault ? [{ bot, kind: fault.kind, cause: fault.describe(io.language) }] : [];
  });
  const lines = bots.flatMap((bot, place) => {
    const [count, cause] = [forfeits[place], arena.faultOf(bot)?.describe(io.language)];
    if (!count) return [];
    return io.say({
      en: `Forfeits by ${bot}: ${count}.${cause ? ` The first cause: ${cause}` : ""}`,
      es: `Derrotas de ${bot} por incomparecencia: ${count}.${cause ? ` La primera causa: ${cause}` : ""}`,
    });
  });
  return { forfeitCauses, lines };
}

/** Prints a program's checks as they are made, and resolves to whether it passed them. */
export async function printChecks(
  io: Io,
  checks: AsyncIterable<Check>,
  json = false,
): Promise<boolean> {
  const results = [];
  for await (const made of checks) {
    const { check, fault } = made;
    const seen = fault?.summary ?? remarkOn(io, made);
    const message = seen && printable(io.say(seen));
    results.push({ check, ok: !fault, kind: fault?.kind, message });
    const mark = fault ? io.colors.red("✗") : io.colors.green("✓");
    if (!json) await io.print(`${mark} ${io.say(CHECKS[check])}${message ? `: ${message}` : ""}\n`);
  }
  const ok = results.every((result) => result.ok);
  if (json) await io.printJson({ ok, checks: results });
  return ok;
}

function remarkOn(io: Io, { name, times }: Check): Localized | undefined {
  if (name !== undefined)
    return { en: `it is called ${quote(name)}`, es: `se llama ${quote(name)}` };
  if (!times) return undefined;
  const slowest = figure(io, times.slowest, 1);
  return {
    en: `${times.moves} moves, the slowest in ${slowest} ms of ${times.allowed}`,
    es: `${times.moves} jugadas, la más lenta en ${slowest} ms de ${times.allowed}`,
  };
}
