import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { createFileStore } from "@tartaria/log-store/node";
import { expect, test } from "vitest";
import { all, record, scratchLog, survey } from "./records.js";

const built = (file: string) => JSON.stringify(new URL(`../dist/${file}`, import.meta.url));

/** A process that appends `count` records of `size` characters, and prints each id once it is safe. */
function writer(path: string, name: string, count: number, size: number, before = "", shell = "") {
  const script = `${before}
    const { createRecord } = await import(${built("index.js")});
    const { createFileStore } = await import(${built("node.js")});
    const store = createFileStore(process.argv[1]);
    for (let n = 0; n < ${count}; n++) {
      const record = createRecord({ game: "test", summary: "", text: "${name}".repeat(${size}) });
      await store.append({ ...record, id: "${name}" + n }).then(
        () => console.log("${name}" + n),
        (error) => console.log(error.code),
      );
    }`;
  const node = [process.execPath, "--input-type=module", "-e", script, path];
  const [command, ...args] = shell ? ["sh", "-c", `${shell}; exec "$@"`, "sh", ...node] : node;
  const child = spawn(command!, args, { stdio: ["ignore", "pipe", "inherit"] });
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  return { child, printed: once(child, "close").then(() => output.split("\n").slice(0, -1)) };
}

/** Has the real sync announce itself, and end with an error or none. */
const watchSync = (error: string) => `
  import fs from "node:fs";
  import { syncBuiltinESMExports } from "node:module";
  const real = fs.fdatasyncSync;
  fs.fdatasyncSync = (file) => {
    real(file);
    console.log("synced", fs.fstatSync(file).size > 0);
    if (${error}) throw ${error};
  };
  syncBuiltinESMExports();`;

test("append resolves only after the written record is synced", async () => {
  const { printed } = writer(scratchLog(), "a", 2, 1, watchSync("null"));
  expect(await printed).toEqual(["synced true", "a0", "synced true", "a1"]);
});

test("append rejects if the sync fails", async () => {
  const { printed } = writer(scratchLog(), "a", 1, 1, watchSync("new Error('EIO')"));
  expect(await printed).toEqual(["synced true", "log-write-failed"]);
});

test("many processes append at once: every record is whole, once", async () => {
  const store = createFileStore(scratchLog());
  const names = [..."abcdefgh"];
  const writers = names.map((name, index) => writer(store.path, name, 40, index % 2 ? 90_000 : 9));
  const safe = (await Promise.all(writers.map(({ printed }) => printed))).flat();
  const { ids, skips } = await survey(store);
  expect(safe).toHaveLength(320);
  expect([ids.sort(), skips]).toEqual([safe.sort(), []]);
  for (const { id, text } of await all(store.read())) expect(text).toMatch(RegExp(`^${id[0]}+$`));
});

test("a process killed in mid-write loses that record alone", async () => {
  const store = createFileStore(scratchLog());
  await store.append(record("first"));
  const safe = ["first"];
  for (const name of "abcde") {
    const { size } = statSync(store.path);
    const { child, printed } = writer(store.path, name, 10, 8_000_000);
    // The file grows page by page, so the kill lands inside the second record's write, or near it.
    while (statSync(store.path).size < size + 8_100_000 && child.exitCode === null) {
      await setImmediate();
    }
    child.kill("SIGKILL");
    await store.append(record(`after-${name}`));
    safe.push(...(await printed), `after-${name}`);
  }
  const { ids, skips } = await survey(store);
  expect(ids).toEqual(expect.arrayContaining(safe));
  expect(new Set(ids).size).toBe(ids.length);
  // Each killed process leaves at most one record that it had not yet called safe, whole or torn.
  expect(ids.length + skips.length - safe.length).toBeLessThanOrEqual(5);
});

test.skipIf(process.platform === "win32")(
  "a disk that fills in mid-write harms no other record",
  async () => {
    const store = createFileStore(scratchLog());
    const printed = await writer(store.path, "a", 3, 3000, "", "ulimit -f 8").printed;
    expect(printed).toEqual(["a0", "log-write-failed", "log-write-failed"]);
    await store.append(record("b"));
    expect(await survey(store)).toMatchObject({ ids: ["a0", "b"], skips: [{ line: 2 }] });
  },
);
