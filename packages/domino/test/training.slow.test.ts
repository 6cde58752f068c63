import { Random } from "@tartaria/core";
import { type Deal, pips, play, restart, type Snapshot, start } from "@tartaria/domino";
import { createBot, review } from "@tartaria/domino/bots";
import {
  describeAnswer,
  type Exercise,
  lessons,
  makePuzzle,
  markHand,
  Progress,
  type Puzzle,
  poseExercise,
  posePuzzle,
  readDaily,
  recordAnswer,
  THEMES,
} from "@tartaria/domino/training";
import { describe, expect, test } from "vitest";

const TIME = "2027-01-04T12:00:00.000Z";

describe("a puzzle", () => {
  test.each(THEMES)("about %s has one answer, far ahead, which a longer run keeps", (theme) => {
    const { legal, best, options, reason, position, view } = makePuzzle({ seed: 1, theme });
    expect([reason?.theme, options[best]!.cost]).toEqual([theme, 0]);
    for (const { cost, margin } of options.toSpliced(best, 1)) {
      expect(cost).toBeGreaterThanOrEqual(Math.max(5, 2 * margin));
    }
    const weights = legal.map(({ tile }) => pips(tile));
    expect(theme === "double" || weights[best]! < Math.max(...weights)).toBe(true);
    expect(posePuzzle(position, { seed: "long", samples: 12_000 }).best).toBe(best);
    expect([view.result, lessons[theme].length > 1]).toEqual([null, true]);
  });

  test("is the same for a date, and through JSON; the next day has the next theme", () => {
    const puzzle = makePuzzle({ date: "2027-01-04" });
    expect(makePuzzle({ date: "2027-01-04" })).toEqual(puzzle);
    expect(posePuzzle(JSON.parse(JSON.stringify(puzzle.position)))).toEqual(puzzle);
    const place = THEMES.indexOf(puzzle.theme!);
    expect(makePuzzle({ date: "2027-01-05" }).theme).toBe(THEMES[(place + 1) % 6]);
  });

  test("shows no hidden tile, and does not change when they lie otherwise", () => {
    const { position, ...seen } = makePuzzle({ seed: 2 });
    const [deal, ...plays] = position.actions as [Deal];
    const laid = seen.view.table.map(({ tile }) => tile);
    let changed = 0;
    for (let seed = 0; seed < 200 && changed < 2; seed++) {
      const hidden = new Random(seed).shuffle(
        deal.hands
          .slice(1)
          .flat()
          .filter((tile) => !laid.includes(tile)),
      );
      const hands = deal.hands.map((tiles, seat) =>
        tiles.map((tile) => (seat === 0 || laid.includes(tile) ? tile : hidden.pop()!)),
      );
      const match = restart(position.setup);
      try {
        for (const action of [{ ...deal, hands }, ...plays]) match.apply(action);
      } catch {
        continue;
      }
      if (JSON.stringify(match.view(0)) !== JSON.stringify(seen.view)) continue;
      changed++;
      const { position: _, ...other } = posePuzzle(match.snapshot());
      expect(other).toEqual(seen);
    }
    expect(changed).toBe(2);
  });

  test.each(["jamaican", "draw"])("can be made under %s", (rules) => {
    const puzzle = makePuzzle({ seed: 1, rules });
    const solved = puzzle.legal.map((_, choice) => describeAnswer(puzzle, choice, "es").solved);
    expect(solved).toEqual(puzzle.legal.map((_, choice) => choice === puzzle.best));
  });

  test("of a higher level is harder", () => {
    const total = (level: number) =>
      [1, 2, 3].reduce((sum, seed) => sum + makePuzzle({ seed, level }).level, 0);
    expect(total(5) - total(1)).toBeGreaterThanOrEqual(6);
  });

  test.each([
    [{ date: "2027-02-30" }, /date: .*2027-02-30/],
    [{ date: "2027-1-4" }, /YYYY-MM-DD/],
    [{ date: "2027-01-04", seed: 1 }, /seed/],
    [{}, /seed/],
    [{ seed: 1, theme: "luck" }, /way-out/],
    [{ seed: 1, level: 6 }, /level/],
    [{ seed: 1, theme: "partner", rules: "block" }, /No puzzle about “Helping a partner”/],
  ])("is refused for %j", (options, message) => {
    expect(() => makePuzzle(options)).toThrow(message);
  });

  test("is refused where nobody has a choice", () => {
    expect(() => posePuzzle(start({ seed: 1 }).snapshot())).toThrow(/nobody has a choice/);
  });
});

describe("the streak", () => {
  const day = (date: number, solved = true, set = "daily") => ({
    game: "puzzle",
    time: `2027-01-${date}T23:00:00.000Z`,
    details: { set, key: `2027-01-${date}`, choice: Number(solved), solved },
  });

  test.each([
    ["nothing", [], 0, undefined],
    ["three days to today", [day(20), day(19), day(18), day(16)], 3, true],
    ["today still open", [day(19), day(18)], 2, undefined],
    ["a day left out", [day(18), day(17)], 0, undefined],
    ["a miss today", [day(20, false), day(19)], 0, false],
    ["a second try", [day(20), day(19), day(19, false), day(18)], 1, true],
    ["other puzzles", [day(20, true, "single"), day(19)], 1, undefined],
  ])("after %s", async (_, log, streak, solved) => {
    const result = await readDaily(log, "2027-01-20");
    expect([result.streak, result.answer?.solved]).toEqual([streak, solved]);
  });

  test("is read without going through the whole log", async () => {
    const log = [day(20), day(19), day(11), day(10)].values();
    await readDaily({ [Symbol.iterator]: () => ({ next: () => log.next() }) }, "2027-01-20");
    expect([...log]).toEqual([day(10)]);
  });
});

