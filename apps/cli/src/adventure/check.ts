import { checkWorld } from "@tartaria/adventure";
import { openWorld } from "@tartaria/adventure/node";
import { describeProblem } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";
import { PLUGGED } from "../bots/plugged.js";
import { adviseOnPlugins } from "../program/report.js";
import { loadWorld, withWorld } from "./files.js";

/** `adventure check`. It exits 1 for mistakes, and 2 if a file cannot be read at all. */
export async function checkFolder(
  io: Io,
  { json }: { readonly json?: boolean },
  folder?: string,
): Promise<void> {
  const findings =
    folder === undefined
      ? checkWorld((await loadWorld(undefined)).files)
      : await withWorld(folder, async (place) => {
          const read = await openWorld(place);
          return io.signals.breakable(() => checkWorld(read, PLUGGED.adventure.extensions));
        });
  if (findings.length > 0) io.exitCode = 1;
  const advice = adviseOnPlugins({ problems: findings.filter(({ extension }) => extension) });
  if (advice) io.note(advice);
  if (json) {
    const listed = findings.map(({ kind, path, message }) => ({
      kind,
      path,
      message: io.say(message),
    }));
    return io.printJson({ ok: findings.length === 0, findings: listed });
  }
  await io.print(findings.map((finding) => `${describeProblem(finding, io.language)}\n`).join(""));
  await io.printLine(
    findings.length === 0
      ? { en: "No mistakes found.", es: "No se han encontrado errores." }
      : {
          en: `Mistakes found: ${findings.length}.`,
          es: `Errores encontrados: ${findings.length}.`,
        },
  );
}
