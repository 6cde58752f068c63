import { readFileSync, writeFileSync } from "node:fs";
import {
  createMemoryStore,
  type ExportFormat,
  exportRecords,
  fitRecord,
  importRecords,
  type LogRecord,
  parseRecords,
  RECORD_LIMIT,
  type Skip,
} from "@tartaria/log-store";
import { createFileStore, readExport } from "@tartaria/log-store/node";
import { expect, test } from "vitest";
import { all, record, scratchLog, survey } from "./records.js";

const exported = async (records: LogRecord[], format: ExportFormat) =>
  (await all(exportRecords(records, format))).join("");
const RECORDS = [record("a"), record("b")];
const HOSTILE = {
  ...record("h", '</pre><img src=x onerror=alert(1)> "q"\x1b[2J\x9b\n'),
  summary: "=HYPERLINK(1)",
};

async function* inChunks(bytes: Buffer) {
  for (let start = 0; start < bytes.length; start += 65_536) {
    yield bytes.subarray(start, start + 65_536);
  }
}

test.each(["text", "json", "csv", "html"] as const)(
  "%s has no control characters",
  async (format) => {
    expect(await exported([HOSTILE], format)).not.toMatch(/[^\P{Cc}\r\n]/u);
  },
);

test("text stays text in a page and in a spreadsheet", async () => {
  expect(await exported([HOSTILE], "html")).toContain("&lt;/pre&gt;&lt;img src=x");
  expect(await exported([HOSTILE], "csv")).toContain(`,"'=HYPERLINK(1)",`);
});

test("an empty export is still a whole file", async () => {
  expect(JSON.parse(await exported([], "json"))).toEqual([]);
  expect(await exported([], "html")).toMatch(/^<!doctype.*<\/html>\n$/s);
});

test("JSON is imported exactly, and only once", async () => {
  const store = createMemoryStore();
  await store.append(RECORDS[0]!);
  const file = await exported([...RECORDS, HOSTILE, HOSTILE], "json");
  expect(await importRecords(store, parseRecords(file))).toMatchObject({ added: 2, present: 2 });
  expect(await all(store.read())).toEqual([...RECORDS, HOSTILE]);
});

test.each([
  JSON.stringify(RECORDS, null, 2).replaceAll("\n", "\r\n"),
  Buffer.from(`\ufeff${JSON.stringify(RECORDS)}`, "utf16le"),
  RECORDS.map((one) => `${JSON.stringify(one)}\n`).join(""),
])("an export that was saved again reads the same: %#", (content) => {
  expect(parseRecords(content)).toEqual(RECORDS);
});

test("a time in another zone is stored in UTC", async () => {
  const store = createMemoryStore();
  await importRecords(store, [{ ...RECORDS[0], time: "2026-12-25 11:00:00+05:30" }]);
  expect((await store.get("a"))?.time).toBe("2026-12-25T05:30:00.000Z");
});

test("an empty file, as a failed export leaves, is an error", () => {
  expect(() => parseRecords("\n")).toThrow(/ends too soon/);
});

test("a bad or newer entry is reported, and stops no other", async () => {
  const inputs = [{ ...RECORDS[0], time: "noon" }, { format: 2 }, RECORDS[1]];
  expect(await importRecords(createMemoryStore(), inputs)).toMatchObject({
    added: 1,
    newer: 1,
    problems: [{ path: "[0].time" }],
  });
});

test("importing another log's file checks its checksums", async () => {
  const other = createFileStore(scratchLog());
  for (const one of RECORDS) await other.append(one);
  const damaged = Buffer.from(readFileSync(other.path, "utf8").replace("Game a", "Game x"));
  const skips: Skip[] = [];
  const read = await all(readExport(inChunks(damaged), { onSkip: (skip) => skips.push(skip) }));
  expect([read, skips]).toEqual([[RECORDS[1]], [{ reason: "damaged", line: 1, offset: 0 }]]);
});

test("an export above 64 MB is read a line at a time", async () => {
  const records = [..."abcdefg"].map((id) => record(id, "x".repeat(10_000_000)));
  const store = createMemoryStore();
  await importRecords(store, readExport(inChunks(Buffer.from(await exported(records, "json")))));
  expect((await survey(store)).ids.join("")).toBe("abcdefg");
});

test("a JSON export is all ASCII, and reads back the same", async () => {
  const records = [record("a", "Peña 龍 🁣")];
  const file = await exported(records, "json");
  expect(file).toMatch(/^[ -~\n]*$/);
  expect(parseRecords(file)).toEqual(records);
});

test("a long list of other things is counted, not described, and its games still go in", async () => {
  const inputs = [...Array.from({ length: 1000 }, () => ({ a: 1 })), RECORDS[0]];
  const { added, problems } = await importRecords(createMemoryStore(), inputs);
  expect([added, problems.length]).toEqual([1, 31]);
  expect(problems.at(-1)?.message.en).toBe("more such entries: 995");
});

test("an import replaces a game with a later copy, never with an earlier one", async () => {
  const store = createMemoryStore();
  const early = { ...record("a", "unfinished"), time: "2020-01-01T00:00:00.000Z" };
  const result = await importRecords(store, [early, record("a", "finished"), early]);
  expect(result).toMatchObject({ added: 2, present: 1 });
  expect(await all(store.read())).toMatchObject([{ text: "finished" }]);
});

test("the newest game of a file comes first, however much was imported after it", async () => {
  const store = createFileStore(scratchLog());
  await store.append(record("today"));
  const old = (day: number) => ({
    ...record(`d${day}`, "x".repeat(1_500_000)),
    time: `2020-01-0${day}T00:00:00.000Z`,
  });
  await importRecords(store, [1, 2, 3, 4, 5, 6, 7, 8].map(old));
  const read = await all(store.read({ by: "time", order: "newest" }));
  expect(read.map(({ id }) => id).join(" ")).toBe("today d8 d7 d6 d5 d4 d3 d2 d1");
});

test("a damaged copy of a game does not replace the earlier one", async () => {
  const store = createFileStore(scratchLog());
  for (const text of ["first", "second"]) await store.append(record("a", text));
  writeFileSync(store.path, readFileSync(store.path, "utf8").replace("second", "secund"));
  for (const order of ["oldest", "newest"] as const) {
    expect(await survey(store, order)).toMatchObject({
      ids: ["a"],
      skips: [{ reason: "damaged" }],
    });
  }
});

test("a record is cut to fit: first the middle of its text, and its replay only if it must", async () => {
  const replay = (size: number) =>
    ({ format: 1, game: "test", setup: {}, actions: ["x".repeat(size)], outcome: {} }) as const;
  const text = `start\n${"middle\n".repeat(1000)}end\n`;
  const small = { ...record("a", text), replay: replay(10) };
  expect(fitRecord(small)).toBe(small);
  const long = fitRecord({ ...small, replay: replay(RECORD_LIMIT - 1000) });
  expect(long.text).toMatch(/^start\n(middle\n)+\n\[… The middle .*\n(middle\n)+end\n$/);
  expect(long.replay).not.toBeNull();
  await createMemoryStore().append(long);
  expect(fitRecord({ ...small, replay: replay(RECORD_LIMIT) })).toEqual({ ...small, replay: null });
});
