import { cardName, type Duel, odds, start } from "@tartaria/combat";
import { percent, printLines } from "@tartaria/terminal/charts";
import type { Io } from "@tartaria/terminal/io";
import { inGroups, sideBySide } from "@tartaria/terminal/layout";
import { loadGame } from "../games.js";
import { seedOrDrawn } from "../program/seed.js";
import { type CharacterFlags, loadChecks, loadRoster } from "./characters.js";

interface OddsOptions extends CharacterFlags {
  readonly roster?: string;
  readonly seed?: string;
  readonly json?: boolean;
}

/** `combat odds`. Without a roster, it takes the characters of a seed. */
export async function printOdds(io: Io, options: OddsOptions): Promise<void> {
  const { roster } = options;
  const { extensions } = await loadGame("combat", options);
  const checks = await loadChecks(options);
  const characters = roster === undefined ? undefined : await loadRoster(io, roster, checks);
  const seed = characters ? 0 : seedOrDrawn(io, options.seed);
  const match = start({ seed, date: checks.date, rules: checks.rules, characters }, extensions);
  const duels = await io.signals.breakable(() => odds(match.view(0), extensions));
  if (options.json) return io.printJson({ duels });

  const cards = match.view(0).players.flatMap((house) => house.cards);
  const cardNames = cards.map((card) => cardName(card, cards));
  const pairs = inGroups(duels, 2);
  const player = io.say({ en: "Player", es: "Jugador" });
  const names = (seat: 0 | 1): string[] => [
    "",
    io.colors.bold(`${player} ${seat + 1}`),
    ...pairs.map(([duel]) => cardNames[duel?.cards[seat] ?? 0] ?? ""),
  ];
  const chances = (starter: 0 | 1): string[] => [
    io.say({ en: ` if player ${starter + 1} starts`, es: ` si empieza el ${starter + 1}` }),
    io.colors.bold(cells(io.say({ en: "win draw loss", es: "gana empata pierde" }).split(" "))),
    ...duels.filter((duel) => duel.starter === starter).map((duel) => row(io, duel)),
  ];
  await printLines(io, [
    io.say({
      en: "The exact chances of one round, as player 1 sees them.",
      es: "Las probabilidades exactas de una ronda, vistas por el jugador 1.",
    }),
    "",
    ...sideBySide([names(0), names(1), chances(0), chances(1)], 2),
  ]);
}

function row(io: Io, { win, draw, loss }: Duel): string {
  return cells([win, draw, loss].map((chance) => percent(io, chance)));
}

function cells(texts: readonly string[]): string {
  return texts.map((text) => text.padStart(7)).join("");
}
