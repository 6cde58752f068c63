import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findLostExports, listExports } from "../src/exports.js";
import { RELEASED_EXPORTS, ROOT } from "../src/places.js";

/** A folder of API reports, given the code of each. */
function reports(codes: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), "tartaria-reports-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, code] of Object.entries(codes))
    writeFileSync(join(folder, `${name}.api.md`), `## Report\n\n\`\`\`ts\n${code}\n\`\`\`\n`);
  return folder;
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

test("a renamed export that keeps its old name as an alias is not lost, nor are its members", () => {
  const today = reports({
    ...RELEASE,
    dice: `import { Game } from '@tartaria/core';
      export interface Throw extends Game { pips: number; added: string }
      export type Round = Throw;
      export class Shaker { static of(count: number): Shaker; shake(): void; }
      export const Cup: typeof Shaker;
      export type Cup = Shaker;
      function cast(): number;
      export { cast, cast as roll }`,
  });
  expect(findLostExports(listExports(reports(RELEASE)), today)).toEqual([]);
});

test("the reports in tools/api/ have every export that was released", () => {
  const released = readFileSync(RELEASED_EXPORTS, "utf8").trim().split(/\r?\n/);
  expect(released).toContain("core type Random.below");
  expect(findLostExports(released, join(ROOT, "tools/api"))).toEqual([]);
});
