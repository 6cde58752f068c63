import {
  damage,
  type Extensions,
  generateCharacters,
  narrate,
  odds,
  play,
  replay,
  start,
} from "@tartaria/combat";
import { createBot } from "@tartaria/combat/bots";
import { Random, rateOf } from "@tartaria/core";
import { describe, expect, test } from "vitest";
import { DATE, failure } from "./setups.js";

const card = (changes: object) => ({
  ...generateCharacters(1)[0]!,
  speed: 5,
  armor: 4,
  ...changes,
});
const duel = (rules: object, one: object, other: object) => ({
  seed: 1,
  date: DATE,
  rules: { ...rules, cardsPerPlayer: 1 },
  characters: [card(one), card(other)],
});
const thorns: Extensions = {
  trait: {
    thorns: ({ role, damage }) => (role === "defender" ? { counter: damage / 2 } : undefined),
  },
};
const withTreant = { races: { treant: { factor: 1, trait: "thorns" } } };

describe("the odds", () => {
  test("of one blow each are a count of the rolls that kill", () => {
    const setup = duel({ attacksPerRound: 1 }, { health: 20 }, { health: 12, race: "orc" });
    const [one, other] = setup.characters;
    const kills = (attacker = one!, defender = other!) =>
      Array.from({ length: 100 }, (_, roll) => damage(attacker, defender, roll + 1)).filter(
        (dealt) => dealt >= defender.health,
      ).length / 100;
    const [p, q] = [kills(), kills(other, one)];
    const near = (chance: number) => expect.closeTo(chance, 12);
    const draw = near((1 - p) * (1 - q));
    expect(p * q).toBeGreaterThan(0);
    expect(odds(start(setup).view(0))).toEqual([
      { cards: [0, 1], starter: 0, win: near(p), draw, loss: near((1 - p) * q) },
      { cards: [0, 1], starter: 1, win: near((1 - q) * p), draw, loss: near(q) },
    ]);
  });

  test.each([
    ["classic", duel({}, { race: "elf" }, { health: 70 })],
    ["a troll and a wizard", duel({ extends: "extended" }, { race: "troll" }, { race: "wizard" })],
    [
      "a dwarf and a troll",
      duel({ extends: "extended" }, { race: "dwarf", health: 60 }, { race: "troll" }),
    ],
    ["a trait of one's own", duel(withTreant, { health: 90 }, { race: "treant", health: 50 })],
  ])("agree with rounds that are played: %s", (_, setup) => {
    const counts = [0, 1].map(() => ({ win: 0, draw: 0, loss: 0, all: 0 }));
    for (let seed = 0; seed < 600; seed++) {
      const match = start({ ...setup, seed }, thorns);
      match.apply({ type: "advance" });
      const count = counts[match.view(0).starter!]!;
      match.apply({ type: "advance" });
      count[(["win", "loss", "draw"] as const)[match.view(0).winner ?? 2]]++;
      count.all++;
    }
    for (const exact of odds(start(setup, thorns).view(0), thorns)) {
      const count = counts[exact.starter]!;
      for (const end of ["win", "draw", "loss"] as const) {
        const [low, high] = rateOf(count[end], count.all).interval;
        // Half as wide again as the 95% interval, since two dozen are checked.
        expect(Math.abs(exact[end] - (low + high) / 2)).toBeLessThanOrEqual(0.75 * (high - low));
      }
    }
  });

  test("that are out of reach are refused", () => {
    const rules = { extends: "extended", attacksPerRound: 100, ranges: { health: [1, 1000] } };
    const setup = duel(rules, { race: "dwarf", health: 1000 }, { health: 1000 });
    expect(failure(() => odds(start(setup).view(0))).code).toBe("too-large");
  });
});

const GIANTS = { extends: "extended", pick: "choice", ranges: { health: [1000, 1000] } };

