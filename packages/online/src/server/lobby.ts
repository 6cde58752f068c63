import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Listing, Open } from "../protocol/messages.js";
import { refusal } from "../protocol/refusals.js";
import { newSecret } from "../protocol/secrets.js";
import type { Opened } from "../table/entries.js";
import { decideOpening, type NewTable } from "../table/opening.js";
import type { User } from "../table/people.js";
import type { ServerContext } from "./context.js";

const DAY_SECONDS = 24 * 60 * 60;

/** What a client can ask of a server without being at a table. */
export class Lobby {
  private readonly context: ServerContext;
  private readonly openings: RateLimiterMemory;

  constructor(context: ServerContext) {
    this.context = context;
    const points = context.limits.tablesPerAddress;
    this.openings = new RateLimiterMemory({ points, duration: DAY_SECONDS });
  }

  /** Stores the table that a client asks for, and resolves to its id. */
  async open(asked: Open, address: string, user: User | null): Promise<string> {
    await this.checkRoom();
    // A try that is refused counts too, since checking its rules is work for the thread that all tables share.
    await this.openings.consume(address).catch(() => Promise.reject(refusal("too-many-tables")));
    const opened = decideOpening(this.context.games, asked, user);
    return this.store(opened, address).catch(async (error: unknown) => {
      // The store's failure is no fault of the caller, who will try again.
      await this.openings.reward(address);
      throw error;
    });
  }

  /** Stores a table that the server itself asks for, and resolves to its id. */
  async openOwn(asked: NewTable): Promise<string> {
    await this.checkRoom();
    return this.store(decideOpening(this.context.games, asked, null));
  }

  /** The public tables that someone is at, with those that wait for players first. */
  async list(): Promise<Listing[]> {
    const listings = (await this.context.store.listings()).map((text): Listing => JSON.parse(text));
    const isOpen = ({ names }: Listing): number => Number(names.includes(null));
    return listings.sort(
      (one, other) => isOpen(other) - isOpen(one) || one.table.localeCompare(other.table),
    );
  }

  private async checkRoom(): Promise<void> {
    const { store, limits } = this.context;
    if ((await store.count()) >= limits.tables) throw refusal("server-full");
  }

  private async store(opened: Opened, address?: string): Promise<string> {
    const { store, notice } = this.context;
    const table = newSecret();
    await store.append(table, 0, JSON.stringify({ ...opened, time: Date.now() }));
    notice?.({ type: "table-opened", table, game: opened.game, public: opened.public, address });
    return table;
  }
}
