import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createMemoryStore, openFileStore, type StoreOptions } from "@tartaria/online/server";
import { openValkeyStore } from "@tartaria/online/valkey";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { VALKEY } from "../../../tools/checks/src/soak/processes.js";
import { closing, conform, folder, ONE, valkey, watcher } from "./conformance.js";
import { code } from "./hosting.js";

if (!VALKEY)
  console.warn("valkey-server is not on PATH, so the Valkey store's tests are left out.");

const BACK_ENDS = {
  memory: async (options?: StoreOptions) => createMemoryStore(options),
  file: (options?: StoreOptions) => closing(openFileStore(folder(), options)),
  valkey: async (options?: StoreOptions) => closing(openValkeyStore((await valkey()).url, options)),
};

for (const [name, open] of Object.entries(BACK_ENDS)) {
  describe.skipIf(name === "valkey" && !VALKEY)(`the ${name} store`, () => conform(open));
}

describe("a folder of tables", () => {
  test("has one server at a time", async () => {
    const path = folder();
    const first = await openFileStore(path);
    await expect(openFileStore(path)).rejects.toEqual(code("store-in-use"));
    await first.close();
    await closing(openFileStore(path));
  });

  test("keeps its lock to itself, however long its path and the temporary folder's are", async () => {
    const temporary = folder();
    const path = join(folder(), "long".repeat(40));
    vi.stubEnv("TMPDIR", temporary);
    onTestFinished(() => void vi.unstubAllEnvs());
    await closing(openFileStore(path));
    for (const name of readdirSync(temporary)) rmSync(join(temporary, name));
    await expect(openFileStore(path)).rejects.toEqual(code("store-in-use"));
    vi.stubEnv("TMPDIR", join(temporary, "long".repeat(40)));
    await closing(openFileStore(join(temporary, "other")));
  });

  test("can be read and pruned beside its server, which keeps no file open for nothing", async () => {
    const path = folder();
    const [store, guest] = [
      await closing(openFileStore(path)),
      await closing(openFileStore(path, { lock: false })),
    ];
    const opened = () => (process.platform === "linux" ? readdirSync("/proc/self/fd").length : 0);
    const before = opened();
    const unwatch = await store.watch(ONE, watcher());
    await store.append(ONE, 0, "first");
    unwatch();
    await expect.poll(opened).toBeLessThanOrEqual(before);

    await store.watch(ONE, watcher());
    await store.append(ONE, 1, "second");
    store.advertise(ONE, "listed");
    expect(await guest.read(ONE, 1)).toEqual(["second"]);
    await expect(guest.append(ONE, 2, "third")).rejects.toEqual(code("store-in-use"));
    await guest.remove(ONE);
    expect([await store.listings(), await store.append(ONE, 2, "third")]).toEqual([[], "stale"]);
    expect(readdirSync(path)).toEqual(["locks"]);
  });

  test("drops a line that was cut short, and refuses a damaged one without touching it", async () => {
    const path = folder();
    const store = await closing(openFileStore(path, { onWarning: () => {} }));
    const file = join(path, `${ONE}.log`);
    await store.append(ONE, 0, "first");
    appendFileSync(file, "1234abcd sec");
    expect(await store.append(ONE, 1, "second")).toBe("appended");
    expect(await store.read(ONE, 0)).toEqual(["first", "second"]);

    const damaged = readFileSync(file, "utf8").replace("second", "secund");
    writeFileSync(file, damaged);
    await expect(store.read(ONE, 0)).rejects.toThrow("Line 2 of this table's file is damaged");
    expect(readFileSync(file, "utf8")).toBe(damaged);
    await expect(store.read("../outside", 0)).rejects.toEqual(code("unknown-table"));
  });
});

describe.skipIf(!VALKEY)("Valkey", () => {
  test("is warned of unless it syncs every write", async () => {
    for (const durable of [true, false]) {
      const onWarning = vi.fn();
      await closing(openValkeyStore((await valkey(durable)).url, { onWarning }));
      expect(onWarning.mock.calls).toEqual(durable ? [] : [[code("store-not-durable")]]);
    }
  });

  test("refuses a bad address at the start, and never falls back on database 0", async () => {
    const { url } = await valkey();
    const onWarning = () => {};
    for (const bad of [
      `${url}/16`,
      `${url}/tables`,
      url.replace("//", "//ana:wrong@"),
      "http://a",
    ]) {
      await expect(openValkeyStore(bad, { onWarning })).rejects.toEqual(code("invalid-address"));
    }
    await (await closing(openValkeyStore(`${url}/15`))).check();
  });

  test("stays out of database 0 when it is refused its own later on", async () => {
    const { url, service } = await valkey();
    await service.kill();
    const onWarning = vi.fn();
    const store = await closing(openValkeyStore(`${url}/16`, { onWarning }));
    await service.start();
    const refusals = () => onWarning.mock.calls.filter(([{ cause }]) => /DB/.test(cause?.message));
    await expect.poll(() => refusals().length, { timeout: 20_000 }).toBeGreaterThan(1);
    await expect(store.append(ONE, 0, "first")).rejects.toEqual(code("store-failed"));
  });

  test.each(["resetchannels", "-pexpire", "-rpush", "-lrange", "-zcard"])(
    "with a user who has %s is not healthy, and a table that fails to open leaves nothing",
    async (lack) => {
      const { url } = await valkey();
      const admin = new Redis(url);
      onTestFinished(() => admin.disconnect());
      await admin.acl("SETUSER", "ana", "on", ">secret", "~*", "&*", "+@all", lack);
      const onWarning = vi.fn();
      const store = await closing(
        openValkeyStore(url.replace("//", "//ana:secret@"), { onWarning }),
      );
      expect(onWarning).toHaveBeenCalledWith(code("store-failed"));
      await expect(store.check()).rejects.toEqual(code("store-failed"));
      const isStored = await store.append(ONE, 0, "first").then(Boolean, () => false);
      expect(await admin.keys("*:log")).toHaveLength(Number(isStored));
    },
  );

  test("fails while it is down, and afterwards has its watchers read again", async () => {
    const { url, service } = await valkey();
    const store = await closing(openValkeyStore(url, { onWarning: () => {} }));
    const watching = watcher();
    await store.watch(ONE, watching);
    await store.append(ONE, 0, "first");
    await service.kill();
    await expect(store.append(ONE, 1, "second")).rejects.toEqual(code("store-failed"));
    await expect(store.check()).rejects.toEqual(code("store-failed"));
    await service.start();
    await expect.poll(() => watching.resumed, { timeout: 20_000 }).toHaveBeenCalled();
    expect(await store.append(ONE, 1, "second")).toBe("appended");
    await expect.poll(() => watching.grown).toHaveBeenCalledWith(2);
  });
});
