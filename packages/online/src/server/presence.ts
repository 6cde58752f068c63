/** What a server tells the others that serve a table. It is not stored, and may be lost. */
export interface Headcount {
  readonly server: string;
  /** The hashes of the tokens of the players who are connected to it. */
  readonly keys: readonly string[];
  readonly onlookers: number;
}

/** How often a server repeats its headcount. */
export const HEARTBEAT_MS = 5000;
/** A server that is silent for this long is taken for dead. */
const LAPSE_MS = 12_000;

/** Who is at a table through other servers. */
export class Presence {
  private readonly peers = new Map<string, Headcount & { readonly heardAt: number }>();

  get onlookers(): number {
    return [...this.peers.values()].reduce((sum, peer) => sum + peer.onlookers, 0);
  }

  /** Takes another server's latest headcount. */
  hear(headcount: Headcount): void {
    const isEmpty = headcount.keys.length === 0 && headcount.onlookers === 0;
    if (isEmpty) this.peers.delete(headcount.server);
    else this.peers.set(headcount.server, { ...headcount, heardAt: Date.now() });
  }

  /** Whether a player is connected to another server. */
  has(key: string): boolean {
    return this.isUnconfirmed(key, Infinity);
  }

  /** Whether a player is connected to a server that has been silent since a time, and so may be dead. */
  isUnconfirmed(key: string, since: number): boolean {
    return [...this.peers.values()].some((peer) => peer.heardAt < since && peer.keys.includes(key));
  }

  /** Forgets the servers that have fallen silent, and returns the keys of their players. */
  dropSilent(): string[] {
    const silent = [...this.peers.values()].filter(
      ({ heardAt }) => Date.now() - heardAt > LAPSE_MS,
    );
    for (const { server } of silent) this.peers.delete(server);
    return silent.flatMap(({ keys }) => keys);
  }
}
