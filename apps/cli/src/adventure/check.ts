import { checkWorld } from "@tartaria/adventure";
import { openWorld } from "@tartaria/adventure/node";
import { describeProblem } from "@tartaria/core";
import type { Io } from "@tartaria/terminal/io";
import { loadGame, type PluginFlags } from "../games.js";
import { adviseOnPlugins } from "../program/report.js";
import { loadWorld, withWorld } from "./files.js";

/** `adventure check`. It exits 1 for mistakes, and 2 if a file cannot be read at all. */
export async function checkFolder(
  io: Io,
  { json, plugin }: PluginFlags & { readonly json?: boolean },
  folder?: string,
): Promise<void> {
  const { extensions } = await loadGame("adventure", { plugin });
  const findings =
    folder === undefined
      ? checkWorld((await loadWorld({})).files)
      : await withWorld(folder, async (place) => {
          const read = await openWorld(place);
          return io.signals.breakable(() => checkWorld(read, extensions));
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
  const { length } = findings;
  if (length === 0)
    return io.printLine({ en: "No mistakes found.", es: "No se han encontrado errores." });
  await io.printLine({ en: `Mistakes found: ${length}.`, es: `Errores encontrados: ${length}.` });
}
