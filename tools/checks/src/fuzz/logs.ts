import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { crc32 } from "node:zlib";
import {
  createMemoryStore,
  EXPORT_FORMATS,
  exportRecords,
  importRecords,
  type LogRecord,
  type LogStore,
} from "@tartaria/log-store";
import { createFileStore, readExport } from "@tartaria/log-store/node";
import { readFixture } from "../places.js";
import type { Target } from "./case.js";

/** A log's file, read from both ends, which must agree. */
export function logLines(): Target {
  const [first, ...others] = shortRecords();
  const log = Buffer.concat(
    [first, ...others].map((one) => frame(Buffer.from(JSON.stringify(one)))),
  );
  return {
    samples: [log, log, first],
    run: async (input) => {
      const folder = mkdtempSync(join(tmpdir(), "tartaria-fuzz-"));
      try {
        const store = createFileStore(join(folder, "logs.jsonl"));
        // A true checksum lets a changed record through to the checks behind it.
        writeFileSync(store.path, input.includes("checksum") ? input : frame(input));
        const [oldest, newest] = [await readAll(store, "oldest"), await readAll(store, "newest")];
        const idsOf = (records: readonly LogRecord[]): string => records.map(({ id }) => id).join();
        if (idsOf(oldest) !== idsOf(newest.reverse())) throw new Error("The two orders differ");
        await exportAll(oldest);
      } finally {
        rmSync(folder, { recursive: true });
      }
    },
  };
}

/** Exports, as `logs import` reads them. */
export function logExports(): Target {
  const records = shortRecords();
  const lines = records.map((record) => JSON.stringify(record));
  return {
    samples: [records, records[0], Buffer.from(lines.join("\n"))],
    run: async (input) => {
      const store = createMemoryStore();
      await importRecords(store, readExport(Readable.from([input])));
      await exportAll(await readAll(store, "oldest"));
    },
  };
}

// Short, so that most changes fall on the fields that are checked.
function shortRecords(): LogRecord[] {
  const records: LogRecord[] = JSON.parse(readFixture("logs.export.json").toString());
  return records.map(({ text, replay, ...record }) => ({
    ...record,
    text: text.slice(0, 80),
    replay: replay && { ...replay, setup: {}, actions: replay.actions.slice(-1) },
  }));
}

function frame(json: Buffer): Buffer {
  const body = json.subarray(1);
  const checksum = crc32(body).toString(16).padStart(8, "0");
  return Buffer.concat([Buffer.from(`{"checksum":"${checksum}",`), body, Buffer.from("\n")]);
}

async function readAll(store: LogStore, order: "oldest" | "newest"): Promise<LogRecord[]> {
  const records: LogRecord[] = [];
  for await (const record of store.read({ order })) records.push(record);
  return records;
}

async function exportAll(records: readonly LogRecord[]): Promise<void> {
  for (const format of EXPORT_FORMATS) {
    for await (const piece of exportRecords(records, format)) {
      if (piece.includes("\u001b")) throw new Error(`An escape reached the ${format} export`);
    }
  }
}
