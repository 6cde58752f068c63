// Loads for any server of four-seat tables. Each is bounded in moves and in time.
import { setTimeout as sleep } from "node:timers/promises";

const LONGEST_RUN_MS = 180_000;
const SEATED_AT_ONCE = 25;

/** Hears what happens at one table. */
export interface TableListener {
  /** A seat may move now, by calling this. */
  readonly asked: (move: () => void) => void;
  /** A seat has been sent a move. */
  readonly told: (seat: number) => void;
}

/** Opens a table at a server, and seats four sockets. They last until the server ends. */
export type Seater = (site: string, listener: TableListener) => Promise<void>;

/** A table that moves when it is told to. */
export class LoadedTable implements TableListener {
  private ready: (() => void) | undefined;
  private onReady: (() => void) | undefined;
  private untold = 0;
  private onTold: (() => void) | undefined;

  readonly asked = (move: () => void): void => {
    this.ready = move;
    this.onReady?.();
  };

  readonly told = (): void => {
    if (--this.untold === 0) this.onTold?.();
  };

  /** Makes a move, and resolves once all four seats have been sent it. */
  async move(): Promise<void> {
    if (!this.ready) {
      await new Promise<void>((resolve) => {
        this.onReady = resolve;
      });
    }
    const send = this.ready;
    [this.ready, this.onReady, this.untold] = [undefined, undefined, 4];
    await new Promise<void>((resolve) => {
      this.onTold = resolve;
      send?.();
    });
  }
}

/** Opens some tables. */
export async function seatTables(
  site: string,
  seat: Seater,
  count: number,
): Promise<LoadedTable[]> {
  const tables = Array.from({ length: count }, () => new LoadedTable());
  for (let from = 0; from < count; from += SEATED_AT_ONCE) {
    await inTime(tables.slice(from, from + SEATED_AT_ONCE).map((table) => seat(site, table)));
  }
  return tables;
}

/** Has each table make so many moves, each as soon as the last has arrived. Resolves to the moves a second. */
export async function race(tables: readonly LoadedTable[], moves: number): Promise<number> {
  const began = performance.now();
  await inTime(
    tables.map(async (table) => {
      for (let made = 0; made < moves; made++) await table.move();
    }),
  );
  return (1000 * moves * tables.length) / (performance.now() - began);
}

/**
 * Has each table make so many moves, one in each period. Resolves to each move's milliseconds from
 * when it was due, so a move that is held up by a slow one before it counts as slow too.
 */
export async function keepPace(
  tables: readonly LoadedTable[],
  moves: number,
  periodMs: number,
): Promise<number[]> {
  const began = performance.now();
  const delays: number[] = [];
  await inTime(
    tables.map(async (table, index) => {
      for (let made = 0; made < moves; made++) {
        const due = began + periodMs * (made + index / tables.length);
        await sleep(Math.max(0, due - performance.now()));
        await table.move();
        delays.push(performance.now() - due);
      }
    }),
  );
  return delays;
}

async function inTime(work: readonly Promise<unknown>[]): Promise<void> {
  const limit = sleep(LONGEST_RUN_MS, "late", { ref: false });
  if ((await Promise.race([Promise.all(work), limit])) === "late")
    throw new Error("The load is stuck");
}
