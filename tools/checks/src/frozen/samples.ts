import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import * as adventure from "@tartaria/adventure";
import { createFileReader, packWorld } from "@tartaria/adventure/archive";
import { createBot } from "@tartaria/adventure/bots";
import * as combat from "@tartaria/combat";
import { parseJson } from "@tartaria/core";
import * as domino from "@tartaria/domino";
import { packLink } from "@tartaria/log-store/links";
import { listFixtures, ROOT } from "../places.js";
import { DATE } from "./open.js";
import { recordTable } from "./tables.js";

type Sample = readonly [name: string, content: string | Uint8Array];

const SEED = "año 2";

const COMBAT_RULES = `// Conquest, with a race of our own.
{
  "extends": "conquest",
  "draft": { "spare": 4 },
  "races": {
    "vampire": {
      "factor": 1.6,
      "trait": "drain",
      "ability": "evade",
      "names": { "en": "vampire", "es": "vampiro" },
      "portrait": "elf",
    },
  },
}
`;

const DOMINO_RULES = `// As they play it at home.
{
  "extends": "dominican",
  "name": "Casa de la abuela",
  "seats": { "tied": { "lead": "highest", "tile": "highest" } },
  "score": { "doubleBlank": 25, "tie": "nobody", "target": 150 },
  "bonuses": { "salida": null, "chuchazo": { "when": "out-double-blank", "points": [50, 25] } },
}
`;

const TYPED_HAND = `jugadores: Ana, Beto, Carla, Íñigo   # el domingo
66, 6-3, [3|5], pase
61 55 12 24
`;

/** A file of each format, or kind of game, that version 1 did not have. */
export async function makeFixtures(): Promise<Map<string, string | Uint8Array>> {
  const released = new Set(listFixtures(/\.replay\./));
  const replays = [
    ...Object.keys(combat.presets).map((rules) =>
      json(
        `combat-${rules}.replay.json`,
        combat.play({ seed: SEED, date: DATE, rules }).game.snapshot(),
      ),
    ),
    ...Object.keys(domino.presets).map((rules) =>
      json(
        `domino-${rules}.replay.json`,
        domino.play({ seed: SEED, rules, hands: 2 }).game.snapshot(),
      ),
    ),
  ];
  const seats = [null, "greedy"];
  const dominoTable = { game: "domino", seats, settings: { rules: "draw", hands: 1 } };
  const combatTable = { game: "combat", seats, settings: { rules: "conquest" } };
  return new Map<string, string | Uint8Array>([
    ...replays.filter(([name]) => !released.has(name)),
    ...freezeWorld("lighthouse"),
    ["combat.rules.json", COMBAT_RULES],
    ["domino.rules.json", DOMINO_RULES],
    ["house.rules-link.txt", packLink(domino.parseRules(parseJson(DOMINO_RULES)))],
    ["sunday.hand.txt", TYPED_HAND],
    ["domino.table.log", await recordTable(dominoTable)],
    ["combat.table.log", await recordTable(combatTable)],
  ]);
}

// An example world as a zip, and the bot's whole game in it.
function freezeWorld(name: string): Sample[] {
  const folder = join(ROOT, "docs/examples", name);
  const files = new Map(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [relative(folder, path), readFileSync(path)]),
  );
  const world = adventure.parseWorld(createFileReader(files));
  const game = adventure.start({ seed: SEED, world });
  const recorder = adventure.createRecorder(game);
  for (const input of createBot(game, { complete: true })) recorder.apply(input);
  return [
    [`${name}.world.zip`, packWorld(files)],
    json(`${name}.replay.json`, recorder.recording()),
  ];
}

function json(name: string, value: unknown): Sample {
  return [name, `${JSON.stringify(value)}\n`];
}
