import { TartariaError } from "@tartaria/core";
import { playAtTable } from "@tartaria/online";
import { createMemoryStore } from "@tartaria/online/server";
import { expect, test, vi } from "vitest";
import { code, firstLegal, serve, sit, startPair } from "./hosting.js";

const SOON = { timeout: 10_000 };
const ALONE = { seats: [null, "greedy"] };
const never = () => new Promise(() => {});

test("each match is delivered once, on one of two servers, under an id of its own", async () => {
  const onMatchEnd = vi.fn();
  const first = await serve({ onMatchEnd });
  const second = await serve({ onMatchEnd, store: first.store });
  const { url, table } = await first.open();
  const { pair } = await startPair(url, second.link(table));
  for (const match of [1, 2]) {
    await Promise.all(pair.map((one) => playAtTable(one, firstLegal, { match })));
    await Promise.all(pair.map((one) => one.ask({ type: "rematch" })));
  }
  await expect.poll(() => new Set(onMatchEnd.mock.calls.map(([{ id }]) => id)).size).toBe(2);
  expect(onMatchEnd).toHaveBeenCalledTimes(2);
  for (const match of [1, 2])
    expect(await first.store.outbox.get(`${table}-${match}`)).toBeUndefined();
});

test("a hook that throws is tried again, even once its table has been removed", async () => {
  const down = new Error("The database is away");
  const [onMatchEnd, onError] = [vi.fn().mockRejectedValueOnce(down), vi.fn()];
  const { open, tables } = await serve({ onMatchEnd, onError });
  const { url, table } = await open(ALONE);
  await playAtTable(await sit(url, "Ana"), firstLegal);
  await tables.remove(table);
  await expect.poll(() => onMatchEnd.mock.calls.length, SOON).toBe(2);
  expect(onMatchEnd.mock.calls[1]).toEqual(onMatchEnd.mock.calls[0]);
  expect(onError.mock.calls).toEqual([[down]]);
});

test("a hook that hangs holds up no table, and is tried again when its time is up", async () => {
  const onMatchEnd = vi.fn().mockImplementationOnce(never);
  const { open, store } = await serve({ onMatchEnd });
  const ana = await sit((await open(ALONE)).url, "Ana");
  await playAtTable(ana, firstLegal);
  await ana.ask({ type: "rematch" });
  await playAtTable(ana, firstLegal, { match: 2 });
  await expect.poll(() => onMatchEnd.mock.calls.length).toBe(2);
  const [[hung]] = onMatchEnd.mock.calls;
  await store.outbox.postpone(`${hung.table}-1`, 0);
  await expect.poll(() => onMatchEnd.mock.calls[2], SOON).toEqual([hung]);
});

test.each([false, true])(
  "a server that dies as it stores the end still has it delivered (removed: %s)",
  async (isRemoved) => {
    const store = createMemoryStore();
    const before = await serve({ store, onMatchEnd: never });
    const { url, table } = await before.open();
    const { mover } = await startPair(url);
    const append = store.append.bind(store);
    const stored = new Promise((resolve) =>
      vi.spyOn(store, "append").mockImplementationOnce((...args) =>
        append(...args)
          .then(resolve)
          .then(never),
      ),
    );
    mover.ask({ type: "resign" }).catch(() => {});
    await stored;
    before.stop();
    if (isRemoved) await (await serve({ store })).tables.remove(table);
    await store.outbox.postpone(`${table}-1`, 0);
    const onMatchEnd = vi.fn();
    await serve({ store, onMatchEnd });
    await expect
      .poll(() => onMatchEnd.mock.calls, SOON)
      .toMatchObject([[{ table, winners: [1 - mover.state.seat!] }]]);
  },
);

test("a match does not end until its reminder is stored", async () => {
  const onMatchEnd = vi.fn();
  const { open, store } = await serve({ onMatchEnd });
  const { mover } = await startPair((await open()).url);
  const full = new TartariaError("store-failed", { en: "Full.", es: "Lleno." });
  vi.spyOn(store.outbox, "put").mockRejectedValueOnce(full);
  const resigned = mover.ask({ type: "resign" });
  expect(await mover.until(({ error }) => error)).toEqual(code("store-failed"));
  expect([mover.state.table!.stage, onMatchEnd.mock.calls]).toEqual(["playing", []]);
  await resigned;
  await expect.poll(() => onMatchEnd).toHaveBeenCalledOnce();
});
