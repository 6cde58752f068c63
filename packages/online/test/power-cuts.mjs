// Appends to many tables at once, and now and then copies their folder as a power cut could leave it:
// with anything that was not synced cut off, or partly turned to zeros. It prints what had been acknowledged.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const [root] = process.argv.slice(2);
const folder = join(root, "live");
/** The bytes of each file that a sync has covered, by its inode and its time of birth. */
const synced = new Map();
const identity = ({ ino, birthtimeMs }) => `${ino} ${birthtimeMs}`;
function noteSync(descriptor) {
  const stats = fs.fstatSync(descriptor);
  return () => synced.set(identity(stats), Math.max(stats.size, synced.get(identity(stats)) ?? 0));
}
fs.fdatasync = (descriptor, done) => {
  const note = noteSync(descriptor);
  setTimeout(() => note() && done(), 1);
};
const handle = await fs.promises.open(root);
Object.getPrototypeOf(handle).datasync = async function () {
  await sleep(5, noteSync(this.fd)).then((note) => note());
};
await handle.close();
syncBuiltinESMExports();

const { openFileStore } = await import("@tartaria/online/server");
const store = await openFileStore(folder);
const acknowledged = {};
let isOver = false;
const writers = Array.from({ length: 12 }, async (_, number) => {
  const table = `${number}`.padStart(26, "a");
  await store.watch(table, { grown() {}, told() {}, resumed() {} });
  for (let position = 0; !isOver; position++) {
    await store.append(table, position, `entry ${position} of ñ`);
    acknowledged[table] = position + 1;
    await sleep((position * number) % 23);
  }
});

// Another thread may be deleting a journal.
function look(path) {
  try {
    return [fs.statSync(path), fs.readFileSync(path)];
  } catch {
    return [];
  }
}

for (let cut = 0; cut < 24; cut++) {
  await sleep(100);
  const copy = join(root, `${cut}`);
  fs.mkdirSync(copy);
  for (const name of fs.readdirSync(folder).filter((name) => name !== "locks")) {
    const [stats, bytes] = look(join(folder, name));
    if (!bytes) continue;
    const safe = synced.get(identity(stats)) ?? 0;
    // A hole is only possible in more than one line, and never in a file's first.
    const hasHole = cut % 2 === 1 && safe > 0 && bytes.length - safe > 70;
    fs.writeFileSync(
      join(copy, name),
      hasHole ? bytes.fill(0, safe, safe + 20) : bytes.subarray(0, safe),
    );
  }
  console.log(JSON.stringify({ copy, acknowledged }));
}
isOver = true;
await Promise.all(writers);
await store.close();
