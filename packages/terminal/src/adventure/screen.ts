import { type QuestView, type View, viewOverworld } from "@tartaria/adventure";
import { bossIn, describeStep, describeUse, followedQuest } from "@tartaria/adventure/front-end";
import type { Localized } from "@tartaria/core";
import type { Colors } from "../io.js";
import { center, padEnd, widthOf, wrap } from "../layout.js";
import type { Controller } from "./controller.js";
import { joinCells } from "./looks.js";
import type { Panel, Words } from "./panels.js";
import { arrowTo, drawOverview, drawScenery } from "./scenery.js";

/** The room that there is, in characters. */
export interface Room {
  readonly width: number;
  readonly height: number;
}

const SMALLEST: Room = { width: 50, height: 16 };
// Enemies farther off than this shows are not moving.
const LARGEST: Room = { width: 84, height: 30 };
const FOOTER_ROWS = 2;
const BAR = 20;
const KEY_HINTS: readonly Localized[] = [
  { en: "Space bow", es: "Espacio arco" },
  { en: "L symbols", es: "L símbolos" },
  { en: "J journal", es: "J diario" },
  { en: "M map", es: "M mapa" },
  { en: "I bag", es: "I bolsa" },
  { en: "K skills", es: "K habilidades" },
  { en: "? keys", es: "? teclas" },
];

/** A whole frame, as lines no wider than the room. */
export function drawScreen(controller: Controller, colors: Colors, room: Room): string[] {
  const { game, words } = controller;
  if (room.width < SMALLEST.width || room.height < SMALLEST.height) {
    const size = `${SMALLEST.width} × ${SMALLEST.height}`;
    return wrap(
      words.say({
        en: `Make the terminal at least ${size}.`,
        es: `Amplía el terminal al menos a ${size}.`,
      }),
      room.width,
    );
  }
  const width = Math.min(room.width, LARGEST.width);
  const rows = Math.min(room.height, LARGEST.height) - 1 - FOOTER_ROWS;
  const view = game.view();
  const quest = followedQuest(view, controller.bookmarks.quest);
  const outside = controller.page === "world" ? viewOverworld(game, quest?.id) : null;
  const area = game.world.areas.get((outside ?? view).map);
  const panel = controller.panel(view);
  const box = panel
    ? drawPanel(controller, panel, colors, { width, height: rows + FOOTER_ROWS })
    : [];
  const below = panel ? box : footer(controller, view, quest, colors, width);
  const size = { columns: width >> 1, rows: rows + FOOTER_ROWS - below.length };
  const isChart = controller.page === "map" || controller.page === "world";
  const focus = Math.max(1, Math.min(rows, panel ? size.rows : rows) - 1) >> 1;
  const cells = !area
    ? []
    : isChart
      ? drawOverview(game, area, outside ?? { hero: view.hero, goal: quest?.goal ?? null }, size)
      : drawScenery(game, view, area, size, focus);
  const picture = Array.from({ length: size.rows }, (_, row) =>
    center(joinCells(cells[row] ?? [], colors.isColorSupported), isChart ? width : 0),
  );
  const news = controller.page
    ? []
    : controller.messages.flatMap(({ text }) => wrap(text, width - 2)).slice(-3);
  news.slice(0, picture.length).forEach((line, row) => {
    picture[row] = colors.inverse(padEnd(` ${line}`, width));
  });
  return [status(controller, view, colors, width), ...picture, ...below];
}

function status(
  { game, words: { text, say } }: Controller,
  view: View,
  colors: Colors,
  width: number,
): string {
  const { lives, coins } = game.state;
  const { enemies } = game.world.content;
  const boss = bossIn(game, view);
  const filled = boss ? Math.ceil((BAR * boss.health) / (enemies[boss.kind]?.health ?? 1)) : 0;
  const place = boss
    ? colors.red("█".repeat(filled)) + "·".repeat(BAR - filled)
    : colors.bold(text(view.place));
  const skill =
    view.skillPoints > 0 ? colors.yellow(say({ en: " K: new skill!", es: " K: ¡habilidad!" })) : "";
  const bow =
    view.draw > 0
      ? `  ${(view.draw === 1 ? colors.yellow : String)("»".repeat(Math.ceil(view.draw * 4.01 - 0.01)))}`
      : "";
  const left = ` ${colors.red(`♥ ${lives}`)}  ${colors.yellow(`$ ${coins}`)}  ${say({ en: "Level", es: "Nivel" })} ${view.level}${skill}${bow}`;
  const [fitted = ""] = wrap(place, width - widthOf(left) - 2);
  return `${padEnd(left, width - widthOf(fitted) - 1)}${fitted}`;
}

