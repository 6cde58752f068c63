import { readFileSync } from "node:fs";
import { checkWorld, parseWorld, progressOf, start } from "@tartaria/adventure";
import { expect, test } from "vitest";
import { worldSchema } from "../src/world/schema.js";
import { autoplay, tartaria } from "./games.js";

const FOLDER = new URL("./fixtures/isle/", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, FOLDER));

/** A small world, with a piece of one file's compact JSON replaced. */
const changed = (file: string, from: string, to: string) => (path: string) => {
  const text = JSON.stringify(JSON.parse(read(path).toString()));
  if (path === file) expect(text).toContain(from);
  return path === file ? text.replace(from, to) : text;
};

test("the small world is sound, and the unchanged bot finishes it", () => {
  expect(checkWorld(read)).toEqual([]);
  const game = autoplay(start({ seed: 1, world: parseWorld(read) }), { complete: true });
  expect(progressOf(game)).toMatchObject({ finished: true, knighted: true, chests: { done: 1 } });
});

test.each([
  [
    "dangling",
    "world.json",
    '"give":"oil"',
    '"give":"wax"',
    /world\.json: loot\.oil: there is no item "wax"/,
  ],
  [
    "dangling",
    "world.json",
    '"goto":"dry"',
    '"goto":"wet"',
    /dialogues\.lamp\.start: there is no line "lamp\.wet"/,
  ],
  [
    "dangling",
    "world.json",
    '"isle/start"',
    '"isle/beach"',
    /start: there is no spot "isle\/beach"/,
  ],
  ["dangling", "world.json", '"flag":"lit"', '"flag":"lti"', /no effect that sets the flag "lti"/],
  [
    "dangling",
    "isle.tmj",
    '"value":"lamp"',
    '"value":"lump"',
    /isle\.tmj: prop lamp \(12, 2\): there is no dialogue/,
  ],
  ["unreachable", "isle.tmj", "496,496", "496,287", /isle\.tmj: chest crate \(14, 1\)/],
  ["unreachable", "isle.tmj", '"x":48,"y":32', '"x":0,"y":16', /isle\.tmj: person keeper \(0, 0\)/],
  ["unreachable", "isle.tmj", '"value":"asked"', '"value":"lit"', /world\.json: quests\.light/],
  [
    "unreachable",
    "world.json",
    '"maps":{',
    '"maps":{"moon":"isle.tmj",',
    /world\.json: maps\.moon/,
  ],
  ["unreachable", "world.json", '"dry":{}', '"dry":{},"spare":{}', /lines\.spare: nothing leads/],
  ["dead-end", "world.json", '"dry":{}', '"dry":{"next":"dry"}', /lines\.dry: .*can never end/],
  [
    "dead-end",
    "world.json",
    '{"id":"yes","effects":[{"set":"asked"}]},{"id":"no"}',
    '{"id":"yes","if":[{"coins":1}],"effects":[{"set":"asked"}]}',
    /every answer has a condition/,
  ],
  [
    "untranslated",
    "es.json",
    '"say.lamp.dry"',
    '"say.lamp.seco"',
    /es\.json: say\.lamp\.dry: this text is missing/,
  ],
  [
    "untranslated",
    "world.json",
    '"en":"en.json","es":"es.json"',
    "",
    /text: a world needs the catalogue/,
  ],
  ["untranslated", "es.json", "No tiene aceite.", "Pulsa {usar}.", /\{usar\} is none of/],
  [
    "dangling",
    "isle.tmj",
    "496,496",
    "496,9999",
    /isle\.tmj: ground \(8, 3\): no tileset has the tile 9999/,
  ],
])("a mistake that is %s is found: %#", (kind, file, from, to, message) => {
  const found = checkWorld(changed(file, from, to)).filter((finding) => finding.kind === kind);
  expect(found.map(({ path, message }) => `${path}: ${message.en}`).join("\n")).toMatch(message);
});

test.each([
  ["world.json", '"lives":3', '"lives":"3"', /world\.json: hero\.lives: found "3"/],
  [
    "world.json",
    '"give":"oil"',
    '"giv":"oil"',
    /world\.json: loot\.oil\[0\]: found \{giv: "oil"\}; expected an object with "set", "add", "give"/,
  ],
  ["world.json", '"give":"oil"', '"give":"wax"', /no item "wax"/],
  [
    "world.json",
    '"oil":{}',
    '"Oil":{}',
    /items\.Oil: found "Oil"; expected an id of .*small letters/,
  ],
  ["world.json", '"story":"light"', '"story":"La luz"', /story: found "La luz"; expected an id of/],
  ["world.json", '"format":1', '"format":2', /format 2/],
  ["en.json", '"title":', '"title"', /- en\.json: line 1, column \d+: unexpected/],
  [
    "isle.tmj",
    '"type":"person","x"',
    '"type":"persona","x"',
    /no object "isle\/keeper".*isle\.tmj: object 2 \(keeper\): the class "persona".*Did you mean "person"/s,
  ],
  ["isle.tmj", '"name":"gate"', '"name":"lamp"', /another object has this name/],
  ["isle.tmj", '"x":48', '"x":4800', /outside the map/],
])("a damaged world is refused with its file and place: %#", (file, from, to, message) => {
  expect(() => parseWorld(changed(file, from, to))).toThrow(message);
});

test.each<[string, string[]]>([
  ['"title":"A",\r\n"title":"B",', ['"title" is written twice, on lines 1 and 2']],
  ["a:'\\'',/* a:\n */'a':'{',\"\\u0061\":'\\\\',", ["lines 1 and 2", "lines 2 and 2"]],
  ['"a":"\\"a\\": 1", // "a": {\n"b":"a",', []],
])("a key that is written twice is found in %j", (keys, messages) => {
  const source = (path: string) =>
    path === "en.json"
      ? String(read(path)).replace(/\{\s*"title": ".*"/, `{${keys}"z":""`)
      : read(path);
  const repeated = checkWorld(source).filter(({ code }) => code === "repeated-key");
  expect(repeated).toMatchObject(
    messages.map((words) => ({ path: "en.json", message: { en: expect.stringContaining(words) } })),
  );
});

test("a lesson in shooting is found where there is only a chest to open", () => {
  const lesson = '"presentation":{"lessons":{"oil":"shoot"}},"format"';
  expect(checkWorld(changed("world.json", '"format"', lesson))).toMatchObject([
    { code: "no-target", path: "world.json: presentation.lessons.oil" },
  ]);
});

test("a room with no way out is a dead end", () => {
  const path = "maps/johto-home.tmj";
  const shut = JSON.parse(
    JSON.stringify(tartaria.files[path]).replace('"type":"exit"', '"type":""'),
  );
  expect(checkWorld({ ...tartaria.files, [path]: shut })).toMatchObject([
    { kind: "dead-end", path: "world.json: maps.johto-home" },
  ]);
});

test("the bot stops by itself in a world that cannot be finished", () => {
  const world = parseWorld(changed("isle.tmj", "496,496", "496,287"));
  expect(progressOf(autoplay(start({ seed: 1, world }), {})).finished).toBe(false);
});

test("the shipped schema is the reader's", async () => {
  await expect(`${JSON.stringify(worldSchema(), null, 2)}\n`).toMatchFileSnapshot(
    "../world.schema.json",
  );
});
