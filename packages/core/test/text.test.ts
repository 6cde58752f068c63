import {
  because,
  decodeText,
  detectEncoding,
  isTartariaError,
  parseJson,
  pickLanguage,
  printable,
  quote,
  TartariaError,
} from "@tartaria/core";
import { expect, test, vi } from "vitest";

const TEXT = "name,Íñigo’s €5";
const utf16 = (text: string) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", utf16(`\ufeff${TEXT}`)],
  ["UTF-16BE", utf16(`\ufeff${TEXT}`).swap16()],
  ["UTF-16LE with no mark", utf16(TEXT)],
  ["UTF-16BE with no mark", utf16(TEXT).swap16()],
  ["Windows-1252", Buffer.from("name,Íñigo\x92s \x805", "latin1")],
  ["Windows-1252 after a mark", Buffer.from("ï»¿name,Íñigo\x92s \x805", "latin1")],
])("decodes %s", (_, bytes) => {
  expect(decodeText(bytes)).toBe(TEXT);
});

test("only bytes that are not Unicode are taken for Windows-1252", () => {
  const files = [Buffer.from(TEXT), utf16(TEXT), Buffer.from("Íñigo", "latin1")];
  expect(files.map(detectEncoding)).toEqual(["utf-8", "utf-16le", "windows-1252"]);
});

test("an encoding that is named is used, unless a byte-order mark says otherwise", () => {
  const mac = Buffer.from("Ram\x97n", "latin1");
  expect(["macintosh", "MacRoman"].map((name) => decodeText(mac, name))).toEqual([
    "Ramón",
    "Ramón",
  ]);
  expect(decodeText(Uint8Array.of(0x82, 0xa0), "shift_jis")).toBe("あ");
  expect(decodeText(mac, "cp1252")).toBe("Ram—n");
  expect(decodeText(Buffer.from("\ufeffRamón"), "macintosh")).toBe("Ramón");
  expect(() => decodeText(mac, "utf-8")).toThrow('not in the encoding "utf-8"');
  expect(() => decodeText(mac, "klingon")).toThrow('no encoding called "klingon"');
});

test("JSON may have comments and trailing commas", () => {
  expect(parseJson('// mine\r\n{"a": [1, 2,], /* b */ }')).toEqual({ a: [1, 2] });
});

test("bad JSON is placed by line and column", () => {
  expect(() => parseJson('{\r\n  "a": 1\r\n  "b": 2\r\n}')).toThrow(/line 3, column 3: unexpected/);
  expect(() => parseJson('{"a": [')).toThrow(/ends too soon/);
});

test("an error describes each problem in either language", () => {
  const error = new TartariaError("bad", { en: "Bad.", es: "Mal." }, [
    { row: 2, column: "level", ...because("high", { en: "too high", es: "muy alto" }) },
  ]);
  expect(error.message).toBe("Bad.\n  - row 2, column level: too high");
  expect(error.describe("es")).toBe("Mal.\n  - fila 2, columna level: muy alto");
  expect([error, new Error("x"), null].map(isTartariaError)).toEqual([true, false, false]);
});

test("a cause's words are made from its values, and a value is never read as a blank", () => {
  const values = { name: "{kind}$&", kind: { en: "elf", es: "elfo" } };
  expect(because("taken", { en: "{name}: {kind}", es: "{kind} {name}", values })).toEqual({
    code: "taken",
    values,
    message: { en: "{kind}$&: elf", es: "elfo {kind}$&" },
  });
});

test("control characters and reordering marks are made visible", () => {
  expect(printable("a\x1b[2J\x9b\u202eñ")).toBe("a\\u001b[2J\\u009b\\u202eñ");
});

test("a quoted value is short, even one that holds itself", () => {
  const cycle: unknown[] = [];
  cycle.push(cycle);
  expect(quote(cycle)).toBe("[[[…]]]");
  expect(quote("x".repeat(1e6))).toHaveLength(61);
});

test.each([
  ["es_MX.UTF-8", "es"],
  ["ES-ar", "es"],
  ["est", "en"],
  ["fr_FR", "en"],
  [undefined, "en"],
])("the locale %s speaks %s", (locale, language) => {
  expect(pickLanguage(locale)).toBe(language);
});

const nested = (levels: number) => "[".repeat(levels) + "]".repeat(levels);

test("JSON may nest 100 levels, and brackets in strings and comments are none", () => {
  const run = "[".repeat(200);
  expect(parseJson(nested(100))).toHaveLength(1);
  expect(parseJson(`// it's ${run}\r/* " ${run} */ ["\\"${run}", '${run}']`)).toEqual([
    `"${run}`,
    run,
  ]);
  expect(() => parseJson(`// "\n${nested(101)}`)).toThrow(
    expect.objectContaining({
      code: "too-large",
      problems: [expect.objectContaining({ line: 2, column: 101 })],
    }),
  );
});

test("a large file that is cut short is refused", () => {
  expect(() => parseJson(`[\n"${"a".repeat(9_000_000)}`)).toThrow(/cut short/);
});

test("a line separator in a string is read without a word on the console", () => {
  const warn = vi.spyOn(console, "warn");
  expect(parseJson('["a\u2028b",]')).toEqual(["a\u2028b"]);
  expect(warn).not.toHaveBeenCalled();
});

test("UTF-16 with no mark is known whatever its first letter is", () => {
  const text = "“Иван”,elf,1990-03-25,100";
  expect(decodeText(utf16(text))).toBe(text);
  expect(decodeText(utf16(text).swap16())).toBe(text);
});

test("a named encoding takes a file that holds a replacement character", () => {
  expect(decodeText(Buffer.from("Ram\ufffdn"), "utf-8")).toBe("Ram\ufffdn");
});

test("a named encoding reads a file whose UTF-8 mark is false", () => {
  expect(decodeText(Buffer.from("ï»¿Ram\x97n", "latin1"), "macintosh")).toBe("Ramón");
});
