import { expect, test } from "vitest";
import { perfectLine, review } from "../src/bots.js";
import {
  createNarrator,
  foldEvents,
  latestNews,
  play,
  presets,
  readHands,
  scoreRows,
} from "../src/index.js";
import { costName, mistakesIn, readHandText, studyMove, sumCosts, tapsFor } from "../src/study.js";

const players = ["Ana", "Beto", "Carla", "Dani"];
const { game, events } = play({ seed: 4, rules: "puerto-rican", players, hands: 2 });
const snapshot = game.snapshot();
const moves = review(snapshot, 2, { fair: true, samples: 20 });

test("a lesson shows the table after each move of its own hand", () => {
  const last = foldEvents(events).table;
  expect(moves.map((move) => studyMove(snapshot, move).choices[0]?.state.table)).toEqual(
    last.map((_, place) => last.slice(0, place + 1)),
  );
  expect(() => studyMove(snapshot, { ...moves[0]!, hand: 3 })).toThrow(/one of this match's/);
});

test("a mistake has a better choice, and hindsight tells how the hand would go", () => {
  const mistake = mistakesIn(moves)[0]!;
  const { judgement, choices } = studyMove(snapshot, mistake, { language: "es" });
  expect(judgement).toBe(
    `esto costó ${mistake.cost.toLocaleString("es")} puntos, ±${mistake.margin.toLocaleString("es")}.`,
  );
  expect(choices[1]).toMatchObject({ kind: "better", action: mistake.best });
  expect(choices[1]?.text).toBe(mistake.reason!.text.es);

  const unlucky = moves.find(({ hindsight }) => hindsight?.cost)!;
  const lesson = studyMove(snapshot, unlucky);
  const perfectLines = lesson.choices.map(({ action }) => perfectLine(lesson.before, action));
  expect(studyMove(snapshot, unlucky, { perfectLines }).choices.at(-1)?.text).toMatch(
    /^With all hands open, .*(goes out|is blocked), this side does \d+ points? better\.$/,
  );
});

test("a lesson shows no guessed tile, and tells nothing that rests on one", () => {
  const { snapshot, guessed } = readHands("66 63")[0]!;
  const { judgement, choices } = studyMove(snapshot, review(snapshot, 1, { guessed })[0]!, {
    guessed,
  });
  expect([judgement, choices[0]?.text]).toEqual([
    "no other move of theirs is known.",
    "Leaves 6 · 6.",
  ]);
  expect(choices[0]?.state.hands.flat().filter(Boolean)).toEqual([[3, 6]]);
});

test("costs add up, and a seat's own mistakes come before others'", () => {
  const total = sumCosts([
    { cost: 2, exact: true },
    { cost: 1, exact: false },
  ]);
  expect([costName(total), costName(total, "es", 1)]).toEqual(["~3", "~3,0"]);
  const { seat } = mistakesIn(moves)[0]!;
  expect(new Set(mistakesIn(moves, [seat]).map((move) => move.seat))).toEqual(new Set([seat]));
  expect(mistakesIn(moves, [9])).toEqual(moves.filter(({ cost, margin }) => cost > margin));
});

test("a typed hand is asked about until it is settled", () => {
  const first = readHandText("66 63 35 56", { rules: "block" }).question;
  expect(first?.answers.map(({ value }) => value)).toEqual([2, 3, 4]);
  const second = readHandText(first!.answers[0]!.text.es, { rules: "block" }).question;
  expect(second?.ask.en).toBe("Move 4: which end did [5|6] go on?");
  const settled = second!.answers.find(({ value }) => value === 5)!.text.es;
  expect(settled).toBe("jugadores: 2\n66 63 35 56@5");
  expect(readHandText(settled, { rules: "block" })).toMatchObject({
    hasMoves: true,
    question: undefined,
  });
});

test("a slip is marked in the text, and a pad offers what mends it or goes on", () => {
  const text = "🁡 61 12 63 33 6-1";
  const { marked } = readHandText(text);
  expect(marked.map(({ from, to }) => text.slice(from, to))).toEqual(["6-1", "61"]);
  const mends = tapsFor(text, presets.partnership, { mending: marked[0] });
  expect(mends).toContainEqual({ key: [5, 3], text: "🁡 61 12 63 33 5-3" });
  expect(mends.map(({ key }) => String(key))).not.toContain("5,4");
  expect(tapsFor("66", presets.partnership).map(({ key }) => String(key))).toEqual([
    "6,5",
    "6,4",
    "6,3",
    "6,2",
    "6,1",
    "6,0",
    "pass",
  ]);
  expect(tapsFor("66", presets.partnership, { holder: 1, language: "es" })[0]?.text).toBe(
    "66\nquedan 2: 6-5",
  );
});

test("the sheet has each hand's scores and bonuses, and the news how the match ended", () => {
  const rows = scoreRows(events);
  expect(
    rows.map(({ bonuses }) => bonuses.find(({ name }) => name === "early-hand")?.points),
  ).toEqual([100, 75]);
  expect(rows.at(-1)?.scores).toEqual(game.outcome.scores);
  const told = events.map(createNarrator("en"));
  const { text, verdict, winner } = latestNews(foldEvents(events), told);
  expect(`${text} | ${verdict} | ${winner}`).toMatch(
    /^Blocked: .* Early hand! \w+ earns 75\. \| .* win \d+ points\. \| .* win the match!$/,
  );
  const opened = events.slice(0, events.findIndex(({ type }) => type === "play") + 1);
  expect(latestNews(foldEvents(opened), told.slice(0, opened.length))).toEqual({
    text: expect.stringContaining("opens with [6|6]"),
  });
});
