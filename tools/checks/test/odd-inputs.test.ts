// Inputs that a mutation reaches too seldom for the quick slice to guard against.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import * as adventure from "@tartaria/adventure";
import { parseReplay } from "@tartaria/core";
import { parseRules } from "@tartaria/domino";
import {
  createMemoryStore,
  createRecord,
  importRecords,
  parseRecord,
  parseRecords,
} from "@tartaria/log-store";
import { expect, test } from "vitest";
import { frozenRecording } from "../src/frozen/open.js";
import { ROOT } from "../src/places.js";

const record = createRecord({ game: "chess", summary: "", text: "" });
const coded = expect.objectContaining({ code: expect.stringMatching(/^invalid-/) });
const deep = JSON.parse("[".repeat(20_000) + "]".repeat(20_000));

test.each([deep, { toString: 1, valueOf: 1 }].map((format) => ({ format })))(
  "a format that cannot become a number is refused: %#",
  ({ format }) => {
    const world = adventure.parseWorld(frozenRecording().setup.world);
    expect(() => adventure.parseWorld({ "world.json": { format } })).toThrow(coded);
    expect(() => adventure.restore({ format, hero: {} }, world)).toThrow(coded);
    expect(() => parseReplay({ format })).toThrow(coded);
    expect(() => parseRecord({ ...record, format })).toThrow(coded);
  },
);

test("a record too deep or too large to write stops no other in an import", async () => {
  const bad = [{ replay: { deep } }, { text: "a".repeat(2 ** 25) }];
  const records = [...bad.map((change) => ({ ...record, ...change })), record];
  expect(await importRecords(createMemoryStore(), records)).toMatchObject({
    added: 1,
    problems: [{ path: "[0].replay" }, { path: "[1]" }],
  });
});

test("a bad line among many is named by its number", () => {
  const lines = "{a: 1}\r\n\n".repeat(50_000);
  expect(() => parseRecords(`${lines}{a}`)).toThrow(/line 100001, column 3/);
});

test("the CommonJS builds find the log, and name the place in a map", () => {
  const evaluate = (code: string) =>
    spawnSync(process.execPath, ["-p", code], {
      cwd: join(ROOT, "tools/checks"),
      env: {},
      encoding: "utf8",
    });
  expect(evaluate('require("@tartaria/log-store/node").defaultLogPath()').stdout).toMatch(
    /tartaria.*logs\.jsonl/,
  );
  const size = { width: 1, height: 1, tilewidth: 16, tileheight: 16 };
  const map = JSON.stringify({
    ...size,
    orientation: "orthogonal",
    tilesets: [],
    layers: [{ type: "cloud" }],
  });
  expect(evaluate(`require("@tartaria/adventure").parseMap('${map}')`).stderr).toContain(
    "layers[0].type",
  );
});

test("a recording whose length disagrees with its outcome is refused before it is played", () => {
  // Were it played, the first input would be refused instead.
  const actions = [[{ type: "fly" }, 2_000_000]];
  expect(() => adventure.replay({ ...frozenRecording(), actions })).toThrow(
    /outcome\.tick: found \d+; expected 2000000/,
  );
});

test("an object with an odd length, in place of a list, is refused with its place", () => {
  const odd = { length: { toString: 1, valueOf: 1 } };
  const { world, state } = frozenRecording().setup;
  const files = { ...world, "world.json": { ...(world["world.json"] as object), include: odd } };
  expect(() => parseRules({ end: { also: odd } })).toThrow(/end\.also: found \{length/);
  expect(() => adventure.parseWorld(files)).toThrow(/world\.json: include: found \{length/);
  expect(() => adventure.restore({ ...state, zones: odd }, adventure.parseWorld(world))).toThrow(
    /zones: found \{length/,
  );
});

test("an object whose name no save could hold is refused with its map", () => {
  const files = JSON.stringify(frozenRecording().setup.world);
  const renamed = files.replace('"name":"practice"', `"name":"${"a".repeat(201)}"`);
  expect(() => adventure.parseWorld(JSON.parse(renamed))).toThrow(/tower\.tmj: .*at most 200/);
});
