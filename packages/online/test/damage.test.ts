import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openFileStore } from "@tartaria/online/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { folder } from "./conformance.js";
import { code } from "./hosting.js";

const TABLE = "a".repeat(26);
const ENTRIES = ['{"type":"opened"}', '{"name":"Íñigo"}', '{"tile":[6,6]}'];

/** A store with one table, and the bytes of its file. */
async function stored() {
  const folder = mkdtempSync(join(tmpdir(), "tartaria-tables-"));
  const onWarning = vi.fn();
  const store = await openFileStore(folder, { onWarning });
  onTestFinished(async () => {
    await store.close();
    rmSync(folder, { recursive: true });
  });
  for (const [position, entry] of ENTRIES.entries()) await store.append(TABLE, position, entry);
  const file = join(folder, `${TABLE}.log`);
  /** Reads the table from other bytes, which must survive it, and then adds an entry if it can. */
  const goOnFrom = async (bytes: Buffer) => {
    onWarning.mockClear();
    writeFileSync(file, bytes);
    const entries = await store.read(TABLE, 0).catch((error) => {
      expect(error).toEqual(code("table-damaged"));
    });
    expect(readFileSync(file)).toEqual(bytes);
    if (!entries) return { entries, warnings: [], kept: [] };
    const warnings = onWarning.mock.calls.map(([warning]) => warning.code);
    expect(await store.append(TABLE, entries.length, "next")).toBe("appended");
    expect(await store.read(TABLE, 0)).toEqual([...entries, "next"]);
    const copies = readdirSync(folder).filter((name) => name.endsWith(".torn"));
    const kept = copies.map((name) => readFileSync(join(folder, name)));
    for (const name of copies) rmSync(join(folder, name));
    return { entries, warnings, kept };
  };
  return { whole: readFileSync(file), goOnFrom };
}

const clean = (entries: string[]) => ({ entries, warnings: [], kept: [] });
const torn = (entries: string[], bytes: Buffer) => ({
  entries,
  warnings: ["table-torn"],
  kept: [bytes],
});
const REFUSED = { entries: undefined, warnings: [], kept: [] };

test("a file cut at any place gives every whole entry, and what was cut short is kept and reported", async () => {
  const { whole, goOnFrom } = await stored();
  const ends = [...whole.keys()].filter((place) => whole[place] === 10);
  for (let length = 1; length <= whole.length; length++) {
    const bytes = whole.subarray(0, length);
    const entries = ENTRIES.filter((_, line) => ends[line]! <= length);
    const isBetweenLines = ends.includes(length) || ends.includes(length - 1);
    const expected = isBetweenLines
      ? clean(entries)
      : entries.length > 0
        ? torn(entries, bytes)
        : REFUSED;
    expect(await goOnFrom(bytes), `cut to ${length}`).toEqual(expected);
  }
});

test("with a byte changed at any place, a file is read whole, is refused, or is kept and reported", async () => {
  const { whole, goOnFrom } = await stored();
  const last = whole.length - 1;
  for (const place of whole.keys()) {
    for (const byte of [0, 10, 13, 32, 0xff, whole[place]! ^ 1]) {
      if (byte === whole[place]) continue;
      const bytes = Buffer.from(whole).fill(byte, place, place + 1);
      const isHarmless = whole[place] === 10 && byte === 13;
      const expected = isHarmless
        ? clean(ENTRIES)
        : place === last
          ? torn(ENTRIES, bytes)
          : REFUSED;
      expect(await goOnFrom(bytes), `byte ${place} as ${byte}`).toEqual(expected);
    }
  }
});

test("a file that an editor has saved reads like a clean one, and zeros at its end cost no entry", async () => {
  const { whole, goOnFrom } = await stored();
  const text = whole.toString();
  const saved = [
    `\ufeff${text}`,
    `${text}\n`,
    `${text} \r\n `,
    ...["\r", "\r\n"].map((end) => text.replaceAll("\n", end)),
  ];
  for (const form of saved) expect(await goOnFrom(Buffer.from(form))).toEqual(clean(ENTRIES));
  for (const start of [text, text.trimEnd()]) {
    const bytes = Buffer.from(start + "\0".repeat(500));
    expect(await goOnFrom(bytes)).toEqual(torn(ENTRIES, bytes));
  }
});

test("a power cut at any moment of a busy server loses no entry that was acknowledged", async () => {
  const [program, root] = [fileURLToPath(new URL("power-cuts.mjs", import.meta.url)), folder()];
  const cuts = execFileSync(process.execPath, [program, root], { encoding: "utf8" })
    .trim()
    .split("\n");
  const journals = (path: string) => readdirSync(path).filter((name) => name.endsWith(".journal"));
  let recovered = 0;
  for (const { copy, acknowledged } of cuts.map((line) => JSON.parse(line))) {
    recovered += journals(copy).length;
    const [removed] = Object.keys(acknowledged);
    rmSync(join(copy, `${removed}.log`), { force: true });
    const store = await openFileStore(copy, { onWarning: () => {} });
    for (const [table, count] of Object.entries<number>(acknowledged)) {
      const length = table === removed ? 0 : count;
      const expected = Array.from({ length }, (_, position) => `entry ${position} of ñ`);
      expect((await store.read(table, 0)).slice(0, count)).toEqual(expected);
    }
    await store.close();
    expect(journals(copy)).toEqual([]);
  }
  expect(recovered).toBeGreaterThan(cuts.length / 2);
  expect(journals(join(root, "live"))).toEqual([]);
});
