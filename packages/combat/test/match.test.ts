import {
  type Card,
  damage,
  type Event,
  generateCharacters,
  play,
  replay,
  restore,
  type Setup,
  start,
} from "@tartaria/combat";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { classicSetups, DATE, failure, variedSetups } from "./setups.js";

type Of<Type> = Extract<Event, { type: Type }>;
const only = <Type extends Event["type"]>(events: Event[], type: Type) =>
  events.filter((event): event is Of<Type> => event.type === type);
const owner = (card: number) => (card < 3 ? 0 : 1);

/** A match's rounds, each with the cards as the events before it left them. */
function roundsOf(setup: Setup) {
  const { events } = play(setup);
  let cards: Card[] = only(events, "match-started")[0]!.players.flatMap((player) => player.cards);
  const set = (id: number, health: number) => {
    cards = cards.map((card) => (card.id === id ? { ...card, health } : card));
  };
  const rounds: { opening: Of<"round-started">; before: Card[]; events: Event[] }[] = [];
  for (const event of events.slice(1, -1)) {
    if (event.type === "round-started") rounds.push({ opening: event, before: cards, events: [] });
    else rounds.at(-1)!.events.push(event);
    if (event.type === "attack") set(event.defender, event.health);
    if (event.type === "reward") set(event.card, event.value);
  }
  return { rounds, cards, events };
}

const always = (check: (match: ReturnType<typeof roundsOf>, setup: Setup) => void) => () =>
  fc.assert(fc.property(classicSetups, (setup) => check(roundsOf(setup), setup)));

describe("the classic rules", () => {
  test(
    "1: six characters, and the first three are the first player's",
    always(({ events }, { characters }) => {
      const hands = only(events, "match-started")[0]!.players.map(({ cards }) => cards);
      const cards = characters.map((character, id) => ({ ...character, id }));
      expect(hands).toMatchObject([cards.slice(0, 3), cards.slice(3, 6)]);
    }),
  );

  test(
    "2: a round has one living card of each player",
    always(({ rounds }) => {
      rounds.forEach(({ opening, before }, index) => {
        expect([opening.round, ...opening.cards.map(owner)]).toEqual([index + 1, 0, 1]);
        expect(opening.cards.every((id) => before[id]!.health > 0)).toBe(true);
      });
    }),
  );

  test("2 and 3: the first pairing and starter are uniform, and rolls run from 1 to 100", () => {
    const counts = new Map<string, number>();
    const rolls = new Set<number>();
    for (let seed = 0; seed < 3600; seed++) {
      const { events } = play({ seed, date: DATE });
      const { cards, starter } = only(events, "round-started")[0]!;
      counts.set(`${cards} ${starter}`, (counts.get(`${cards} ${starter}`) ?? 0) + 1);
      for (const { roll } of only(events, "attack")) rolls.add(roll);
    }
    const chiSquare = [...counts.values()].reduce((sum, n) => sum + (n - 200) ** 2 / 200, 0);
    expect(counts.size).toBe(18);
    expect(chiSquare).toBeLessThan(40.8); // 17 degrees of freedom, p = 0.001
    expect([rolls.size, Math.min(...rolls), Math.max(...rolls)]).toEqual([100, 1, 100]);
  });

  test(
    "3: a lot decides the first starter; then the loser starts, or a draw's second",
    always(({ rounds }) => {
      expect(rounds[0]!.opening.reason).toBe("lot");
      rounds.slice(1).forEach(({ opening }, index) => {
        const last = rounds[index]!;
        const [death] = only(last.events, "death");
        expect(opening).toMatchObject(
          death
            ? { reason: "lost", starter: owner(death.card) }
            : { reason: "alternate", starter: 1 - last.opening.starter },
        );
      });
    }),
  );

  test(
    "4: cards strike in turn, seven times each or until one dies",
    always(({ rounds }) => {
      for (const { opening, before, events } of rounds) {
        const health = before.map((card) => card.health);
        const attacks = only(events, "attack");
        const expected = attacks.map(({ roll }, blow) => {
          const attacker = opening.cards[(opening.starter + blow) % 2]!;
          const defender = opening.cards[(opening.starter + blow + 1) % 2]!;
          const dealt = damage(before[attacker]!, before[defender]!, roll);
          health[defender] = Math.max(0, health[defender]! - dealt);
          const left = health[defender];
          return { type: "attack", attacker, defender, roll, damage: dealt, health: left };
        });
        expect(attacks).toEqual(expected);
        const fatal = attacks.findIndex((attack) => attack.health === 0);
        expect(attacks.length).toBe(fatal < 0 ? 14 : Math.min(14, fatal + 1));
      }
    }),
  );

  test(
    "5: a survivor gains 10 health with no cap, and a draw rewards nobody",
    always(({ rounds }) => {
      for (const { opening, before, events } of rounds) {
        const attacks = only(events, "attack");
        const { attacker, defender, health } = attacks.at(-1)!;
        const value = (attacks.at(-2)?.health ?? before[attacker]!.health) + 10;
        expect(events.slice(attacks.length)).toEqual(
          health > 0
            ? [{ type: "round-drawn", round: opening.round }]
            : [
                { type: "death", card: defender },
                { type: "reward", card: attacker, stat: "health", amount: 10, value },
              ],
        );
      }
    }),
  );

  test(
    "6: the match ends when one player has no cards",
    always(({ cards, events }) => {
      const alive = cards.filter(({ health }) => health > 0).map(({ id }) => id);
      const dead = cards.filter(({ health }) => health === 0).map(({ id }) => id);
      expect(new Set(alive.map(owner)).size).toBe(1);
      expect(events.at(-1)).toEqual({ type: "match-ended", winner: owner(alive[0]!), alive, dead });
    }),
  );
});

