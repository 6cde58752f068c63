import { readFileSync } from "node:fs";
import * as adventure from "@tartaria/adventure";
import * as combat from "@tartaria/combat";
import { createBot } from "@tartaria/combat/bots";
import * as domino from "@tartaria/domino";
import { arena } from "@tartaria/domino/bots";
import { describe, expect, test } from "vitest";

const lighthouse = (path: string) =>
  readFileSync(new URL(`../examples/lighthouse/${path}`, import.meta.url));
const world = adventure.parseWorld(lighthouse);

const failure = (code: string, message: RegExp) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

// One program drives all three, so it may use only what they have in common.
const ENGINES = [
  { name: "combat", engine: combat, setup: { seed: 1, date: "2026-12-25", rules: "tactical" } },
  { name: "domino", engine: domino, setup: { seed: 1, hands: 1 } },
  { name: "adventure", engine: adventure as never, setup: { seed: 1, world }, own: [world] },
] as { name: string; engine: typeof domino; setup: domino.SetupInput; own?: [never] }[];

describe.each(ENGINES)("$name", ({ engine, setup, own = [] }) => {
  test("plays, narrates and restores by the same names as the others", () => {
    const { game, events } = engine.play(setup);
    const tell = engine.createNarrator("es", ...own);
    const passages = events.map((event) => tell(event));
    expect(passages.flatMap(({ lines }) => lines).length).toBeGreaterThan(5);
    expect(passages.map(({ text }) => text).join("")).toBe(engine.narrate(events, "es", ...own));
    expect(engine.restore(game.snapshot(), ...own).outcome).toEqual(game.outcome);
    expect(game.outcome).not.toEqual(engine.start(setup).outcome);
  });

  test("names a misspelt option, and a language that it lacks", () => {
    expect(() => engine.play(setup, { bost: [] } as never)).toThrow(
      failure("invalid-option", /found "bost"/),
    );
    expect(() => engine.narrate([], "fr" as never, ...own)).toThrow(
      failure("invalid-option", /language: found "fr"; expected one of: en, es/),
    );
  });
});

describe.each(ENGINES.slice(0, 2))("$name's bots and extensions", ({ engine, setup }) => {
  test.each([
    [{ bots: ["greedy"] }, "invalid-option", /bots\[0\]: found "greedy"; expected a function/],
    [{ bots: Array(4).fill(() => undefined) }, "illegal-action", /undefined/],
    [{ extensions: { traits: {} } }, "invalid-option", /extensions: found "traits"/],
  ])("are not passed over when they are wrong: %#", (options, code, message) => {
    expect(() => engine.play(setup, options as never)).toThrow(failure(code, message));
  });
});

test("a user's function that breaks its contract is named", () => {
  const rules = { races: { human: { trait: "odd" }, elf: null, orc: null } };
  const trait = { odd: () => ({ damage: Number.NaN }) };
  expect(() => combat.simulate({ seed: 1, rules, extensions: { trait } }, 1)).toThrow(
    failure("invalid-extension", /trait\.odd\.damage: found NaN/),
  );
  const setup = { seed: 1, rules: { seats: { direction: "short" } } };
  expect(() => domino.play(setup, { extensions: { direction: { short: () => [0] } } })).toThrow(
    failure("invalid-extension", /order: \[0\]/),
  );
});

test("a simulation needs no date, and counts the same without one", () => {
  const run = { seed: 1, rules: "tactical", bots: [createBot("random")] };
  expect(combat.simulate(run, 20)).toEqual(combat.simulate({ ...run, date: "2026-12-25" }, 20));
});

test("an arena seats as many players as it is asked to", () => {
  const seats = new Set<number>();
  const counting: domino.Bot = (view, legal) => {
    seats.add(view.players.length);
    return legal[0]!;
  };
  arena({ seed: 1, rules: "block", players: 2, bots: [counting, "greedy"] }, 2);
  expect([...seats]).toEqual([2]);
});

test("the adventure tells a world from its files, and names a file that cannot be read", () => {
  expect(() => adventure.start({ seed: 1, world: world.files as never })).toThrow(
    failure("invalid-option", /expected a world from parseWorld/),
  );
  expect(() => adventure.parseWorld((path) => lighthouse(path.replace("es.", "gone.")))).toThrow(
    failure("invalid-world", /es\.json: there is no such file/),
  );
});
