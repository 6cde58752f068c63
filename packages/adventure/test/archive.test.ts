import { unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { ARCHIVE_LIMITS, createFileReader, packWorld, unpackWorld } from "../src/archive.js";
import { type Written, zipOf } from "./zips.js";

const FILES = { "world.json": "{}", "maps/cañón Á.tmj": "[1, 2, 3]".repeat(40), "empty.txt": "" };
const MAIN = { name: "world.json", content: "{}" };
const MB = 2 ** 20;

const bytesOf = (files: Record<string, string>) =>
  new Map(Object.entries(files).map(([path, text]) => [path, new TextEncoder().encode(text)]));
const entries = (change: (name: string) => Partial<Written> = () => ({})): Written[] =>
  Object.entries(FILES).map(([name, content]) => ({ name, content, ...change(name) }));
const inCodePage850 = (name: string) =>
  Buffer.from(name.replace("ñ", "\xa4").replace("ó", "\xa2").replace("Á", "\xb5"), "latin1");
const refusal = (code: string, words: RegExp) =>
  expect.objectContaining({ code, message: expect.stringMatching(words) });

test("a packed world unpacks to the same files, here and in another reader", () => {
  const zip = packWorld(bytesOf(FILES));
  expect(unpackWorld(zip)).toEqual(bytesOf(FILES));
  expect(new Map(Object.entries(unzipSync(zip)))).toEqual(bytesOf(FILES));
  expect(packWorld(new Map([...bytesOf(FILES)].reverse()))).toEqual(zip);
});

describe("an ordinary zip reads like ours", () => {
  const unicodeField = (name: string) => {
    const text = Buffer.from(name);
    return Buffer.concat([Buffer.of(0x75, 0x70, text.length + 5, 0, 1, 0, 0, 0, 0), text]);
  };
  test.each<[string, Written[], string?]>([
    [
      "from macOS",
      [
        { name: "Mi mundo/" },
        ...entries((name) => ({ name: `Mi mundo/${name}`.normalize("NFD"), streamed: true })),
        { name: "Mi mundo/.DS_Store", content: "x" },
        { name: "Mi mundo/Icon\r" },
        { name: "__MACOSX/Mi mundo/._world.json", content: "x" },
      ],
    ],
    [
      "from Windows",
      [...entries((name) => ({ name: inCodePage850(`isla/${name}`) })), { name: "isla/Thumbs.db" }],
    ],
    ["with backslashes", entries((name) => ({ name: `a/b/${name}`.replaceAll("/", "\\") }))],
    ["with Unicode names apart", entries((name) => ({ name: "?", extra: unicodeField(name) }))],
    ["from tar", [{ name: "./" }, ...entries((name) => ({ name: `./${name}` }))]],
    ["not compressed", entries(() => ({ method: 0 }))],
    ["in Zip64", entries(() => ({ zip64: true }))],
    ["with a comment", entries(), "from a code host"],
    [
      "with a link and a repository",
      [
        ...entries(),
        { name: "key", content: "/etc/passwd", mode: 0o120777 },
        { name: ".git/HEAD" },
      ],
    ],
    [
      "with a file beside its folder",
      [{ name: "notes.txt" }, ...entries((name) => ({ name: `isla/${name}` }))],
    ],
  ])("%s", (_, written, comment) => {
    expect(unpackWorld(zipOf(written, comment))).toEqual(bytesOf(FILES));
  });

  test("with an older zip and an older world inside", () => {
    const old = { name: "old.zip", content: zipOf([MAIN]), method: 0, streamed: true };
    const files = unpackWorld(zipOf([old, { name: "old/world.json" }, MAIN]));
    expect([...files.keys()]).toEqual(["old.zip", "old/world.json", "world.json"]);
  });
});

test.each([
  "../x",
  "a/../../x",
  "..\\x",
  "/etc/x",
  "\\\\host\\x",
  "C:\\x",
  "./c:/x",
  "a\0b",
  "x".repeat(401),
])("the path %j is neither packed nor unpacked", (name) => {
  const refused = refusal("invalid-archive", /within the world's folder/);
  expect(() => unpackWorld(zipOf([MAIN, { name }]))).toThrow(refused);
  expect(() => packWorld(bytesOf({ [name]: "" }))).toThrow(refused);
});

test.each<[string, () => Uint8Array, RegExp]>([
  ["nothing", () => new Uint8Array(), /not a zip/],
  ["a web page", () => Buffer.from("<!doctype html><title>404 Not Found</title>"), /not a zip/],
  ["half a zip", () => zipOf(entries()).subarray(0, 200), /cut short/],
  [
    "a changed byte",
    () => zipOf([{ ...MAIN, method: 0 }]).fill("[", 40, 41),
    /"world.json": it is damaged/,
  ],
  ["no world", () => zipOf([{ name: "map.tmj" }]), /no world.json/],
  ["two worlds", () => zipOf([{ name: "a/world.json" }, { name: "b/world.json" }]), /two worlds/],
  ["a file twice", () => zipOf([MAIN, { name: "./world.json" }]), /twice/],
  [
    "a drive within its folder",
    () => zipOf([{ name: "a/world.json" }, { name: "a/c:/x" }]),
    /within/,
  ],
  ["a password", () => zipOf([{ ...MAIN, flags: 1 }]), /password/],
  ["LZMA", () => zipOf([{ ...MAIN, method: 14 }]), /method 14/],
  [
    "more than it states",
    () => zipOf([{ ...MAIN, content: Buffer.alloc(MB), size: 9 }]),
    /damaged/,
  ],
  ["less than it states", () => zipOf([{ ...MAIN, size: 9 }]), /damaged/],
])("%s is refused", (_, make, words) => {
  expect(() => unpackWorld(make())).toThrow(refusal("invalid-archive", words));
});

test("each limit holds, and a zip that is just within them opens", () => {
  const many = (count: number, name: (index: number) => string) =>
    zipOf([
      MAIN,
      ...Array.from({ length: count }, (_, index) => ({ name: name(index), method: 0 })),
    ]);
  expect(unpackWorld(many(1999, String)).size).toBe(2000);
  expect(() => unpackWorld(many(2000, String))).toThrow(refusal("too-large", /2001 files/));
  const crowded = zipOf([MAIN]);
  crowded.writeUInt16LE(20_001, crowded.length - 12);
  expect(() => unpackWorld(crowded)).toThrow(refusal("too-large", /20000 files and folders/));
  const large = new Uint8Array(ARCHIVE_LIMITS.bytes + 1);
  const tooLarge = refusal("too-large", /32 MB/);
  expect(() => unpackWorld(large)).toThrow(tooLarge);
  expect(() => unpackWorld(zipOf([MAIN, { name: "a", size: 32 * MB }]))).toThrow(tooLarge);
  expect(() => packWorld(new Map([["world.json", large]]))).toThrow(tooLarge);
});

test("a file is found as the designer's computer found it, and nothing outside is", () => {
  const files = bytesOf({ "art/Ñu.png": "1", "a.json": "2", "A.json": "3" });
  const read = (path: string) => new TextDecoder().decode(createFileReader(files)(path));
  const paths = ["./art\\Ñu.png", "maps/../ART/ñu.PNG".normalize("NFD"), "a.json", "A.json"];
  expect(paths.map(read)).toEqual(["1", "1", "2", "3"]);
  expect(() => read("../a.json")).toThrow(refusal("unreadable-file", /outside/));
  expect(() => read("https://example.org/a.json")).toThrow(refusal("unreadable-file", /no such/));
});

test("a file that is missed because the zip's names are in another code page is told so", () => {
  // "лес" in code page 866, as a Russian Windows writes it.
  const name = Buffer.from("maps/\xab\xa5\xe1.tmj", "latin1");
  const read = createFileReader(unpackWorld(zipOf([MAIN, { name }])));
  expect(() => read("maps/лес.tmj")).toThrow(refusal("unreadable-file", /code page.*pack/));
  const plainly = refusal("unreadable-file", /^there is no such file$/);
  expect(() => read("maps/wood.tmj")).toThrow(plainly);
  const inUnicode = createFileReader(unpackWorld(zipOf([MAIN, { name: "maps/лес.tmj" }])));
  expect(() => inUnicode("maps/луг.tmj")).toThrow(plainly);
});
