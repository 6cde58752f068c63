import {
  type Action,
  damage,
  foldEvents,
  generateCharacters,
  type Match,
  narrate,
  odds,
  parseRules,
  play,
  presets,
  preview,
  redact,
  replay,
  start,
} from "@tartaria/combat";
import { createBot } from "@tartaria/combat/bots";
import { ONLOOKER, Random } from "@tartaria/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DATE, decisiveSetups, failure } from "./setups.js";

const viaJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** A match of one race, at the first blow of its first round. */
function duelOf(race: string, seed = 1) {
  const stats = { speed: 2, armor: 2, dexterity: 3, strength: 7, level: 7 };
  const characters = generateCharacters(seed, "conquest").map((character) => ({
    ...character,
    ...stats,
    race,
  }));
  const match = start({ seed, date: DATE, rules: "conquest", characters });
  while (!match.view(0).fight) match.apply(match.legal()[0]!);
  const [attacker, defender] = [match.turn!, 1 - match.turn!];
  const rolls = (seat: number) => match.view(seat).hands![seat]!.rolls!;
  const roll = rolls(attacker)[0]!;
  const blow = damage(characters[0]!, stats, roll, presets.conquest);
  return { match, attacker, defender, rolls, roll, blow };
}

describe("the phases", () => {
  test("eight cards are drafted A B B A B A, and B strikes first", () => {
    const { events } = play({ seed: 3, date: DATE, rules: "conquest" });
    const { pool, drafter } = foldEvents(events.slice(0, 1));
    const order = events.flatMap((event) =>
      event.type === "drafted" ? (event.seat === drafter ? "A" : "B") : [],
    );
    expect([pool.length, order.join("")]).toEqual([8, "ABBABA"]);
    expect(foldEvents(events).pool).toHaveLength(2);
    const first = events.find((event) => event.type === "round-started");
    expect(first).toMatchObject({ starter: 1 - drafter!, reason: "draft" });
  });

  test("a parry stops its roll's percentage of a blow, and spends that roll", () => {
    const { match, defender, rolls, roll, blow } = duelOf("human");
    match.apply({ type: "strike", roll });
    const [highest, parry, ...rest] = rolls(defender);
    const left = Math.ceil((blow * (100 - parry!)) / 100);
    expect(match.apply({ type: "parry", roll: parry! })).toMatchObject([
      { type: "parry", roll: parry, blocked: blow - left },
      { type: "attack", roll, damage: left, health: 100 - left },
    ]);
    expect([match.turn, rolls(defender)]).toEqual([defender, [highest, ...rest]]);
  });

  test("a roll that is not in hand, or a move out of its moment, changes nothing", () => {
    const { match, roll } = duelOf("elf");
    const before = match.snapshot();
    const moves = [
      { type: "strike", roll: 101 },
      { type: "parry", roll },
      { type: "ability" },
      null,
    ];
    for (const move of moves) {
      expect(failure(() => match.apply(move as Action)).code).toBe("illegal-action");
    }
    expect(match.snapshot()).toEqual(before);
  });
});

describe("the abilities", () => {
  const ABILITY = { type: "ability" } as const;

  test("fury doubles one blow, once", () => {
    const { match, roll, blow } = duelOf("orc");
    match.apply(ABILITY);
    expect(match.legal()).not.toContainEqual(ABILITY);
    expect(match.apply({ type: "strike", roll })).toMatchObject([{ damage: 2 * blow }]);
  });

  test("a bolt lands with no answer", () => {
    const { match, roll, blow } = duelOf("wizard");
    match.apply(ABILITY);
    expect(match.apply({ type: "strike", roll })[1]).toMatchObject({ health: 100 - blow });
  });

  test("rally adds three rolls to those in hand", () => {
    const { match, attacker, rolls } = duelOf("human");
    const before = rolls(attacker);
    match.apply(ABILITY);
    expect(rolls(attacker)).toHaveLength(10);
    expect(rolls(attacker)).toEqual(expect.arrayContaining([...before]));
  });

  test("evade costs neither health nor a roll", () => {
    const { match, defender, rolls, roll } = duelOf("elf");
    match.apply({ type: "strike", roll });
    expect(match.apply(ABILITY).map(({ type }) => type)).toEqual(["ability", "dodge"]);
    expect(rolls(defender)).toHaveLength(7);
  });

  test("deflect shares a blow between the two cards", () => {
    const { match, roll, blow } = duelOf("dwarf");
    match.apply({ type: "strike", roll });
    expect(match.apply(ABILITY).slice(1)).toMatchObject([
      { type: "attack", damage: Math.ceil(blow / 2) },
      { type: "counter", damage: Math.floor(blow / 2), trait: "deflect" },
    ]);
  });

  test("mend heals half of the wounds, and needs some", () => {
    const { match, roll, blow } = duelOf("troll");
    expect(match.legal()).not.toContainEqual(ABILITY);
    match.apply({ type: "strike", roll });
    match.apply({ type: "take" });
    expect(match.apply(ABILITY)[1]).toMatchObject({ type: "heal", amount: Math.floor(blow / 2) });
  });
});

