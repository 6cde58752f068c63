import { readFileSync } from "node:fs";
import { makeRoster, parseField, parseRoster } from "@tartaria/combat";
import { describe, expect, test } from "vitest";
import { DATE, failure } from "./setups.js";

const HEADER = "race,name,nickname,birthDate,health,speed,dexterity,strength,level,armor";
const ROWS = [
  "human,Íñigo,el Bravo,1990-03-25,100,7,4,8,9,3",
  "elf,Begoña,Lumière,1900-12-01,80,2,5,6,7,1",
  "orc,Grüm,Ox,1985-07-04,100,1,3,10,10,6",
  "human,Ana,Fox,2000-02-29,55,10,1,1,1,10",
  "elf,Eli,Owl,1850-01-02,100,5,5,9,8,2",
  "orc,Uk,Elk,1999-11-30,1,3,2,7,6,4",
];
const CLEAN = `${[HEADER, ...ROWS].join("\n")}\n`;
const read = (content: string | Uint8Array, dateOrder?: "dmy" | "mdy") =>
  parseRoster(content, { date: DATE, dateOrder });
const { characters } = read(CLEAN);

const dates = (form: string) => CLEAN.replace(/(\d{4})-(\d\d)-(\d\d)/g, form);
const cells = (change: (row: string[], index: number) => string[]) =>
  [HEADER, ...ROWS].map((row, index) => change(row.split(","), index).join(",")).join("\n");
const monthNames = (locale: string, options: Intl.DateTimeFormatOptions) =>
  CLEAN.replace(/\d{4}-\d\d-\d\d/g, (day) => {
    const text = new Date(day).toLocaleDateString(locale, { ...options, timeZone: "UTC" });
    return `"${text}"`;
  });
const SPANISH = CLEAN.replace(
  HEADER,
  "Razas,NOMBRE, Apodos ,Fecha de nacimiento,Salud,Velocidad,Destreza,Fuerza,Nível,Armadura",
)
  .replaceAll("human,", "Humanos,")
  .replaceAll("elf,", " ELFO ,")
  .replaceAll("orc,", "órco,");
const FORMS: Record<string, string | Uint8Array> = {
  "Spanish headers and races": SPANISH,
  "English plurals": CLEAN.replaceAll("elf,", "Elves,").replace("name,", "Names,"),
  "columns in any order": cells((row) => row.reverse()),
  "stray spaces": CLEAN.replaceAll(",", " ,\u00a0 "),
  "quoted cells": cells((row) => row.map((cell) => ` "${cell}"`)),
  semicolons: CLEAN.replaceAll(",", ";"),
  tabs: CLEAN.replaceAll(",", "\t"),
  "a sep= line": `sep=;\r\n${CLEAN.replaceAll(",", ";")}`,
  "a byte-order mark": Buffer.from(`\ufeff${CLEAN}`),
  "UTF-16LE": Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t")}`, "utf16le"),
  "UTF-16BE": Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16(),
  "Windows-1252": Buffer.from(SPANISH, "latin1"),
  "decomposed accents": CLEAN.normalize("NFD"),
  CRLF: CLEAN.replaceAll("\n", "\r\n"),
  CR: CLEAN.replaceAll("\n", "\r"),
  "no last line end": CLEAN.trim(),
  "blank rows": CLEAN.replaceAll("\n", "\n\n,,,,,,,,,\n"),
  "a title": `My heroes; the best, by name\n\n${CLEAN}`,
  "unknown columns": cells((row, index) => [index ? "x" : "notes", ...row, index ? "1" : "wins"]),
  "7.0": CLEAN.replace(/,(\d+)(?=[,\n])/g, ",$1.0"),
  "1.00E+02": CLEAN.replaceAll(",100,", ",1.00E+02,"),
  "7,0": CLEAN.replaceAll(",", ";").replace(/;(\d+)(?=[;\n])/g, ";$1,0"),
  "25/03/1990": dates("$3/$2/$1"),
  "25.3.1990": dates("$3.$2.$1").replace(/([,.])0(\d\.)/g, "$1$2"),
  "03/25/1990": dates("$2/$3/$1"),
  "a time": dates("$2/$3/$1 12:00:00 AM"),
  "an ISO time": dates("$1-$2-$3T23:30:00-05:00"),
  "English month names": monthNames("en-US", { dateStyle: "long" }),
  "short month names": monthNames("en-GB", { dateStyle: "medium" }),
  "Spanish month names and weekdays": monthNames("es", { dateStyle: "full" }),
  "a JSON list": JSON.stringify(characters),
  "a JSON object in UTF-16": Buffer.from(`\ufeff${JSON.stringify({ characters })}`, "utf16le"),
  "our own CSV": makeRoster(characters),
  "our own JSON": makeRoster(characters, "json"),
};

test("the clean file has the values that it states", () => {
  expect(characters).toHaveLength(6);
  expect(characters[1]).toEqual({
    ...{ race: "elf", name: "Begoña", nickname: "Lumière", birthDate: "1900-12-01", image: null },
    ...{ health: 80, speed: 2, dexterity: 5, strength: 6, level: 7, armor: 1 },
  });
});

test.each(Object.entries(FORMS))("reads like the clean file: %s", (_, content) => {
  expect(read(content)).toEqual({ characters, warnings: [] });
});

test("quotes round part of a name are kept as text", () => {
  expect(read(CLEAN.replace("Ana", '"Big" Ana')).characters[3]!.name).toBe('"Big" Ana');
});

