import type { TurnGame } from "@tartaria/core";
import { onlineRecordId } from "@tartaria/log-store";
import type { SeenMatch } from "@tartaria/online";
import { remarksOn } from "@tartaria/online";
import { saveToLog } from "../shell/log.js";
import { notifyError } from "../shell/notices.js";
import { loadOnlineGame } from "./games.js";
import { keepTable, keptTables } from "./kept-tables.js";

/** Puts in the log each match that this browser has played at one table, once. */
export class MatchLog {
  private readonly table: string;
  private readonly taken = new Set<number>();
  private saving = Promise.resolve();

  /** @param table - Its id. */
  constructor(table: string) {
    this.table = table;
  }

  /** Saves those that are over. It resolves once all that it has been given are saved, and never rejects. */
  take(matches: readonly SeenMatch<TurnGame>[]): Promise<void> {
    for (const match of matches) {
      if (!match.replay || match.seat === null || this.taken.has(match.number)) continue;
      this.taken.add(match.number);
      this.saving = this.saving.then(() => this.save(match)).catch(notifyError);
    }
    return this.saving;
  }

  private async save(match: SeenMatch<TurnGame>): Promise<void> {
    const { number, seat, replay } = match;
    if (!replay || seat === null || number <= (keptTables().get(this.table)?.logged ?? 0)) return;
    const record = (await loadOnlineGame(replay.game)).record(replay, remarksOn(match));
    const saved = await saveToLog({ ...record, id: onlineRecordId(replay, seat), seats: [seat] });
    if (saved) keepTable(this.table, { logged: number });
  }
}
