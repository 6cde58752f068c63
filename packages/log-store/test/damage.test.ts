import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { createFileStore } from "@tartaria/log-store/node";
import { expect, test } from "vitest";
import { record, scratchLog, survey } from "./records.js";

/** A log of a, b and c, and where b's line starts and where its line break is. */
async function threeRecords() {
  const store = createFileStore(scratchLog());
  for (const id of "abc") await store.append(record(id));
  const bytes = readFileSync(store.path);
  const start = bytes.indexOf("\n") + 1;
  return { store, bytes, start, end: bytes.indexOf("\n", start) };
}

test("the file is JSON Lines with a checksum in each record", async () => {
  const { bytes } = await threeRecords();
  const lines = bytes.toString().trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject(
    [..."abc"].map((id) => ({ id, format: 1, checksum: expect.stringMatching(/^[\da-f]{8}$/) })),
  );
});

test("any changed byte costs its own record, is placed, and is not rewritten", async () => {
  const { store, bytes, start, end } = await threeRecords();
  for (let place = start; place < end; place++) {
    for (const value of [bytes[place]! ^ 1, 0, 0x0a]) {
      const damaged = Buffer.from(bytes).fill(value, place, place + 1);
      writeFileSync(store.path, damaged);
      const { ids, skips } = await survey(store);
      expect(ids).toEqual(["a", "c"]);
      expect(skips[0]).toMatchObject({
        reason: "damaged",
        line: place === start && value === 0x0a ? 3 : 2,
      });
      expect((await survey(store, "newest")).ids).toEqual(["c", "a"]);
      expect(readFileSync(store.path).equals(damaged)).toBe(true);
    }
  }
});

test("a damaged line break costs no record", async () => {
  const { store, bytes, end } = await threeRecords();
  writeFileSync(store.path, bytes.fill("}", end, end + 1));
  expect(await survey(store)).toMatchObject({ ids: ["a", "b", "c"], skips: [{ line: 2 }] });
});

test("a write torn at any byte costs only its record, and the next append is readable", async () => {
  const { store, bytes, start, end } = await threeRecords();
  for (let cut = start + 1; cut <= end; cut++) {
    writeFileSync(store.path, bytes.subarray(0, cut));
    await store.append(record("d"));
    expect(await survey(store)).toEqual(
      cut === end
        ? { ids: ["a", "b", "d"], skips: [] }
        : { ids: ["a", "d"], skips: [{ reason: "damaged", line: 2, offset: start }] },
    );
  }
});

test("a run of appends notices when the file is deleted or torn in between", async () => {
  const { store } = await threeRecords();
  rmSync(store.path);
  for (const id of "de") await store.append(record(id));
  appendFileSync(store.path, "torn");
  await store.append(record("f"));
  expect(await survey(store)).toMatchObject({ ids: ["d", "e", "f"], skips: [{ line: 3 }] });
});

test("a record that lands straight after a torn one is read", async () => {
  const { store, bytes, start, end } = await threeRecords();
  writeFileSync(
    store.path,
    Buffer.concat([bytes.subarray(0, start + 60), bytes.subarray(end + 1)]),
  );
  expect(await survey(store)).toMatchObject({ ids: ["a", "c"], skips: [{ line: 2 }] });
});

test("a run of NULs costs only the records that it covers", async () => {
  const { store, bytes, start, end } = await threeRecords();
  writeFileSync(store.path, bytes.fill(0, start - 1, end + 1));
  appendFileSync(store.path, Buffer.alloc(1_000_000));
  await store.append(record("d"));
  const { ids, skips } = await survey(store);
  expect([ids, skips.map(({ line }) => line)]).toEqual([
    ["a", "c", "d"],
    [1, 2],
  ]);
});

test("a byte-order mark, CRLF and blank lines change nothing", async () => {
  const { store, bytes } = await threeRecords();
  writeFileSync(store.path, `\ufeff${bytes.toString().replaceAll("\n", "\r\n")}\r\n`);
  await store.append(record("d"));
  expect(await survey(store)).toEqual({ ids: ["a", "b", "c", "d"], skips: [] });
  expect(await survey(store, "newest")).toEqual({ ids: ["d", "c", "b", "a"], skips: [] });
});

test("a record of a newer format is skipped and kept, however it is framed", async () => {
  const { store } = await threeRecords();
  const body = '"format":2,"id":"z"}';
  const checksum = crc32(body).toString(16).padStart(8, "0");
  const newer = `{"checksum":"${checksum}",${body}\n{${body}\n{"checksum":"sha256:1",${body}\n`;
  appendFileSync(store.path, newer);
  await store.append(record("d"));
  const { ids, skips } = await survey(store);
  expect(ids).toEqual(["a", "b", "c", "d"]);
  expect(skips).toMatchObject([4, 5, 6].map((line) => ({ reason: "newer-format", line })));
  expect(readFileSync(store.path, "utf8")).toContain(newer);
});

test("taking the newest record reads nothing of the file's start", async () => {
  const { store, bytes } = await threeRecords();
  writeFileSync(store.path, Buffer.concat([Buffer.from("debris\n"), bytes]));
  const skips: unknown[] = [];
  for await (const { id } of store.read({ order: "newest", onSkip: (skip) => skips.push(skip) })) {
    expect([id, skips]).toEqual(["c", []]);
    break;
  }
  expect((await survey(store, "newest")).skips).toEqual([{ reason: "damaged", offset: 0 }]);
});
