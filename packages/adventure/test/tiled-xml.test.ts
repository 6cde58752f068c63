import { readFileSync } from "node:fs";
import {
  checkWorld,
  createRecorder,
  parseWorld,
  progressOf,
  replay,
  start,
} from "@tartaria/adventure";
import { createBot } from "@tartaria/adventure/bots";
import { expect, test } from "vitest";

const read = (path: string) =>
  readFileSync(new URL(`./fixtures/pier/${path}`, import.meta.url), "utf8");

/** The pier, with a piece of one file replaced. */
const changed = (file: string, from: string | RegExp, to: string) => (path: string) => {
  if (path === file) expect(read(path)).toMatch(from);
  return path === file ? read(path).replace(from, () => to) : read(path);
};

test("a world in XML plays, and its recording replays from JSON alone", () => {
  const game = start({ seed: 1, world: parseWorld(read) });
  const recorder = createRecorder(game);
  for (const input of createBot(game, { complete: true })) recorder.apply(input);
  const again = replay(JSON.parse(JSON.stringify(recorder.recording()))).game;
  expect([again.state.coins, progressOf(again).quests.done]).toEqual([7, 1]);
});

test("an object takes from its template all that it does not set", () => {
  const { things } = parseWorld(read);
  expect(["2", "big", "4"].map((name) => things.get(`pier/${name}`))).toMatchObject([
    { kind: "chest", gid: 7, flips: 4, loot: "coin", x: 3, y: 1 },
    { kind: "chest", gid: 7, loot: "purse" },
    { kind: "bush", gid: 4, flips: 0, loot: "coin" },
  ]);
});

test("a template's tileset is read though the map does not list it", () => {
  const world = parseWorld(changed("pier.tmx", /<tileset firstgid="5".*/, ""));
  expect(world.things.get("pier/big")).toMatchObject({ gid: 7, look: "chest" });
});

test("properties have their types", () => {
  expect(parseWorld(read).areas.get("pier")!.tiled.properties).toEqual({
    ...{ dark: true, calm: false, gulls: -3, tide: 0.25, paint: "#ff336699", first: 1 },
    ...{ tune: "parts/sea.ogg", code: "007", verse: "Año <uno> & 💥\n second line" },
    wind: { knots: 12, from: "north" },
  });
});

test.each<[string, (text: string) => string | Buffer]>([
  ["a byte-order mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["blank lines around it", (text) => `\n\n${text}\n\n`],
  ["comments", (text) => text.replace("?>", `?><!-- ${"<a>".repeat(200)}<!DOCTYPE -->`)],
])("a file with %s reads like a clean one", (_, save) => {
  expect(parseWorld((path) => save(read(path))).files).toEqual(parseWorld(read).files);
});

const ENTITIES = '<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>\n<map';

test.each<[string, string | RegExp, () => string, RegExp]>([
  ["its own entities", "<map", () => ENTITIES, /line 2, column 1: a DOCTYPE with entities/],
  ["an unknown entity", "second", () => "&b;", /line 13, column 2: .* damaged at "&b; line/],
  ["a tag left open", "</group>", () => "", /line \d+, column \d+: .* damaged at "<\/map>"/],
  ["no end", /5,5,5,5,5,8\n<.*/s, () => "5,", /line 41, column 3: the text ends too soon/],
  ["deep groups", "<group", () => "<group>".repeat(1e5), /line 44, column 695: .* 100 levels/],
  ["depth behind text", "<group", () => "<a b='/>'>/>".repeat(1e5), /100 levels deep/],
  ["many tags", "<group", () => "<a/>".repeat(1e6), /line 44, .* 1000000 tags and attributes/],
  ["many attributes", "<group", () => `<a ${'b="" '.repeat(1e6)}`, /1000000 tags/],
  ["too many bytes", "<group", () => " ".repeat(2 ** 25), /: XML may have 32 MB/],
  ["a bad number", 'width="6"', () => 'width="six"', /: width: found "six"/],
  ["a bad tile", "6,6,6", () => "6,x,6", /layers\[1\]\.data\[1\]: found "x"/],
  ["a bad point", "20.5,-4", () => "20.5", /objects\[5\]\.polyline\[1\]\.y: missing/],
  ["another root", /<map.*/s, () => "<svg/>", /found "<svg>"; expected one of: <map>/],
  ["a lost template", "crate.tx", () => "lost.tx", /template \(parts\/lost\.tx\): .*no such file/],
])("a map with %s is refused, with its file first", (_, from, to, message) => {
  const parse = () => parseWorld(changed("pier.tmx", from, to()));
  expect(parse).toThrow(message);
  expect(parse).toThrow(/^The world is not valid\.\n {2}- pier\.tmx: /);
});

test("a large template cannot be copied without end", () => {
  const large = changed("parts/cove.tx", "0,0 ", "0,0 ".repeat(10_000));
  const often = changed(
    "pier.tmx",
    "<object ",
    `${'<object template="parts/cove.tx"/>'.repeat(5000)}<object `,
  );
  const source = (path: string) => (path === "pier.tmx" ? often : large)(path);
  expect(() => parseWorld(source)).toThrow(/objects\[99\]\.template: .* from templates$/);
});

test("check reads XML as it does JSON", () => {
  const source = changed("pier.tmx", 'name="floor"', 'name="floor" parallaxx="0.5"');
  expect(checkWorld(source).filter(({ code }) => code === "parallax")).toMatchObject([
    { path: 'pier.tmx: layer "floor"' },
  ]);
});
