import { type Event, progressOf, start } from "@tartaria/adventure";
import { describe, expect, test } from "vitest";
import { autoplay, only, tartaria } from "./games.js";

describe("the bot", () => {
  test.each([2, 3])("seed %i is completed too", (seed) => {
    const { quests, chests, secrets } = progressOf(
      autoplay(start({ seed, world: tartaria }), { complete: true }),
    );
    expect([quests.done, chests.done, secrets.done]).toEqual([12, 32, 11]);
  });

  test("killing the boss first strands no quest, and people speak of the peace", () => {
    const rushed = autoplay(start({ seed: 4, world: tartaria }), {});
    expect(progressOf(rushed)).toMatchObject({
      knighted: true,
      enemiesLeft: 0,
      quests: { done: 1 },
    });
    const heard: Event[] = [];
    autoplay(rushed, { complete: true }, (some) => heard.push(...some) < 0);
    expect(progressOf(rushed)).toMatchObject({
      quests: { done: 12 },
      chests: { done: 32 },
      secrets: { done: 11 },
    });
    expect(
      only(heard, "said").filter(({ text }) => text.endsWith(".peace")).length,
    ).toBeGreaterThan(0);
  });

  test("a novice is hit more often than a fair player, and both finish", () => {
    const [novice, fair] = (["novice", "fair"] as const).map((skill) =>
      progressOf(autoplay(start({ seed: 6, world: tartaria }), { skill })),
    );
    expect([novice!.knighted, fair!.knighted]).toEqual([true, true]);
    expect(novice!.livesLost).toBeGreaterThan(2 * fair!.livesLost);
  });

  test.each([
    ["power", "heart-seeker"],
    ["safety", "thick-skin"],
  ] as const)("a build that favours %s learns %s among its first three skills", (stat, skill) => {
    const game = start({ seed: 2, world: tartaria });
    autoplay(game, { favours: [stat, "pierce"] }, () => game.state.skills.length === 3);
    expect(game.state.skills).toContain(skill);
  });

  test("the boss beats a Max who came unprepared", () => {
    const beaten = autoplay(start({ seed: 5, world: tartaria }), { unprepared: true });
    expect(beaten.state.journal.filter(({ type }) => type === "hero-fell")).toMatchObject([
      { id: "sluice" },
    ]);
    expect(beaten.state.peace).toBe(false);
  });
});
