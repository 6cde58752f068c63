import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createRecord, type LogRecord, type LogStore, type Skip } from "@tartaria/log-store";
import { onTestFinished } from "vitest";

export const record = (id: string, text = `Text of ${id}: ñ 龍 {}\n`): LogRecord => ({
  ...createRecord({ game: "test", summary: `Game ${id}`, text }),
  id,
});

export async function all<Item>(items: AsyncIterable<Item>) {
  const found: Item[] = [];
  for await (const item of items) found.push(item);
  return found;
}

/** The ids in a store, and what reading them passed over. */
export async function survey(store: LogStore, order?: "oldest" | "newest") {
  const skips: Skip[] = [];
  const records = await all(store.read({ order, onSkip: (skip) => skips.push(skip) }));
  return { ids: records.map(({ id }) => id), skips };
}

/** A log's path in a folder that goes when the test ends. */
export function scratchLog() {
  const folder = mkdtempSync(join(tmpdir(), "tartaria-log-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "logs.jsonl");
}