function footer(
  controller: Controller,
  view: View,
  quest: QuestView | undefined,
  colors: Colors,
  width: number,
): string[] {
  const { words } = controller;
  const compass = quest?.goal
    ? `${colors.bold(colors.yellow(arrowTo(view.hero, controller.headingFor(quest.goal))))} `
    : "";
  const task = quest ? wrap(compass + describeStep(quest, words.text), width - 1) : [""];
  const prompt = controller.page ? undefined : usePrompt(view, words);
  const lead = prompt ? `${colors.inverse(` ${prompt} `)} ` : "";
  const hints = (controller.page ? chartHints(controller) : KEY_HINTS).map(words.say);
  // Hints that do not fit go whole, and the last one stays, since it leads to the rest.
  while (hints.length > 1 && widthOf(lead + hints.join(" · ")) >= width) hints.splice(-2, 1);
  const [keys = ""] = wrap(lead + colors.dim(hints.join(" · ")), width - 1);
  return [...task.slice(0, 3), keys].map((line) => ` ${line}`);
}

function chartHints(controller: Controller): Localized[] {
  return [
    { en: "@ you", es: "@ tú" },
    { en: "! where to go", es: "! adónde ir" },
    { en: "L symbols", es: "L símbolos" },
    controller.nextChart()
      ? { en: "M the world", es: "M el mundo" }
      : { en: "M closes", es: "M cierra" },
  ];
}

function usePrompt(view: View, { text, say }: Words): string | undefined {
  const use = describeUse(view, text);
  return use && `${view.fishing?.biting === false ? "" : "E: "}${say(use)}`;
}

function drawPanel(
  controller: Controller,
  { title, text, entries, hint }: Panel,
  colors: Colors,
  { width, height }: Room,
): string[] {
  const inner = width - 4;
  const cursor = Math.min(controller.cursor, entries.length - 1);
  const words = text ? wrap(text, inner) : [];
  const { remark } = controller;
  const hasDetails = entries.some((entry) => entry.detail);
  // A remark takes the place of the detail, or in a panel that has none, of the hint.
  const note = remark ? colors.yellow(remark) : (entries[cursor]?.detail ?? "");
  const detail = hasDetails ? ["", ...wrap(note, inner), ""].slice(0, 3) : [];
  const room = Math.max(1, height - 2 - words.length - detail.length);
  const first = Math.max(0, Math.min(cursor - (room >> 1), entries.length - room));
  const list = entries.slice(first, first + room).flatMap(({ label, cell, input }, row) => {
    const chosen = first + row === cursor && controller.page !== "help";
    const paint =
      input && !controller.game.allows(input) ? colors.dim : chosen ? colors.bold : String;
    const glyph = cell ? `${joinCells([cell], colors.isColorSupported)} ` : "";
    return wrap(label, inner - 2 - widthOf(glyph)).map(
      (line, part) => `${chosen && part === 0 ? colors.yellow("❯") : " "} ${glyph}${paint(line)}`,
    );
  });
  const edge = (left: string, label: string, right: string): string => {
    const [shown = ""] = wrap(label, inner - 2);
    const set = shown && ` ${shown} `;
    return `${left}─${set}${"─".repeat(width - 3 - widthOf(set))}${right}`;
  };
  const body = [...words, ...list, ...detail]
    .slice(0, height - 2)
    .map((line) => `│ ${padEnd(line, inner)} │`);
  return [
    edge("╭", title && colors.bold(colors.yellow(title)), "╮"),
    ...body,
    edge("╰", remark && !hasDetails ? note : colors.dim(hint), "╯"),
  ];
}