test("under any mix of the rules, a seat's events fold into its view, and the match replays", () => {
  fc.assert(
    fc.property(decisiveSetups, fc.constantFrom(ONLOOKER, 0, 1), (setup, seat) => {
      let match = start(setup);
      const random = new Random(setup.seed);
      const events = [];
      let state = foldEvents([]);
      while (!match.over) {
        // Going on with a copy, after the original has moved otherwise, shows that they share nothing.
        const original = match;
        match = original.clone();
        original.apply(original.legal()[0]!);
        const happened = match.apply(random.pick(match.legal()));
        events.push(...happened);
        state = foldEvents(viaJson(happened.map((event) => redact(event, seat))), state);
        const { players, pool = [], hands, fight, winner } = match.view(seat);
        const folded = [state.players, state.pool, state.strike?.damage, state.winner];
        expect(JSON.stringify(folded)).toBe(
          JSON.stringify([players, pool, fight?.threat?.damage, winner]),
        );
        if (state.hands) expect(state.hands).toEqual(hands);
      }
      expect(replay(viaJson(match.snapshot())).events).toEqual(events);
      expect(narrate(events, "es")).not.toMatch(/undefined|NaN/);
    }),
    { numRuns: 20 },
  );
});

test("a preview tells what an answer to a blow then does", () => {
  const match = start({ seed: 5, date: DATE, rules: "conquest" });
  const greedy = createBot("greedy");
  let checked = 0;
  match.apply({ type: "advance" });
  while (!match.over) {
    const view = viaJson(match.view(match.turn!));
    for (const action of view.fight?.threat ? match.legal() : []) {
      const events = match.clone().apply(action);
      const blow = events.find((event) => event.type === "attack");
      const dead = events.find((event) => event.type === "death")?.card;
      const dies = dead === view.fight!.cards[view.seat];
      expect(preview(view, action)).toMatchObject({ takes: blow?.damage ?? 0, dies });
      checked++;
    }
    match.apply(greedy(view, match.legal(), new Random(0)));
  }
  expect(checked).toBeGreaterThan(50);
});

describe("twin matches that differ only in a secret", () => {
  /** All that a seat is told or decides, now and when it next moves. */
  function knownTo(match: Match, seat: number) {
    const [view, legal] = [match.view(seat), match.turn === seat ? match.legal() : []];
    const choices = (["random", "greedy", "expert"] as const).map(
      (name) => legal.length > 0 && createBot(name)(view, legal, new Random(1)),
    );
    return { view, turn: match.turn, legal, choices, onlooker: match.view(ONLOOKER) };
  }
  const seen = (match: Match, action: Action, seat: number) =>
    match.apply(action).map((event) => [redact(event, seat), redact(event, ONLOOKER)]);

  test("the secret card", () => {
    const match = start({ seed: 2, date: DATE, rules: "conquest" });
    while (match.legal()[0]!.type !== "pick") match.apply(match.legal()[0]!);
    const [twin, seat, [one, other]] = [match.clone(), 1 - match.turn!, match.legal()];
    expect(seen(match, one!, seat)).toEqual(seen(twin, other!, seat));
    expect(knownTo(match, seat)).toEqual(knownTo(twin, seat));
    expect(match.view(1 - seat)).not.toEqual(twin.view(1 - seat));
  });

  test("the seed, and with it the rival's rolls", () => {
    // With one roll each, it is quick to find two seeds that agree on the lot and on seat 0's roll.
    const rules = parseRules({ extends: "conquest", attacksPerRound: 1 });
    const { characters, players } = start({ seed: 0, date: DATE, rules }).setup;
    const found = new Map<string, number>();
    const open = (seed: number) => {
      const match = start({ seed: `hidden ${seed}`, date: DATE, rules, characters, players });
      const events = [];
      while (!match.view(0).fight) events.push(...seen(match, match.legal()[0]!, 0));
      return { match, events, key: match.turn === 0 && String(match.view(0).hands![0].rolls) };
    };
    let twins = 0;
    for (let seed = 0; twins < 3; seed++) {
      const one = open(seed);
      if (!one.key) continue;
      const earlier = found.get(one.key);
      found.set(one.key, seed);
      if (earlier === undefined) continue;
      const other = open(earlier);
      expect(one.match.view(1)).not.toEqual(other.match.view(1));
      expect(one.events).toEqual(other.events);
      expect(knownTo(one.match, 0)).toEqual(knownTo(other.match, 0));
      const strike = one.match.legal()[0]!;
      expect(seen(one.match, strike, 0)).toEqual(seen(other.match, strike, 0));
      expect(knownTo(one.match, 0)).toEqual(knownTo(other.match, 0));
      twins++;
    }
  });

  test("the rolls that a rally draws, which the narration does not tell even of the engine's events", () => {
    const { match, attacker, defender } = duelOf("human");
    const drawn = match.apply({ type: "ability" })[1]!;
    expect(redact(drawn, defender)).toEqual({ ...drawn, rolls: null });
    expect(redact(drawn, [defender, attacker])).toEqual(drawn);
    const { events } = replay(match.snapshot());
    const told = narrate(events.map((event) => redact(event, ONLOOKER)));
    expect(narrate(events).replace(", with seed 1", "")).toBe(told);
  });
});

test("exact odds are refused where choices decide the round", () => {
  expect(failure(() => odds(duelOf("elf").match.view(0))).code).toBe("no-odds");
});

test.each([
  [{ races: { elf: { ability: "evade" } } }, /races\.elf\.ability: .*blows is "dealt"/],
  [{ extends: "conquest", races: { elf: { ability: "fly" } } }, /ability: found "fly"/],
  [{ extends: "conquest", cardsPerPlayer: 10 }, /draft\.spare: found 2; expected at most 0/],
  [{ races: { elf: { names: { en: "Fay", es: "\u001b[2J" } } } }, /races\.elf\.names\.es/],
  [{ races: { elf: { portrait: "cat" } } }, /races\.elf\.portrait: found "cat"/],
])("%j is refused", (rules, message) => {
  expect(failure(() => parseRules(rules)).message).toMatch(message);
});
