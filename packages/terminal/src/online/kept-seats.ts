// The tokens of the seats that this user has asked for: a file for each table, beside the log.
import { appendFile, mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { describeSystemError } from "@tartaria/core";
import { defaultLogPath } from "@tartaria/log-store/node";
import type { Io } from "../io.js";

/** A seat that was asked for. The asking may have failed. */
export interface KeptSeat {
  readonly token: string;
  readonly name: string;
}

const LINE = /^([0-9a-z]{26}) (.+?)\r?$/gm;

/** A table's seats, the latest first. */
export async function readKeptSeats(table: string): Promise<KeptSeat[]> {
  const text = await readFile(pathOf(table), "utf8").catch(() => "");
  const seats = [...text.replace(/^\uFEFF/, "").matchAll(LINE)];
  return seats.map(([, token = "", name = ""]) => ({ token, name })).reverse();
}

/** Keeps a seat's token. If that fails, play goes on after a warning. */
export async function keepSeat(io: Io, table: string, { token, name }: KeptSeat): Promise<void> {
  const path = pathOf(table);
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await appendFile(path, `${token} ${name}\n`, { mode: 0o600, flush: true });
  } catch (error) {
    const cause = describeSystemError(error);
    io.warn({
      en: `could not write ${path}: ${cause.en}. If this command stops, it cannot get the seat back.`,
      es: `no se pudo escribir ${path}: ${cause.es}. Si esta orden se detiene, no podrá recuperar el asiento.`,
    });
  }
}

function pathOf(table: string): string {
  return join(dirname(defaultLogPath()), "seats", `${table}.txt`);
}
