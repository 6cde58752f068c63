import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as adventure from "@tartaria/adventure";
import { createBot } from "@tartaria/adventure/bots";
import { loadTartaria } from "@tartaria/adventure/tartaria";
import * as combatKit from "@tartaria/app-kit/combat";
import * as dominoKit from "@tartaria/app-kit/domino";
import { makeLink } from "@tartaria/app-kit/links";
import * as combat from "@tartaria/combat";
import * as domino from "@tartaria/domino";
import { makeTranscript } from "@tartaria/domino/protocol";
import { createRecord, exportRecords, type LogRecord } from "@tartaria/log-store";
import { createFileStore } from "@tartaria/log-store/node";
import { DATE } from "./open.js";

type Sample = readonly [name: string, content: string | Uint8Array];

const SEED = "año 1";

const COMBAT_RULES = `// Giants in place of elves.
{
  "extends": "extended",
  "races": { "giant": { "factor": 1.3, "trait": "piercing" }, "elf": null },
  "ranges": { "strength": [1, 8] },
  "attacksPerRound": 5,
  "reward": "level",
}
`;

const DOMINO_RULES = `// Matador, more or less.
{
  "extends": "draw",
  "fit": { "matchers": ["sum", "wild-doubles"], "sum": 7 },
  "exchange": { "when": "turns", "count": 5, "required": 0, "permitted": 2 },
  "score": { "tile": "doubles-twice", "target": 50 },
}
`;

const SPREADSHEET = `sep=;
Héroes de Tartaria
Raza;Nombre;Apodo;Fecha de nacimiento;Edad;Salud;Velocidad;Destreza;Fuerza;Nivel;Armadura;Notas
Humana;Begoña;"la ""Roja""";25/03/1990;36;100;7,0;4;8;7;3;
Elfos;Íñigo;Ñandú;03/04/1890;;;9;5;6;9;2;"lento; constante"
orco;Grak;Muro;1 de mayo de 1985;12;90;2;3;10;6;6;

humano;Ana;Brisa;1999-12-31;;80;10;5;7;8;1;
ELFA;Lúa;Nieve;29.2.1904;;100;6;4;9;10;4;
Orcos;Zug;Trueno;17/08/1979 10:30;;100;3;3;10;10;5;
`;

/** A file of each format, as this version writes it or as a person would. */
export async function makeFixtures(): Promise<Map<string, string | Uint8Array>> {
  const duels = Object.keys(combat.presets).map(
    (rules) => [rules, combat.play({ seed: SEED, date: DATE, rules })] as const,
  );
  const tables = Object.keys(domino.presets).map(
    (rules) => [rules, domino.play({ seed: SEED, rules, hands: 2 })] as const,
  );
  const journey = recordJourney();
  const duel = combat.play({ seed: 1, date: DATE });
  const table = domino.play({ seed: 1, rules: "shuffle", hands: 1 });
  const records = [
    combatKit.recordMatch(duel.game, combat.narrate(duel.events, "es"), "es"),
    dominoKit.recordMatch(table.game, domino.narrate(table.events, "en"), "en"),
    createRecord({ game: "adventure", summary: "Max's journey", text: journey.journal }),
  ];
  return new Map<string, string | Uint8Array>([
    ...duels.map(([rules, { game }]) => json(`combat-${rules}.replay.json`, game.snapshot())),
    ...tables.map(([rules, { game }]) => json(`domino-${rules}.replay.json`, game.snapshot())),
    ...journey.samples,
    ...(await writeLog(records)),
    ["combat.rules.json", COMBAT_RULES],
    ["domino.rules.json", DOMINO_RULES],
    ["generated.roster.csv", combat.makeRoster(combat.generateCharacters(SEED), "csv")],
    ["generated.roster.json", combat.makeRoster(combat.generateCharacters(SEED), "json")],
    ["spreadsheet.roster.csv", Buffer.from(SPREADSHEET.replaceAll("\n", "\r\n"), "latin1")],
    ["combat.link.txt", makeLink(duel.game.snapshot())],
    ["domino.transcript.txt", makeTranscript(table.events, { extended: true })],
  ]);
}

// The bot's whole game, saved at the moments that a later world or model could most easily break.
function recordJourney(): { readonly samples: Sample[]; readonly journal: string } {
  const game = adventure.start({ seed: SEED, world: loadTartaria() });
  const { enemies } = game.world.content;
  const moments = new Map<string, (state: adventure.Journey["state"]) => boolean>([
    ["talking", ({ talk }) => talk !== null],
    ["shopping", ({ shop }) => shop !== null],
    ["fishing", ({ fishing }) => fishing !== null],
    ["fighting", (now) => now.shots.length > 0 && now.enemies.some((e) => enemies[e.kind]?.boss)],
    ["knighted", ({ ended }) => ended],
  ]);
  const recorder = adventure.createRecorder(game);
  const samples: Sample[] = [];
  for (const input of createBot(game, { complete: true })) {
    recorder.apply(input);
    for (const [name, hasCome] of moments) {
      if (!hasCome(game.state)) continue;
      samples.push(json(`${name}.save.json`, game.snapshot()));
      moments.delete(name);
    }
  }
  if (moments.size > 0) throw new Error(`The bot was never ${[...moments.keys()].join(" or ")}`);
  samples.push(json("adventure.replay.json", recorder.recording()));
  return { samples, journal: adventure.makeJournal(game, "en") };
}

async function writeLog(records: readonly LogRecord[]): Promise<Sample[]> {
  const folder = mkdtempSync(join(tmpdir(), "tartaria-freeze-"));
  const store = createFileStore(join(folder, "logs.jsonl"));
  for (const record of records) await store.append(record);
  const log = readFileSync(store.path);
  rmSync(folder, { recursive: true });
  let exported = "";
  for await (const piece of exportRecords(records, "json")) exported += piece;
  return [
    ["logs.jsonl", log],
    ["logs.export.json", exported],
  ];
}

function json(name: string, value: unknown): Sample {
  return [name, `${JSON.stringify(value)}\n`];
}