describe("under any rules", () => {
  const setups = fc.oneof(classicSetups, variedSetups);

  test("a match ends, and its replay gives the same events after a trip through JSON", () => {
    fc.assert(
      fc.property(setups, (setup) => {
        const { game, events } = play(setup);
        expect([game.over, game.legal()]).toEqual([true, []]);
        expect(replay(JSON.parse(JSON.stringify(game.snapshot()))).events).toEqual(events);
      }),
    );
  });

  test("a clone and a restored snapshot go on alike, and an illegal action changes nothing", () => {
    fc.assert(
      fc.property(setups, fc.nat(4), (setup, steps) => {
        const game = start(setup);
        for (let step = 0; step < steps && !game.over; step++) game.apply(game.legal()[0]!);
        const copies = [game.clone(), restore(game.snapshot())];
        for (const action of [{ type: "pick", card: 99 }, null, "advance"]) {
          expect(failure(() => game.apply(action as never)).code).toBe("illegal-action");
        }
        const finish = (match: typeof game) => {
          const events: Event[] = [];
          while (!match.over) events.push(...match.apply(match.legal()[0]!));
          return events;
        };
        const events = finish(game);
        expect(copies.map(finish)).toEqual([events, events]);
      }),
      { numRuns: 50 },
    );
  });
});

describe("a replay", () => {
  const snapshot = play({ seed: 7, date: DATE }).game.snapshot();

  test("of seed 7 is pinned", () => {
    expect(snapshot.outcome).toMatchInlineSnapshot(`
      {
        "health": [
          0,
          0,
          0,
          100,
          66,
          0,
        ],
        "rounds": 5,
        "winner": 1,
      }
    `);
  });

  test("names its cards outright", () => {
    expect(snapshot.setup.characters).toEqual(generateCharacters(7));
  });

  test.each([
    [{ format: 2 }, "newer-format", /format 2/],
    [{ game: "domino" }, "invalid-replay", /game: found "domino"/],
    [{ actions: [{ type: "advance" }, {}] }, "invalid-replay", /actions\[1\]/],
    [{ setup: { ...snapshot.setup, date: "soon" } }, "invalid-replay", /setup\.date/],
    [{ outcome: { ...snapshot.outcome, rounds: 1 } }, "replay-mismatch", /outcome\.rounds/],
  ])("is refused, with the place: %#", (change, code, message) => {
    const error = failure(() => replay({ ...snapshot, ...change }));
    expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
  });
});

describe("the generator", () => {
  test("keeps to its ranges, and repeats no name", () => {
    const cards = Array.from({ length: 500 }, (_, seed) => generateCharacters(seed));
    const span = (stat: "health" | "speed" | "dexterity" | "strength" | "level" | "armor") => {
      const values = cards.flat().map((card) => card[stat]);
      return `${Math.min(...values)}-${Math.max(...values)}`;
    };
    const stats = ["health", "speed", "dexterity", "strength", "level", "armor"] as const;
    expect(stats.map(span)).toEqual(["100-100", "1-10", "3-5", "6-10", "6-10", "1-6"]);
    for (const six of cards) {
      expect(new Set(six.flatMap(({ name, nickname }) => [name, nickname])).size).toBe(12);
    }
  });

  test("is apart from the match's stream, and only ages depend on the date", () => {
    const { events } = play({ seed: 3, date: DATE });
    expect(play({ seed: 3, date: DATE, characters: generateCharacters(3) }).events).toEqual(events);
    const later = play({ seed: 3, date: "2036-12-25" }).events;
    const ages = (all: Event[]) =>
      only(all, "match-started")[0]!.players[0].cards.map(({ age }) => age);
    expect(later.slice(1)).toEqual(events.slice(1));
    expect(ages(later)).toEqual(ages(events).map((age) => age + 10));
  });
});
