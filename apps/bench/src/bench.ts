// `npm run bench [NAME...]`: times the product beside each baseline. It exits 1 if a target is missed.
import { chooseRows } from "./choose.js";
import { ADVENTURE } from "./targets/adventure.js";
import { BROWSER } from "./targets/browser.js";
import { COMMAND } from "./targets/command.js";
import { ENGINES } from "./targets/engines.js";

const WIDTHS = [16, 20, 33, 6, 14];

const figure = (value: number): string =>
  value.toLocaleString("en", { maximumSignificantDigits: 3 });

function printRow(...cells: string[]): void {
  process.stdout.write(
    `${cells.map((cell, column) => cell.padEnd(WIDTHS[column] ?? 0)).join(" ")}\n`,
  );
}

const targets = chooseRows([...ENGINES, ...COMMAND, ADVENTURE, ...BROWSER]);
printRow("work", "Tartaria", "baseline", "ratio", "target");
for (const { name, against, unit, goal, measure } of targets) {
  const { product, baseline, ratio } = await measure();
  const met = goal[0] === "at least" ? ratio >= goal[1] : ratio <= goal[1];
  const figures = [`${figure(product)} ${unit}`, `${figure(baseline)}, ${against}`, figure(ratio)];
  printRow(name, ...figures, goal.join(" "), met ? "met" : "MISSED");
  if (!met) process.exitCode = 1;
}
