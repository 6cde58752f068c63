import type { Table } from "../table/table.js";
import type { ServerContext } from "./context.js";
import { Room } from "./room.js";
import { TableLog } from "./table-log.js";

/** How long an empty room is kept, so that a reload need not read its table again. */
const LINGER_MS = 20_000;

interface Held {
  readonly opening: Promise<Room>;
  users: number;
  unwatch?: () => void;
  timer?: NodeJS.Timeout;
}

/** The tables that a server has in memory. One is read when a client asks for it, and never before. */
export class Rooms {
  private readonly context: ServerContext;
  private readonly held = new Map<string, Held>();

  constructor(context: ServerContext) {
    this.context = context;
  }

  /** How many there are. */
  get size(): number {
    return this.held.size;
  }

  /** How a table stands now. Its room lingers as if a client had just left. */
  async read(id: string): Promise<Table> {
    const { room, release } = await this.borrow(id);
    await room.catchUp().finally(release);
    return room.table;
  }

  /** A table's room, which is kept until `release` is called. Rejects as loading its log does. */
  async borrow(id: string): Promise<{ room: Room; release: () => void }> {
    const held = this.held.get(id) ?? this.hold(id);
    held.users++;
    clearTimeout(held.timer);
    const release = (): void => {
      if (--held.users === 0) held.timer = setTimeout(() => this.drop(id, held), LINGER_MS).unref();
    };
    try {
      return { room: await held.opening, release };
    } catch (error) {
      this.drop(id, held);
      throw error;
    }
  }

  close(): void {
    for (const [id, held] of this.held) this.drop(id, held);
  }

  private hold(id: string): Held {
    const open = async (): Promise<Room> => {
      const log = await TableLog.load(this.context, id);
      const room = new Room(this.context, log, () => this.drop(id, held));
      try {
        held.unwatch = await this.context.store.watch(id, room);
        return room;
      } catch (error) {
        room.close();
        throw error;
      }
    };
    const held: Held = { opening: open(), users: 0 };
    this.held.set(id, held);
    return held;
  }

  private drop(id: string, held: Held): void {
    if (this.held.get(id) !== held) return;
    this.held.delete(id);
    clearTimeout(held.timer);
    const shut = (room: Room): void => {
      room.close();
      held.unwatch?.();
    };
    held.opening.then(shut, () => {});
  }
}
