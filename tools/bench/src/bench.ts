// `npm run bench [NAME...]`: times the product beside each baseline. It exits 1 if a target is missed.
import { chooseRows } from "./choose.js";
import { ADVENTURE } from "./targets/adventure.js";
import { BOTS } from "./targets/bots.js";
import { BROWSER } from "./targets/browser.js";
import { COMMAND } from "./targets/command.js";
import { ENGINES } from "./targets/engines.js";
import { ONLINE } from "./targets/online.js";

const WIDTHS = [18, 20, 33, 6, 14];

const figure = (value: number): string =>
  value.toLocaleString("en", { maximumSignificantDigits: 3 });

function printRow(...cells: string[]): void {
  process.stdout.write(
    `${cells.map((cell, column) => cell.padEnd(WIDTHS[column] ?? 0)).join(" ")}\n`,
  );
}

const targets = chooseRows([...ENGINES, ...BOTS, ...COMMAND, ADVENTURE, ...ONLINE, ...BROWSER]);
printRow("work", "Tartaria", "baseline", "ratio", "target");
for (const { name, against, unit, goal, measure } of targets) {
  const { product, baseline, ratio } = await measure();
  const figures = [`${figure(product)} ${unit}`, `${figure(baseline)}, ${against}`, figure(ratio)];
  if (!goal) {
    printRow(name, ...figures, "none");
    continue;
  }
  const [direction, bound] = goal;
  const met = direction === "at least" ? ratio >= bound : ratio <= bound;
  printRow(name, ...figures, goal.join(" "), met ? "met" : "MISSED");
  if (!met) process.exitCode = 1;
}
