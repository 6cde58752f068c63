import { computed, type Signal, signal } from "@preact/signals-core";
import { type GameWords, type Localized, TartariaError, type TurnGame } from "@tartaria/core";
import {
  type ClientState,
  describeAbsence,
  describePhrase,
  makeInvitation,
  TableClient,
  type TableRequest,
} from "@tartaria/online";
import type { Host } from "../host.js";
import { type KeptTable, keepTable, keptTables, TABLES_KEY } from "./kept-tables.js";
import { PacedTable } from "./paced-table.js";
import { hasPlayed, type PlayedMatch, recordOnline } from "./records.js";

/** Which table, and how its game is had. */
export interface RemoteTableOptions<Game> {
  /** The address of the table's server. */
  readonly site: string;
  /** The table's id. */
  readonly table: string;
  /** The token of a private link, whose seat moves here. */
  readonly token?: string;
  /** Loads a game by the name that the server has for it. `plainWords` serves for any. */
  readonly loadGame: (name: string) => Promise<Game>;
}

/** A game's definition or its words, and perhaps a few words on a table's settings. */
type TableGame = GameWords & { describe?(settings: unknown): Localized };

/** An online table, for as long as its page is open. It keeps the seat's token, and logs each match once. */
export class RemoteTable<Game extends TableGame = GameWords> {
  /** How the table stands. */
  readonly state: Signal<ClientState<TurnGame>>;
  /** Its game, once that has loaded. */
  readonly game = signal<Game | undefined>(undefined);
  /** The latest match's number, and all that is to be drawn of it. */
  readonly shown = computed(() => this.paced.value?.shown.value);
  /** Why the table cannot be shown. */
  readonly failure = signal<unknown>(undefined);
  /** Whether the match is over, and its screen has yet to show how. */
  readonly hidesResult = computed(
    () => this.state.value.table?.stage === "over" && !this.shown.value?.screen.finished.value,
  );
  /** Whether the last move that was made here arrived after a bot had made it. */
  readonly wasTooLate = signal(false);
  private readonly host: Host;
  private readonly options: RemoteTableOptions<Game>;
  private readonly stopWatching: () => void;
  private current: TableClient;
  private readonly paced = signal<PacedTable | undefined>(undefined);
  private isClosed = false;
  /** The numbers of the matches that have been given to the log, and the saving of them all. */
  private readonly given = new Set<number>();
  private saving = Promise.resolve();

  constructor(host: Host, options: RemoteTableOptions<Game>) {
    this.host = host;
    this.options = options;
    this.current = this.connect(this.kept?.token, options.token);
    this.state = signal(this.client.state);
    this.stopWatching = host.watch(TABLES_KEY, () => {
      const token = this.kept?.token;
      if (token && token !== this.client.token) this.replaceClient(token);
    });
  }

  /** The client. Another takes its place if its token loses its seat, or another tab takes one. */
  get client(): TableClient {
    return this.current;
  }

  /** Asks something of the table, and tells of a refusal. */
  ask(request: TableRequest): void {
    this.client.ask(request).catch((error: TartariaError) => {
      // Those that end the client are told of in `recover`.
      if (this.client.state.error === error || error.code === "revoked-token") return;
      this.host.notifyError(error);
    });
  }

  /** Shows at once all that the screen has yet to, unless it is paused. */
  jumpToPresent(): void {
    this.paced.peek()?.jumpToPresent();
  }

  /** Leaves. The seat is kept. */
  close(): void {
    this.isClosed = true;
    this.stopWatching();
    this.paced.peek()?.close();
    this.client.close();
  }

  private get kept(): KeptTable | undefined {
    return keptTables(this.host).get(this.options.table);
  }

  private keep(changes: Partial<KeptTable>): void {
    keepTable(this.host, this.options.table, changes);
  }

  private connect(token: string | undefined, privateToken?: string): TableClient {
    const client = new TableClient(makeInvitation({ ...this.options, token: privateToken }), {
      token,
      guest: true,
      // Matches may have ended since this browser was last here.
      fromMatch: this.kept?.logged,
      onPhrase: (seat, phrase) => {
        const words = describePhrase(client.state.table, seat, phrase);
        if (words) this.host.notify(words);
      },
    });
    this.keep({ token: client.token });
    const isCurrent = (): boolean => client === this.client && !this.isClosed;
    client.subscribe(async () => {
      if (!isCurrent()) return;
      const { status, error, matches } = client.state;
      for (const match of matches.filter(hasPlayed)) this.log(match);
      if (status !== "closed" || !error) return this.follow(client.state);
      // A token that has lost its seat is the only way to its matches, so it is kept until they are saved.
      await this.saving;
      if (isCurrent()) this.recover(error, token === undefined, privateToken);
    });
    return client;
  }

