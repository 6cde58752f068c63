import { expect, test } from "vitest";
import { type PresetName, parseRules, presetFamilies, presets, rulesName } from "../src/index.js";
import {
  answerRules,
  askRules,
  draftRules,
  parseDraft,
  type RulesDraft,
} from "../src/questions.js";

const NAMES = Object.keys(presets) as PresetName[];
const questionsOf = (draft: RulesDraft) =>
  askRules(draft).sections.flatMap(({ questions }) => questions);
const question = (draft: RulesDraft, path: string) =>
  questionsOf(draft).find((one) => one.path === path);
const choose = (draft: RulesDraft, path: string, words: string) =>
  answerRules(
    draft,
    path,
    question(draft, path)!.answers!.findIndex(({ en }) => en.startsWith(words)),
  );

test("every preset is in one family, and rules are known by their name or their preset's", () => {
  expect(presetFamilies.flatMap(({ names }) => names).sort()).toEqual(NAMES.toSorted());
  expect(rulesName("cuban").es).toBe("Cubano");
  expect(rulesName(structuredClone(presets.draw)).en).toBe("Draw");
  expect(rulesName(parseRules({ score: { target: 7 } })).en).toBe("House rules");
  expect(rulesName(parseRules({ name: "Casa" })).en).toBe("Casa");
});

test.for(NAMES)("giving %s the answers that it has changes nothing", (name) => {
  const draft = draftRules(name);
  const given = questionsOf(draft).filter(({ answer }) => answer !== -1);
  const again = given.reduce((next, { path, answer }) => answerRules(next, path, answer), draft);
  expect(given.length).toBeGreaterThan(20);
  expect(askRules(again).rules).toEqual(presets[name]);
});

test("each answer that is chosen is then the one shown", () => {
  const draft = draftRules("dominican");
  for (const { path, answers = [] } of questionsOf(draft)) {
    for (const place of answers.keys())
      expect([path, question(answerRules(draft, path, place), path)?.answer]).toEqual([
        path,
        place,
      ]);
  }
});

test("answers become rules, through a stored draft", () => {
  let draft = answerRules({ ...draftRules("dominican"), name: " Club " }, "score.target", "1,000");
  draft = answerRules(draft, "bonuses.salida.points", "");
  draft = answerRules(draft, "bonuses.early-hand.points", "100, 75");
  draft = choose(JSON.parse(JSON.stringify(draft)), "score.roundTo", "One point");
  const { rules } = askRules(draft);
  expect(rules).toMatchObject({ name: "Club", score: { target: 1000, roundTo: 5, divideBy: 5 } });
  expect(Object.keys(rules?.bonuses ?? {})).toEqual(["pase-corrido", "capicua", "early-hand"]);
  expect(rules?.bonuses?.["early-hand"]?.points).toEqual([100, 75]);
  expect(question(draft, "score.target")?.answer).toBe("1,000");
});

test("a box means what it shows, whatever a stored draft made of it", () => {
  const stored = { ...draftRules(), typed: { "score.target": "1.500" } };
  expect(askRules(parseDraft(stored)).rules?.score.target).toBe(1500);
  for (const broken of [null, { rules: {} }, { ...stored, typed: null }])
    expect(() => parseDraft(broken)).toThrow(/what draftRules returns/);
});

test("a question without effect is asked only while it is at fault", () => {
  expect(question(draftRules("mexican-train"), "score.target")).toBeUndefined();
  const draft = answerRules(draftRules("mexican-train"), "score.target", "many");
  expect(question(draft, "score.target")?.answer).toBe("many");
  expect(askRules(draft).faults.map(({ text }) => text.en)).toEqual([
    '“How many points win the match?”: "many" is not a whole number.',
  ]);
});

test("a conflict names its questions, and each way out mends it", () => {
  const { rules, faults } = askRules(answerRules(draftRules(), "reserve", "2"));
  expect([rules, faults.map(({ paths }) => paths)]).toEqual([undefined, [["reserve", "draw"]]]);
  expect(
    faults[0]?.waysOut.map(({ answer, draft }) => [answer.en, askRules(draft).faults]),
  ).toEqual([
    ["none", []],
    ["Draw one", []],
  ]);
});

test("an unknown question or answer is refused", () => {
  expect(() => answerRules(draftRules(), "score.luck", 0)).toThrow(/path: .*score\.luck/);
  expect(() => answerRules(draftRules(), "draw", 3)).toThrow(/answer: .*0 to 2/);
});
