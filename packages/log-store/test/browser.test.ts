import "fake-indexeddb/auto";
import { createBrowserStore } from "@tartaria/log-store/browser";
import { openDB } from "idb";
import { expect, test, vi } from "vitest";
import { record, survey } from "./records.js";

test("two connections append at once, and each reads every record", async () => {
  const [one, other] = [createBrowserStore({ name: "two" }), createBrowserStore({ name: "two" })];
  const ids = Array.from({ length: 50 }, (_, index) => `r${index}`);
  await Promise.all(ids.map((id, index) => (index % 2 ? one : other).append(record(id))));
  expect((await survey(one)).ids.toSorted()).toEqual(ids.toSorted());
  expect((await survey(other, "newest")).ids).toEqual((await survey(one)).ids.toReversed());
});

test("deletes one record by its whole id", async () => {
  const store = createBrowserStore({ name: "delete" });
  for (const id of ["a", "ab", "b"]) await store.append(record(id));
  await store.delete("a");
  await store.delete("z");
  expect((await survey(store)).ids).toEqual(["ab", "b"]);
});

test("passes over a damaged or newer record, and keeps it", async () => {
  const store = createBrowserStore({ name: "damage" });
  await store.append(record("a"));
  const database = await openDB("damage");
  await database.add("records", { id: "x", json: "{" });
  await database.add("records", { id: "y", json: '{"format":2}' });
  await store.append(record("b"));
  expect(await survey(store)).toMatchObject({
    ids: ["a", "b"],
    skips: [
      { reason: "damaged", line: 2 },
      { reason: "newer-format", line: 3 },
    ],
  });
  expect(await database.count("records")).toBe(4);
});

test("lets a later version upgrade the database, and then says so", async () => {
  const store = createBrowserStore({ name: "later" });
  await store.append(record("a"));
  await openDB("later", 2);
  await expect(store.append(record("b"))).rejects.toMatchObject({
    code: "log-write-failed",
    message: expect.stringContaining("later version"),
  });
});

test("reopens a connection that was cut without notice, and loses no record", async () => {
  const store = createBrowserStore({ name: "cut" });
  const transactions = vi.spyOn(IDBDatabase.prototype, "transaction");
  const cut = () => (transactions.mock.contexts.at(-1) as IDBDatabase).close();
  await store.append(record("a"));
  cut();
  await Promise.all([store.append(record("b")), store.append(record("c"))]);
  cut();
  expect((await survey(store)).ids).toEqual(["a", "b", "c"]);
  transactions.mockRestore();
});
