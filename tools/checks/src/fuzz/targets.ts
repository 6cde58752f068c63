import { maps, recordings, saves, worlds, xmlFiles } from "./adventure.js";
import type { Target } from "./case.js";
import { combatReplays, combatRules, fields, rosters } from "./combat.js";
import {
  answers,
  dominoReplays,
  dominoRules,
  positions,
  recordedHands,
  transcripts,
  typedHands,
} from "./domino.js";
import { links } from "./links.js";
import { logExports, logLines } from "./logs.js";
import { tableMessages } from "./online.js";
import { worldZips } from "./zips.js";

/** Every parser, by name. */
export const TARGETS: ReadonlyMap<string, () => Target> = new Map([
  ["rosters", rosters],
  ["fields", fields],
  ["combat-rules", combatRules],
  ["combat-replays", combatReplays],
  ["domino-rules", dominoRules],
  ["domino-replays", dominoReplays],
  ["transcripts", transcripts],
  ["answers", answers],
  ["recorded-hands", recordedHands],
  ["typed-hands", typedHands],
  ["positions", positions],
  ["log-lines", logLines],
  ["log-exports", logExports],
  ["saves", saves],
  ["maps", maps],
  ["tiled-xml", xmlFiles],
  ["worlds", worlds],
  ["world-zips", worldZips],
  ["recordings", recordings],
  ["links", links],
  ["table-messages", tableMessages],
]);

/** The target of a name. */
export function makeTarget(name: string): Target {
  const make = TARGETS.get(name);
  if (make) return make();
  throw new Error(`There is no parser "${name}". These are: ${[...TARGETS.keys()].join(", ")}.`);
}
