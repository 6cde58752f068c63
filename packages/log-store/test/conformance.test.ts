import "fake-indexeddb/auto";
import { createMemoryStore, importRecords, type LogStore } from "@tartaria/log-store";
import { createBrowserStore } from "@tartaria/log-store/browser";
import { createFileStore } from "@tartaria/log-store/node";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { all, record, scratchLog, survey } from "./records.js";

const BACK_ENDS: Record<string, () => LogStore> = {
  memory: createMemoryStore,
  file: () => createFileStore(scratchLog()),
  IndexedDB: () => createBrowserStore({ name: crypto.randomUUID() }),
};

describe.each(Object.entries(BACK_ENDS))("the %s store", (_, open) => {
  const filled = async (...ids: string[]) => {
    const store = open();
    for (const id of ids) await store.append(record(id));
    return store;
  };

  test("starts empty", async () => {
    const store = open();
    expect([await all(store.read()), await store.get("a")]).toEqual([[], undefined]);
  });

  test("streams in the order of appending, or its reverse", async () => {
    const store = await filled("b", "c", "a");
    expect((await survey(store)).ids).toEqual(["b", "c", "a"]);
    expect((await survey(store, "newest")).ids).toEqual(["a", "c", "b"]);
  });

  test("gives an id once, as it was last appended", async () => {
    const store = await filled("a", "b");
    await store.append(record("a", "finished"));
    for (const by of ["appending", "time"] as const) {
      const oldest = await all(store.read({ by }));
      expect(oldest).toMatchObject([{ id: "b" }, { id: "a", text: "finished" }]);
      expect(await all(store.read({ by, order: "newest" }))).toEqual(oldest.toReversed());
    }
    expect((await store.get("a"))?.text).toBe("finished");
  });

  test("has each game once after two imports at once, and gives them by date", async () => {
    const store = await filled("today");
    const games = [2021, 2019, 2020].map((year) => ({
      ...record(`y${year}`),
      time: `${year}-01-01T00:00:00.000Z`,
    }));
    await Promise.all([importRecords(store, games), importRecords(store, games)]);
    const ids = async (order) => (await all(store.read({ by: "time", order }))).map(({ id }) => id);
    expect(await ids("oldest")).toEqual(["y2019", "y2020", "y2021", "today"]);
    expect(await ids("newest")).toEqual(["today", "y2021", "y2020", "y2019"]);
  });

  test("gives back any text and replay exactly", async () => {
    const store = open();
    const texts = fc.sample(fc.string({ unit: "binary" }), 20);
    const awkward = ['\n{"checksum":"00000000",', "\r\n\0\u2028\ud800", "x".repeat(700_000)];
    const records = [...texts, ...awkward].map((text, index) => ({
      ...record(`r${index}`, text),
      replay: {
        format: 1,
        game: "test",
        setup: { checksum: text },
        actions: [],
        outcome: {},
      } as const,
    }));
    for (const one of records) await store.append(one);
    expect(await all(store.read())).toEqual(records);
    expect(await all(store.read({ order: "newest" }))).toEqual(records.toReversed());
  });

  test("gets by an id or its unique start", async () => {
    const store = await filled("ab", "abc1", "abd2");
    const found = await Promise.all(["ab", "abc", "abd2", "z", ""].map((id) => store.get(id)));
    expect(found.map((one) => one?.id)).toEqual(["ab", "abc1", "abd2", undefined, undefined]);
    await expect(store.get("a")).rejects.toMatchObject({ code: "ambiguous-id" });
  });

  test("keeps every one of many appends made at once", async () => {
    const store = open();
    const ids = Array.from({ length: 40 }, (_, index) => `r${index}`);
    await Promise.all(ids.map((id) => store.append(record(id))));
    expect((await survey(store)).ids.sort()).toEqual(ids.sort());
  });

  test("refuses a bad or huge record, and is unchanged", async () => {
    const store = await filled("a");
    await expect(store.append(record("no spaces"))).rejects.toMatchObject({
      code: "invalid-record",
    });
    await expect(store.append(record("b", "x".repeat(33 * 2 ** 20)))).rejects.toMatchObject({
      code: "too-large",
    });
    expect(await survey(store)).toEqual({ ids: ["a"], skips: [] });
  });

  test("is not changed through a record that it gave out", async () => {
    const store = await filled("a");
    Object.assign((await store.get("a"))!, { summary: "changed" });
    expect((await store.get("a"))?.summary).toBe("Game a");
  });

  test("can be cleared, twice, and used again", async () => {
    const store = await filled("a");
    await store.clear();
    await store.clear();
    await store.append(record("b"));
    expect((await survey(store)).ids).toEqual(["b"]);
  });
});
