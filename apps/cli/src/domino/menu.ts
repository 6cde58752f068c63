import { TartariaError } from "@tartaria/core";
import { parseRules, parseSetup, playerCounts, presetSummaries } from "@tartaria/domino";
import { BOTS } from "@tartaria/domino/bots";
import { domino } from "@tartaria/domino/game";
import { botLevels } from "@tartaria/domino/training";
import { askUntil } from "@tartaria/terminal/ask";
import { choose } from "@tartaria/terminal/choose";
import type { Io } from "@tartaria/terminal/io";
import { playDomino } from "./play.js";

/** The menu's entry: asks which rules, and at a terminal who plays. */
export async function chooseAndPlay(io: Io): Promise<void> {
  const presets = Object.entries(presetSummaries).map(([value, about]) => ({
    label: `${value}: ${io.say(about)}`,
    value,
  }));
  const question = io.say({ en: "Which game?", es: "¿A qué jugamos?" });
  const rules = await choose(io, question, presets);
  // A pipe's answers are matched to questions by their order, so it is asked no more.
  const players = io.interactive ? await askForPlayers(io, rules) : undefined;
  await playDomino(io, { rules, players });
}

// The answer is in the form of `--players`, or nothing for the usual table.
async function askForPlayers(io: Io, rules: string): Promise<string | undefined> {
  const tables = [
    { label: { en: "You against bots", es: "Tú contra bots" }, value: false },
    { label: { en: "Choose seats and names", es: "Elegir asientos y nombres" }, value: true },
  ];
  const ownTable = await choose(io, { en: "Who plays?", es: "¿Quién juega?" }, tables);
  if (!ownTable) return undefined;

  const count = await askForCount(io, rules);
  const names = Array.from({ length: count }, (): string | undefined => undefined);
  const kinds: string[] = [];
  for (const seat of names.keys()) {
    const kind = await askForKind(io, rules, seat);
    kinds.push(kind);
    if (kind === "human") names[seat] = await askForName(io, rules, names, seat);
  }
  return domino
    .nameSeats(names)
    .map((name, seat) => `${name}:${kinds[seat]}`)
    .join(",");
}

async function askForCount(io: Io, rules: string): Promise<number> {
  const counts = playerCounts(parseRules(rules));
  const choices = counts.map((value) => ({
    key: String(value),
    label: { en: `${value} players`, es: `${value} jugadores` },
    value,
  }));
  return counts.length > 1
    ? choose(io, { en: "How many?", es: "¿Cuántos?" }, choices)
    : (counts[0] as number);
}

function askForKind(io: Io, rules: string, seat: number): Promise<string> {
  const usual = io.say({ en: " (a fair match)", es: " (un rival parejo)" });
  const kinds = [
    { label: { en: "A person", es: "Una persona" }, value: "human" },
    ...BOTS.map((bot) => ({
      label: `Bot: ${bot}, ${io.say(botLevels[bot]).toLowerCase()}${bot === domino.usualBot ? usual : ""}`,
      value: bot,
    })),
  ];
  const { teams } = parseRules(rules).seats;
  const team = teams ? `, ${io.say({ en: "team", es: "equipo" })} ${(seat % teams) + 1}` : "";
  return choose(io, `${io.say({ en: "Seat", es: "Asiento" })} ${seat + 1}${team}`, kinds);
}

function askForName(
  io: Io,
  rules: string,
  names: readonly (string | undefined)[],
  seat: number,
): Promise<string> {
  const usual = domino.nameSeats(names)[seat] ?? "";
  const question = io.say({
    en: `Name (empty for ${usual}):`,
    es: `Nombre (vacío para ${usual}):`,
  });
  return askUntil(io, question, (answer) => {
    const name = answer.trim() || usual;
    if (name.includes(",")) {
      const fault = { en: "A name has no commas.", es: "Un nombre no lleva comas." };
      throw new TartariaError("bad-usage", fault);
    }
    // The engine refuses a name that is taken or too long.
    parseSetup({ seed: 0, rules, players: domino.nameSeats(names.with(seat, name)) });
    return name;
  });
}