describe("progress", () => {
  const record = (replay: Snapshot, kinds = ["human", "greedy", "greedy", "greedy"]) => ({
    game: "domino",
    time: TIME,
    replay,
    seats: [0],
    details: { kinds },
  });
  const careless = play(
    { seed: 1, hands: 5 },
    { bots: Array(4).fill(createBot("greedy")) },
  ).game.snapshot();
  const judged = async (log, kept?) => {
    const progress = await Progress.read(log, kept);
    while (await progress.judgeNext(markHand));
    return progress;
  };
  const answer = (progress: Progress, exercise: Exercise, puzzle: Puzzle, solves: boolean) => {
    const choice = puzzle.options.findIndex(({ reason }) => !reason === solves);
    progress.note(recordAnswer(exercise, puzzle, choice, "en"));
  };
  const own = [1, 2, 3, 4, 5]
    .flatMap((hand) => review(careless, hand, { fair: true, budget: 1 }))
    .filter(({ seat, options }) => seat === 0 && options > 1);
  const mistakes = own.filter(({ verdict }) => verdict === "mistake");

  test("adds up what the reviews say, once for each hand, and judges none twice", async () => {
    const progress = await judged([record(careless), record(careless)]);
    const cost = own.reduce((sum, move) => sum + move.cost, 0);
    const { periods } = progress;
    expect(periods.map(({ time, hands }) => [time, hands])).toEqual([
      [TIME, 3],
      [TIME, 2],
    ]);
    expect(periods[0]!.decisions).toBe(own.filter(({ hand }) => hand <= 3).length);
    expect(periods.reduce((sum, one) => sum + one.decisions * one.perDecision, 0)).toBeCloseTo(
      cost,
    );
    const lost = (theme) =>
      mistakes.reduce((sum, move) => sum + (move.reason!.theme === theme ? move.cost : 0), 0);
    expect(lost(progress.weakest)).toBe(Math.max(...THEMES.map(lost)));
    const again = await Progress.read(
      [record(careless)],
      JSON.parse(JSON.stringify(progress.kept)),
    );
    expect([again.waiting, again.periods]).toEqual([0, progress.periods]);
    expect((await Progress.read([record(careless)], { format: 2 })).waiting).toBe(5);
  });

  test("asks the player's mistakes again, and comes back to one that is missed", async () => {
    const progress = await judged([record(careless)]);
    expect([progress.retries, mistakes.length > 3]).toEqual([mistakes.length, true]);
    const asked: string[] = [];
    for (let exercise = progress.nextRetry(); exercise; exercise = progress.nextRetry()) {
      const puzzle = poseExercise(exercise);
      const mistake = mistakes.find(
        ({ hand, move }) => hand === puzzle.view.hand && move === puzzle.view.table.length + 1,
      );
      expect(puzzle.legal[puzzle.best]).toEqual(mistake!.best);
      answer(progress, exercise, puzzle, asked.push(exercise.key) > 1);
    }
    expect([asked.length, asked.lastIndexOf(asked[0]!)]).toEqual([mistakes.length + 1, 3]);
  });

  test("leaves out what the player did not play alone, and survives any record", async () => {
    const progress = await judged([
      { ...record(careless), seats: [0, 1] },
      { ...record(careless), seats: undefined },
      { ...record(careless), details: { standIn: true } },
      { ...record(careless), replay: null },
      {
        ...record(careless),
        replay: { actions: [{ type: "deal" }, null, { type: { toString: 1 } }], outcome: 7 },
      },
      { game: "puzzle", time: TIME, replay: null, details: { set: "retry", key: 5 } },
      {
        game: "puzzle",
        time: TIME,
        details: { set: "x", key: "", choice: { toString: 1, valueOf: 1 } },
      },
    ]);
    expect([progress.periods, progress.retries, progress.weakest]).toEqual([[], 0, undefined]);
  });

  test.each([
    ["", "blocker"],
    ["W", "greedy"],
    ["WLW", "blocker"],
    ["LLWWW", "greedy"],
    ["LLL", "random"],
  ])("after %j against greedy, the latest first, suggests %s", async (results, bot) => {
    const log = [...results].map((result) =>
      record({ ...careless, outcome: { ...careless.outcome, winner: result === "W" ? 0 : 1 } }, [
        "human",
        "greedy",
        "expert",
        "greedy",
      ]),
    );
    const { nextBot, bots } = await Progress.read(log);
    expect(nextBot).toBe(bot);
    const wins = results.replaceAll("L", "").length;
    expect(bots.filter(({ matches }) => matches)).toEqual(
      results ? [{ bot: "greedy", matches: results.length, wins }] : [],
    );
  });

  test("asks harder puzzles after successes, and easier ones after misses", async () => {
    const progress = await Progress.read([]);
    const puzzle = makePuzzle({ seed: 1 });
    const steps = [true, true, true, true, false, false, false].map((solves) => {
      answer(progress, progress.nextInPractice("block"), puzzle, solves);
      return progress.nextInPractice("block").wanted!;
    });
    expect(steps.map(({ level }) => level)).toEqual([1, 2, 2, 3, 2, 2, 1]);
    expect(new Set(steps.map(({ seed }) => seed)).size).toBe(7);
    expect([progress.nextInPractice("double").wanted!.level, progress.weakest]).toEqual([
      1,
      puzzle.theme,
    ]);
  });
});
