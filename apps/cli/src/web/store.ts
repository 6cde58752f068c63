import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { quote, TartariaError } from "@tartaria/core";
import { defaultLogPath } from "@tartaria/log-store/node";
import { type FileStoreOptions, openFileStore, type TableStore } from "@tartaria/online/server";

/** Where tables are kept. */
export type StorePlace = { readonly folder: string } | { readonly url: string };

/** The place that `--store` names, or else `TARTARIA_STORE`, or else the usual folder. Throws `bad-usage`. */
export function findStore(flag: string | undefined): StorePlace {
  const text = flag ?? (process.env.TARTARIA_STORE?.trim() || undefined);
  if (text === undefined) return { folder: join(dirname(defaultLogPath()), "tables") };
  const url = text.replace(/^valkey/, "redis");
  if (/^rediss?(\+cluster)?:\/\//.test(url)) return { url };
  const folder = text.startsWith("file://") ? pathOf(text) : !text.includes("://") && text;
  if (folder) return { folder };
  // An address may hold a password.
  const found = quote(text.replace(/\/\/.*@/s, "//…@"));
  const name = flag === undefined ? "TARTARIA_STORE" : "--store";
  throw new TartariaError("bad-usage", {
    en: `${name}: found ${found}; expected redis://…, rediss://…, redis+cluster://… or a folder.`,
    es: `${name}: se encontró ${found}; se esperaba redis://…, rediss://…, redis+cluster://… o una carpeta.`,
  });
}

/** Opens the store that is there. */
export async function openStore(place: StorePlace, options: FileStoreOptions): Promise<TableStore> {
  if ("folder" in place) return openFileStore(place.folder, options);
  const { openValkeyStore } = await import("@tartaria/online/valkey");
  return openValkeyStore(place.url, { onWarning: options.onWarning });
}

function pathOf(url: string): string | undefined {
  try {
    return fileURLToPath(url);
  } catch {
    return undefined;
  }
}
