import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { parseWorld, progressOf, restore, type World } from "@tartaria/adventure";
import { createBot } from "@tartaria/adventure/bots";
import { loadTartaria } from "@tartaria/adventure/tartaria";
import * as combat from "@tartaria/combat";
import { parseJson } from "@tartaria/core";
import * as domino from "@tartaria/domino";
import { describe, expect, test } from "vitest";
import { frozenRecording, openFixture } from "../src/frozen/open.js";
import { listFixtures, ROOT, readFixture } from "../src/places.js";

const typeOf = (value: unknown) => (value as { type?: unknown } | null)?.type;

describe.each([1, 2])("the fixtures of version %i", (version) => {
  test.each(listFixtures(/\./, version))("%s opens, and gives what it gave then", async (name) => {
    const lines = readFixture(`expected/${name}.jsonl`, version).toString().trimEnd().split("\n");
    const expected = lines.map((line) => JSON.parse(line));
    // A later version may add fields and types of event, and nothing else.
    const types = new Set(expected.map(typeOf));
    const found = (await openFixture(name, version)).filter((value) => types.has(typeOf(value)));
    expect(found).toMatchObject(expected);
  });

  test.each(listFixtures(/^(combat|domino)-/, version))("the preset of %s is as it was", (name) => {
    const [, game, preset] = /^(\w+)-(.+)\.replay/.exec(name)!;
    const { setup } = JSON.parse(readFixture(name, version).toString());
    expect((game === "combat" ? combat : domino).parseRules(preset)).toMatchObject(setup.rules);
  });
});

describe("today's world of Tartaria", () => {
  const [today, frozen] = [loadTartaria(), parseWorld(frozenRecording().setup.world)];

  // A save knows the world by these names, so one that went would take a player's progress with it.
  const namesIn = ({ content, things, files }: World) => [
    ...(["maps", "people", "items", "skills", "quests"] as const).flatMap((kind) =>
      Object.keys(content[kind]).map((id) => `${kind} ${id}`),
    ),
    ...content.secrets.map((id) => `secret ${id}`),
    ...[...things.values()]
      .filter(({ kind, loot }) => kind === "chest" || (kind === "bush" && loot))
      .map(({ kind, id }) => `${kind} ${id}`),
    ...[...JSON.stringify(files).matchAll(/"(?:set|add)":"([^"]+)"/g)].map(
      ([, id]) => `flag ${id}`,
    ),
  ];

  test("keeps every name that a save of version 1 may hold", () => {
    const kept = new Set(namesIn(today));
    expect(namesIn(frozen).filter((name) => !kept.has(name))).toEqual([]);
  });

  test.each(listFixtures(/\.save\./))("loads %s, and can be completed from it", (name) => {
    const save = JSON.parse(readFixture(name).toString());
    const game = restore(parseJson(readFixture(name)), today);
    const { map, items, worn, skills, coins, lives, xp, flags, secrets, spent } = save;
    const kept = { map, items, worn, skills, coins, lives, xp, flags, secrets, spent };
    expect(game.state).toMatchObject(kept);
    for (const input of createBot(game, { complete: true })) game.apply(input);
    const { knighted, quests } = progressOf(game);
    expect({ knighted, quests: quests.done }).toEqual({ knighted: true, quests: quests.total });
  });
});

test("the fixtures' writer refuses to replace them unasked", () => {
  const before = readFixture("domino.table.log", 2);
  const { status, stderr } = spawnSync(process.execPath, [
    join(ROOT, "tools/checks/dist/freeze.js"),
  ]);
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining("--overwrite")]);
  expect(readFixture("domino.table.log", 2)).toEqual(before);
});