test("the bot keeps its armour for the rival whose blows it stops", () => {
  const [armoured, bare] = [card({ speed: 10, armor: 10 }), card({ speed: 1, armor: 1 })];
  const weak = card({ dexterity: 2, strength: 7, level: 7 });
  const strong = card({ dexterity: 5, strength: 10, level: 10 });
  const rules = { extends: "tactical", cardsPerPlayer: 2 };
  const match = start({ seed: 1, date: DATE, rules, characters: [armoured, bare, weak, strong] });
  const answer = (picked: number) =>
    createBot("expert")(
      { ...match.view(0), picked },
      [0, 1].map((id) => ({ type: "pick", card: id })),
      new Random(1),
    );
  expect([answer(2), answer(3)]).toMatchObject([{ card: 0 }, { card: 1 }]);
});

test("the bot trades as well where the exact odds are out of reach", () => {
  const dwarf = { race: "dwarf", health: 1000 };
  const characters = [
    card({ ...dwarf, speed: 10, armor: 10 }),
    card({ ...dwarf, speed: 1, armor: 1 }),
    card({ ...dwarf, dexterity: 2, strength: 7, level: 7 }),
    card({ ...dwarf, dexterity: 5, strength: 10, level: 10 }),
  ];
  const rules = { ...GIANTS, cardsPerPlayer: 2, attacksPerRound: 100 };
  const view = start({ seed: 1, date: DATE, rules, characters }).view(0);
  expect(failure(() => odds(view)).code).toBe("too-large");
  const legal = [0, 1].map((id) => ({ type: "pick", card: id }));
  const answer = (picked) => createBot("expert")({ ...view, picked }, legal, new Random(1));
  expect([answer(2), answer(3)]).toMatchObject([{ card: 0 }, { card: 1 }]);
});

test("bots finish a match between cards of great health", () => {
  const bots = [createBot("expert"), createBot("expert")];
  expect(play({ seed: 2, date: DATE, rules: GIANTS }, { bots }).game.over).toBe(true);
});

describe("traits", () => {
  test("of extended all show, in events that account for every card's health", () => {
    const told = new Set<string>();
    for (let seed = 0; seed < 40; seed++) {
      const { game, events } = play({ seed, date: DATE, rules: "extended" });
      const health = game.setup.characters.map((character) => character.health);
      for (const event of events) {
        if ("damage" in event)
          health[event.defender] = Math.max(0, health[event.defender]! - event.damage);
        if (event.type === "heal" || (event.type === "reward" && event.stat === "health")) {
          health[event.card]! += event.amount;
        }
      }
      expect(game.snapshot().outcome.health).toEqual(health);
      expect(replay(JSON.parse(JSON.stringify(game.snapshot()))).events).toEqual(events);
      const text = narrate(events, "en") + narrate(events, "es");
      for (const word of text.match(
        /dodges|critical|crítico|piercing|regenera[ct]|contraataque/g,
      ) ?? [])
        told.add(word);
    }
    expect(told.size).toBe(7);
  });

  test("of one's own act, and a match that names one needs it", () => {
    const setup = duel(withTreant, {}, { race: "treant" });
    const { game, events } = play(setup, { extensions: thorns });
    expect(events).toContainEqual(
      expect.objectContaining({ type: "counter", attacker: 1, trait: "thorns" }),
    );
    expect(replay(game.snapshot(), thorns).events).toEqual(events);
    expect(failure(() => start(setup)).message).toMatch(/races\.treant\.trait: found "thorns"/);
  });

  test("cannot keep a match from ending", () => {
    const immortal: Extensions = { trait: { thorns: () => ({ damage: -5, heal: 1000 }) } };
    const { events } = play(duel(withTreant, { race: "treant" }, { race: "treant" }), {
      extensions: immortal,
    });
    expect(events.filter(({ type }) => type === "attack").length).toBeLessThan(200);
    expect(failure(() => start(duel({ dodge: { chance: 100 } }, {}, {}))).message).toMatch(
      /dodge\.chance/,
    );
  });

  test("may be left out of whole rules, as may dodges and critical hits", () => {
    const { game, events } = play({ seed: 7, date: DATE });
    const lean = JSON.stringify(game.snapshot(), (key, value) =>
      ["trait", "dodge", "critical"].includes(key) ? undefined : value,
    );
    expect(replay(JSON.parse(lean)).events).toEqual(events);
  });
});
