import {
  abilityName,
  type Card,
  describeAbility,
  fieldName,
  raceName,
  STATS,
  type Stat,
} from "@tartaria/combat";
import type { Io } from "../io.js";
import { center, inGroups, type Paint, padEnd, sideBySide, widthOf, wrap } from "../layout.js";
import { portrait, SKULL } from "./art.js";

const INNER = 22;
const METER = 8;
const EIGHTHS = " ▏▎▍▌▋▊▉";
// The meters' full marks. Rules may allow more, which shows as a full meter beside its number.
const FULL: Readonly<Record<Stat, number>> = {
  health: 100,
  speed: 10,
  dexterity: 5,
  strength: 10,
  level: 10,
  armor: 10,
};

/** The lines that the cards of one row set aside, so that they are equally tall. */
interface Rows {
  readonly nameLines: number;
  readonly abilityLines: number;
}

/** Cards in as many rows as the width needs. `withFate` marks each as alive or dead. */
export function drawCards(
  io: Io,
  width: number,
  cards: readonly Card[],
  paint: Paint,
  withFate: boolean,
): string[] {
  const rows = inGroups(cards, Math.floor(width / (INNER + 4))).flatMap((row) => {
    const nameLines = Math.max(...row.map((card) => names(io, card).length));
    const abilityLines = Math.max(...row.map((card) => ability(io, card).length));
    const faces = row.map((card) =>
      drawCard(io, card, paint, { nameLines, abilityLines }, withFate),
    );
    return sideBySide(faces, 0);
  });
  const images = cards.flatMap(({ name, image }) =>
    image ? wrap(`${name}, ${fieldName("image", io.language)}: ${image}`, width).slice(0, 3) : [],
  );
  return [...rows, ...images.map(io.colors.dim)];
}

/** A bar that empties and reddens as health falls. Any health at all shows. */
export function healthBar(io: Io, health: number, full: number, width: number): string {
  const { dim, green, red, yellow } = io.colors;
  const share = Math.min(1, health / full);
  const eighths = Math.ceil(share * width * 8);
  const filled = ("█".repeat(eighths >> 3) + EIGHTHS[eighths & 7]).trimEnd();
  const paint = share > 0.5 ? green : share > 0.25 ? yellow : red;
  return paint(filled) + dim("·".repeat(width - filled.length));
}

function drawCard(
  io: Io,
  card: Card,
  own: Paint,
  { nameLines, abilityLines }: Rows,
  withFate: boolean,
): string[] {
  const { bold, dim, green, red } = io.colors;
  const dead = card.health === 0;
  const paint = dead ? dim : own;
  const title = names(io, card);
  const age = io.say({ en: `age ${card.age}`, es: `edad ${card.age}` });
  const inside = [
    ...[
      ...(dead ? SKULL : portrait(card.portrait ?? card.race)).map(paint),
      ...Array.from({ length: nameLines }, (_, row) => title[row] ?? ""),
      dim(`${card.birthDate} · ${age}`),
    ].map((line) => center(line, INNER)),
    ...STATS.map((stat) => statLine(io, card, stat, paint)),
    ...Array.from({ length: abilityLines }, (_, row) => ability(io, card)[row] ?? ""),
  ];
  const fate = dead
    ? red(io.say({ en: "† dead", es: "† sin vida" }))
    : green(io.say({ en: "♥ alive", es: "♥ con vida" }));
  const edge = (left: string, label: string, right: string): string => {
    const rest = "─".repeat(Math.max(0, INNER + 1 - widthOf(label)));
    return paint(`${left}─`) + label + paint(rest + right);
  };
  const [race] = wrap(raceName(card.race, io.language, card.raceNames), INNER - 2);
  return [
    edge("╭", ` ${race} `, "╮"),
    ...inside.map((line) => `${paint("│")} ${padEnd(line, INNER)} ${paint("│")}`),
    edge("╰", withFate ? ` ${bold(fate)} ` : "", "╯"),
  ];
}

function names({ colors }: Io, { name, nickname }: Card): string[] {
  return [...wrap(name, INNER).map(colors.bold), ...wrap(`“${nickname}”`, INNER)];
}

function ability({ colors, language }: Io, card: Card): string[] {
  if (!card.ability) return [];
  const words = `★ ${abilityName(card.ability, language)}: ${describeAbility(card.ability, language)}`;
  return wrap(words, INNER).map(card.abilityUsed ? colors.dim : colors.yellow);
}

function statLine(io: Io, card: Card, stat: Stat, paint: Paint): string {
  const marks = Math.min(METER, Math.round((card[stat] / FULL[stat]) * METER));
  const meter =
    stat === "health"
      ? healthBar(io, card.health, FULL.health, METER)
      : paint("■".repeat(marks)) + io.colors.dim("·".repeat(METER - marks));
  return padEnd(fieldName(stat, io.language), 10) + meter + String(card[stat]).padStart(4);
}
