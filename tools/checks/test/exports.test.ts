import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findLostExports, keepShown, listExports } from "../src/exports.js";
import { namesInManual } from "../src/manual.js";
import { RELEASED_EXPORTS, ROOT } from "../src/places.js";

/** A temporary folder, given the text of each file. */
function folderOf(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), "tartaria-exports-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** A folder of API reports, given the code of each. */
function reports(codes: Record<string, string>) {
  const files = Object.entries(codes).map(([name, code]) => [
    `${name}.api.md`,
    `## Report\n\n\`\`\`ts\n${code}\n\`\`\`\n`,
  ]);
  return folderOf(Object.fromEntries(files));
}

const RELEASE = {
  core: "export interface Game { over: boolean; turn: number }",
  dice: `import { Game } from '@tartaria/core';
    export interface Round extends Game { pips: number }
    export class Cup { static of(count: number): Cup; shake(): void; }
    export function roll(): number;`,
  "dice-bots": "export const BOTS: readonly string[];",
};

test("a lost entry point, export, member, inherited member or static member is found", () => {
  const today = reports({
    core: "export interface Game { over: boolean }",
    dice: `import { Game } from '@tartaria/core';
      export interface Round extends Game { pips: number }
      export interface Cup { pour(): void }
      function roll(): number;`,
  });
  expect(findLostExports(listExports(reports(RELEASE)), today)).toEqual([
    "core type Game.turn",
    "dice type Cup.shake",
    "dice type Round.turn",
    "dice value Cup",
    "dice value Cup.of",
    "dice value roll",
    "dice-bots",
    "dice-bots value BOTS",
  ]);
});

test("only the names that the manual shows as code are promised", () => {
  const checkout = folderOf({
    "README.md": "A Round is played with a `Cup`.\n\n```sh\ntartaria roll\n```\n",
    "docs/dice.md": "```js\nconst cup = Cup.of(2);\nif (game.over) stop();\n```\n",
    "docs/contributing.md": "Add a `Game`.",
    "docs/examples/bots.mjs": "console.log(BOTS);",
    "packages/dice/README.md": "Call `shake()`.",
  });
  expect(keepShown(listExports(reports(RELEASE)), namesInManual(checkout))).toEqual([
    "core",
    "dice",
    "dice type Cup",
    "dice type Cup.shake",
    "dice value Cup",
    "dice value Cup.of",
    "dice-bots",
    "dice-bots value BOTS",
  ]);
});

test("the reports in tools/api/ have every export that a released manual shows", () => {
  const released = readFileSync(RELEASED_EXPORTS, "utf8").trim().split(/\r?\n/);
  expect(released).toContain("core value Random");
  expect(findLostExports(released, join(ROOT, "tools/api"))).toEqual([]);
});
