import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { startValkey } from "../../../tools/checks/src/soak/processes.js";

export const [ONE, OTHER] = ["a".repeat(26), "b".repeat(26)];

export function folder() {
  const path = mkdtempSync(join(tmpdir(), "tartaria-tables-"));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

export async function valkey(durable = true, settings: string[] = []) {
  const started = await startValkey(folder(), durable, settings);
  onTestFinished(() => started.service.kill());
  return started;
}

export async function closing(opening) {
  const store = await opening;
  onTestFinished(() => store.close());
  return store;
}

export const watcher = () => ({ grown: vi.fn(), told: vi.fn(), resumed: vi.fn() });

/** The tests that every store passes. `open` gives an empty one. */
export function conform(open) {
  test("appends only at the end, and knows a repeat from a stale entry", async () => {
    const store = await open();
    expect(await store.append(ONE, 1, "early")).toBe("stale");
    expect(await store.append(ONE, 0, "first")).toBe("appended");
    expect(await store.append(ONE, 1, '{"ñ":"🁫\u2028"}')).toBe("appended");
    expect(await store.append(ONE, 0, "first")).toBe("repeat");
    expect(await store.append(ONE, 1, "other")).toBe("stale");
    expect(await store.read(ONE, 0)).toEqual(["first", '{"ñ":"🁫\u2028"}']);
    expect(await store.read(ONE, 1)).toHaveLength(1);
    expect([await store.first(ONE), await store.first(OTHER)]).toEqual(["first", undefined]);
    expect([await store.read(ONE, 2), await store.read(OTHER, 0)]).toEqual([[], []]);
    await expect.poll(() => store.count()).toBe(1);
    await store.check();
  });

  test("lets one of many writers have a position", async () => {
    const store = await open();
    await store.watch(ONE, watcher());
    for (const position of [0, 1]) {
      const tries = Array.from({ length: 20 }, (_, at) => store.append(ONE, position, `${at}`));
      const results = await Promise.all(tries);
      expect(results.filter((result) => result === "appended")).toHaveLength(1);
      expect(await store.read(ONE, position)).toEqual([`${results.indexOf("appended")}`]);
    }
  });

  test("tells a table's own watchers of entries and notes, until they stop", async () => {
    const store = await open();
    const [kept, stopped, elsewhere] = [watcher(), watcher(), watcher()];
    await store.watch(ONE, kept);
    (await store.watch(ONE, stopped))();
    await store.watch(OTHER, elsewhere);
    await store.append(ONE, 0, "first");
    store.tell(ONE, "7");
    await expect.poll(() => kept.told.mock.calls).toEqual([["7"]]);
    expect(kept.grown.mock.calls).toEqual([[1]]);
    for (const { grown, told } of [stopped, elsewhere]) {
      expect([grown.mock.calls, told.mock.calls]).toEqual([[], []]);
    }
  });

  test("lists a table's latest listing, and forgets an idle table", async () => {
    const store = await open({ keepMs: 300 });
    store.advertise(ONE, "old");
    store.advertise(ONE, "new");
    await expect.poll(() => store.listings()).toEqual(["new"]);
    await store.append(ONE, 0, "first");
    await expect.poll(() => store.read(ONE, 0), { timeout: 10_000 }).toEqual([]);
    await expect.poll(() => store.count()).toBe(0);
  });

  test("appends only after the entry that it is told of", async () => {
    const store = await open();
    await store.watch(ONE, watcher());
    await store.append(ONE, 0, "first");
    expect(await store.append(ONE, 1, "second", "another")).toBe("stale");
    expect(await store.append(ONE, 1, "second", "first")).toBe("appended");
    expect(await store.append(ONE, 1, "second", "first")).toBe("repeat");
    expect(await store.append(ONE, 1, "second", "another")).toBe("stale");
  });

  test("holds many tables, and removes one with its listing", async () => {
    const store = await open();
    const tables = Array.from({ length: 30 }, (_, at) => `${at}`.padStart(26, "c"));
    for (const table of [...tables, ONE]) await store.append(table, 0, table);
    const watching = watcher();
    await store.watch(ONE, watching);
    store.advertise(ONE, "listed");
    await expect.poll(() => store.listings()).toEqual(["listed"]);
    expect([await store.remove(ONE), await store.remove(ONE)]).toEqual([true, false]);
    await expect.poll(() => watching.resumed).toHaveBeenCalled();
    expect([await store.read(ONE, 0), await store.listings()]).toEqual([[], []]);
    expect(await store.append(ONE, 1, "second", ONE)).toBe("stale");
    expect([await store.count(), (await store.tables()).sort()]).toEqual([30, tables.sort()]);
  });

  test("gives a text of its outbox to one claim, once it is due and until it is deleted", async () => {
    const { outbox } = await open();
    const later = Date.now() + 60_000;
    await outbox.put("due", "old", 0);
    await outbox.put("due", "ñ\n", 0);
    await outbox.put("early", "", later);
    const claims = await Promise.all([outbox.claim(later), outbox.claim(later)]);
    expect([claims.flat(), await outbox.get("due")]).toEqual([["due"], "ñ\n"]);
    await outbox.delete("due");
    for (const id of ["due", "early"]) await outbox.postpone(id, 0);
    expect([await outbox.claim(later), await outbox.get("due")]).toEqual([["early"], undefined]);
  });
}
