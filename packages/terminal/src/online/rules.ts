import { type GameWords, sectionsOf } from "@tartaria/core";
import type { TableInfo } from "@tartaria/online";
import type { Io } from "../io.js";
import { wrap } from "../layout.js";

/**
 * Tells on stderr how to play at a table, with what differs from the preset first.
 *
 * @returns Whether anything does.
 */
export function tellRules(io: Io, game: GameWords, { settings, clock }: TableInfo): boolean {
  const briefing = game.brief(settings);
  const { preset, isPreset } = briefing;
  const name = isPreset ? preset : io.say({ en: "house rules", es: "reglas propias" });
  const time =
    clock === null ? "" : io.say({ en: `, ${clock} s a move`, es: `, ${clock} s por jugada` });
  io.note({ en: `How to play (${name}${time})`, es: `Cómo se juega (${name}${time})` });
  for (const { heading, sentences } of sectionsOf(briefing, { en: preset, es: preset })) {
    const text = [heading ?? [], sentences].flat().map((words) => io.say(words));
    for (const line of wrap(text.join(" "), io.width - 3)) io.note(`  ${line}`);
  }
  return !isPreset;
}
