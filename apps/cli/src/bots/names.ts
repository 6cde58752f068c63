import { findName, quote, TartariaError } from "@tartaria/core";

/** The bots that `--bots` lists. Throws `bad-usage` for one that is not known, or too few or many. */
export function readBots(
  option: string,
  known: readonly string[],
  [least, most]: readonly [number, number],
): string[] {
  const words = option.split(",");
  const bots = words.flatMap((word) => findName(word, known) ?? []);
  if (bots.length === words.length && bots.length >= least && bots.length <= most) return bots;
  const count =
    least === most
      ? { en: `${least}`, es: `${least}` }
      : { en: `${least} to ${most}`, es: `de ${least} a ${most}` };
  const list = known.join(", ");
  throw new TartariaError("bad-usage", {
    en: `--bots: found ${quote(option)}; expected ${count.en} of these, with commas between: ${list}. --program and --plugin add your own.`,
    es: `--bots: se encontró ${quote(option)}; se esperaban ${count.es} de estos, con comas: ${list}. --program y --plugin añaden los tuyos.`,
  });
}