  private replaceClient(token: string | undefined, privateToken?: string): void {
    const last = this.client;
    this.paced.peek()?.close();
    this.paced.value = undefined;
    this.current = this.connect(token, privateToken);
    this.state.value = this.client.state;
    last.close();
  }

  // A token that has lost its seat gives way to a new one, which watches or takes the private link's seat.
  private recover(error: TartariaError, wasNew: boolean, privateToken: string | undefined): void {
    if (error.code !== "revoked-token" && error.code !== "wrong-token") {
      if (["unknown-table", "table-removed"].includes(error.code)) this.keep({ seated: undefined });
      this.failure.value = error;
      return;
    }
    const isLinkUntried = privateToken !== undefined && !this.state.peek().table;
    const kept = this.kept?.token;
    this.keep({ seated: undefined });
    if (isLinkUntried && !wasNew) return this.replaceClient(undefined, privateToken);
    const used = {
      en: "That private link has been used already, so you are watching.",
      es: "Ese enlace privado ya se ha usado, así que estás mirando.",
    };
    if (isLinkUntried) this.host.notifyError(new TartariaError(error.code, used));
    else this.host.notify(error.summary);
    this.replaceClient(kept === this.client.token ? undefined : kept);
  }

  private follow(state: ClientState<TurnGame>): void {
    const before = this.state.peek();
    this.state.value = state;
    const { table, seat, matches } = state;
    if (!table) return;
    // Another tab has opened a private link, so what this one was told as an onlooker will not do.
    const isMisplaced = table.stage === "playing" && seat !== null && matches.at(-1)?.seat === null;
    if (isMisplaced && state.status === "connected") return this.replaceClient(this.client.token);
    this.tellAbsences(before, state);
    const game = this.game.peek();
    if (table !== before.table) this.remember(state);
    if (!game) return void this.loadGame(table.game);
    const onError = (error: unknown): void => this.host.notifyError(error);
    this.paced.value ??= new PacedTable<TurnGame>(game, this.client, { onError });
  }

  private remember({ table, seat, matches }: ClientState<TurnGame>): void {
    if (!table) return;
    const { game, settings, stage, seats } = table;
    const names = seats.flatMap(({ name }) => name ?? []);
    const rules = this.game.peek()?.describe?.(settings);
    const seated = seat === null ? undefined : { game, names, rules, stage };
    const logged = this.kept?.logged ?? (seated && (matches.at(-1)?.number ?? 1) - 1);
    this.keep({ seated, logged });
  }

  private log(match: PlayedMatch): void {
    if (this.given.has(match.number)) return;
    this.given.add(match.number);
    const save = async (): Promise<void> => {
      if (match.number <= (this.kept?.logged ?? 0)) return;
      const game = await this.options.loadGame(match.replay.game);
      const record = recordOnline(game, match, this.host.language.peek());
      if (await this.host.saveRecord(record)) this.keep({ logged: match.number });
    };
    this.saving = this.saving.then(save).catch((error: unknown) => this.host.notifyError(error));
  }

  private tellAbsences(before: ClientState<TurnGame>, now: ClientState<TurnGame>): void {
    for (const [seat, { name, away, absence }] of now.table?.seats.entries() ?? []) {
      if (seat === now.seat) {
        // A move that is taken ends its player's absence, so one that leaves it standing was refused.
        if (!absence || away) this.wasTooLate.value = false;
        else if (before.sending && !now.sending) this.wasTooLate.value = true;
      } else if (name && away && absence && before.table?.seats[seat]?.away === false) {
        this.host.notify(describeAbsence(name, absence));
      }
    }
  }

  private async loadGame(name: string): Promise<void> {
    try {
      this.game.value = await this.options.loadGame(name);
      if (this.isClosed || this.client.state.status === "closed") return;
      this.remember(this.client.state);
      this.follow(this.client.state);
    } catch (error) {
      this.failure.value = error;
    }
  }
}
