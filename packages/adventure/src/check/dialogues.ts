import { because, type Cause } from "@tartaria/core";
import { type Branch, branchesAfter, type Dialogue, type Line } from "../world/script.js";
import type { World } from "../world/world.js";
import { type Finding, finding } from "./scripts.js";

const CAUSES = {
  endless: because("endless-dialogue", {
    en: "from this line the dialogue can never end",
    es: "desde esta línea el diálogo no puede terminar nunca",
  }),
  speechless: because("no-sure-answer", {
    en: "every answer has a condition, so there may be none to give",
    es: "todas las respuestas tienen condición, así que puede no haber ninguna",
  }),
  unsaid: because("unsaid-line", {
    en: "nothing leads to this line",
    es: "nada lleva a esta línea",
  }),
};

/** Lines that trap the player, leave no answer, or are never said. */
export function findDeadEnds(world: World): Finding[] {
  return Object.entries(world.content.dialogues).flatMap(([id, dialogue]) => {
    const said = saidLines(dialogue);
    const ending = endingLines(dialogue);
    return Object.entries(dialogue.lines).flatMap(([name, { answers }]) => {
      const at = (kind: Finding["kind"], cause: Cause): Finding =>
        finding(world, kind, `dialogues.${id}.lines.${name}`, cause);
      if (!said.has(name)) return at("unreachable", CAUSES.unsaid);
      if (!ending.has(name)) return at("dead-end", CAUSES.endless);
      return answers?.every((answer) => answer.if?.length) ? at("dead-end", CAUSES.speechless) : [];
    });
  });
}

/** The ways on from a line. */
export function waysFrom(line: Line): readonly Branch[] {
  return [...(line.answers ?? []), ...branchesAfter(line)];
}

function saidLines({ start, lines }: Dialogue): Set<string | undefined> {
  const said = new Set(start.map(({ goto }) => goto));
  for (const name of said) for (const { goto } of waysFrom(lines[name ?? ""] ?? {})) said.add(goto);
  return said;
}

function endingLines({ lines }: Dialogue): Set<string> {
  const ending = new Set<string>();
  const canEnd = (line: Line): boolean => {
    const ways = waysFrom(line);
    const mayFallThrough = ways.every((way) => way.if?.length);
    return mayFallThrough || ways.some(({ goto }) => !goto || !lines[goto] || ending.has(goto));
  };
  for (let known = -1; known < ending.size; ) {
    known = ending.size;
    for (const [name, line] of Object.entries(lines)) if (canEnd(line)) ending.add(name);
  }
  return ending;
}