test("health is 100 when it is left out", () => {
  const without = read(cells((row) => row.toSpliced(4, 1)));
  expect(without.characters.map(({ health }) => health)).toEqual(Array(6).fill(100));
});

describe("a date that reads both ways", () => {
  const unclear = CLEAN.replace(/\d{4}-\d\d-\d\d/g, "03/04/1990");
  const first = (roster: ReturnType<typeof read>) => roster.characters[0]!.birthDate;

  test("follows the file's other dates, before any option", () => {
    expect(first(read(unclear.replace("Elk,03/04", "Elk,12/25"), "dmy"))).toBe("1990-03-04");
  });

  test("follows the option", () => {
    expect([first(read(unclear, "dmy")), first(read(unclear, "mdy"))]).toEqual([
      "1990-04-03",
      "1990-03-04",
    ]);
  });

  test("is otherwise an error that says so", () => {
    expect(() => read(unclear)).toThrow(/row 2, column birthDate: .*both ways/);
    const values = { found: '"03/04/1990"', dmy: "1990-04-03", mdy: "1990-03-04" };
    const problem = expect.objectContaining({ row: 2, code: "ambiguous-date", values });
    expect(() => read(unclear)).toThrow(
      expect.objectContaining({ problems: expect.arrayContaining([problem]) }),
    );
  });
});

test("an age that disagrees is a warning, and the date wins", () => {
  const ages = ["edad", "36", "12", "", "26", "176", "27"];
  const roster = read(cells((row, index) => [...row, ages[index]!]));
  expect(roster.characters).toEqual(characters);
  expect(roster.warnings).toMatchObject([{ row: 3, column: "edad" }]);
});

test("every problem is told at once, with its row, column, value and what is allowed", () => {
  const bad = CLEAN.replace("human,Íñigo", "goblin,Íñigo")
    .replace("80,2,5", "80,11,2.5")
    .replace("Grüm", "G\x1b[2J")
    .replace("2000-02-29", "2001-02-29")
    .replace("1850-01-02", "1700-01-02")
    .replace("Uk,Elk,1999", `${"u".repeat(41)},,2027`);
  expect(failure(() => read(`Title\n${bad}`)).message).toMatchInlineSnapshot(`
    "The roster is not valid.
      - row 3, column race: found "goblin"; expected one of: human, elf, orc
      - row 4, column speed: found "11"; expected a whole number from 1 to 10
      - row 4, column dexterity: found "2.5"; expected a whole number from 1 to 5
      - row 5, column name: found "G\\u001b[2J"; expected no control characters
      - row 6, column birthDate: found "2001-02-29"; expected a real date with a four-digit year, such as 1990-03-25
      - row 7, column birthDate: found "1700-01-02"; expected an age from 0 to 300 on 2026-12-25, not 326
      - row 8, column name: found "uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu"; expected 1 to 40 characters
      - row 8, column nickname: missing; expected 1 to 40 characters
      - row 8, column birthDate: found "2027-11-30"; expected a date not after the match's, 2026-12-25"
  `);
});

test.each([
  ["", "invalid-roster", /empty/],
  ["hello\nworld", "invalid-roster", /no header/],
  [cells((row) => row.slice(0, -1)), "invalid-roster", /row 1: .* no column "armor"/],
  [[HEADER, ...ROWS.slice(1)].join("\n"), "invalid-roster", /found 5; expected 6 characters/],
  [CLEAN.replace("Ana", '"Ana'), "invalid-roster", /valid\.\n {2}- row 5: a quote[^\n]*$/],
  [CLEAN.replace("el Bravo", "el, Bravo"), "invalid-roster", /row 2: .*past the last column/],
  ['[{"name": "Ana"},\n{oops}]', "invalid-json", /line 2/],
  ['{"heroes": []}', "invalid-roster", /a list of characters/],
  ["PK\x03\x04", "invalid-roster", /save it as CSV/],
  [CLEAN + "\n".repeat(1_048_576), "too-large", /1 MB/],
])("a bad file is refused: %#", (content, code, message) => {
  const error = failure(() => read(content));
  expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
});

test("a name that looks like a formula stays text in CSV, and reads back", () => {
  const named = characters.map((character) => ({ ...character, name: "=1+1", nickname: "'@x" }));
  expect(makeRoster(named)).not.toMatch(/,"?=/);
  expect(read(makeRoster(named)).characters).toEqual(named);
});

test("a typed answer has a cell's checks", () => {
  const options = { date: DATE, dateOrder: "mdy" } as const;
  expect(parseField("birthDate", " 3/4/1990 ", options)).toBe("1990-03-04");
  expect(parseField("name", "🐉".repeat(40), options)).toHaveLength(80);
  expect(() => parseField("dexterity", "6", options)).toThrow(/"6"; .* from 1 to 5/);
});

test("a roster from Excel for Mac is read in the encoding that is named", () => {
  const file = readFileSync(new URL("fixtures/roster-macroman.csv", import.meta.url));
  const roster = parseRoster(file, { date: DATE, encoding: "macintosh" });
  expect(roster.characters.slice(0, 2)).toMatchObject([
    { name: "Ramón", nickname: "Peña" },
    { name: "María", nickname: "Búho" },
  ]);
});

test("an impossible date is quoted, not called missing", () => {
  expect(() => parseField("birthDate", "1990-02-30", { date: DATE })).toThrow(
    'found "1990-02-30"; expected a real date',
  );
});
