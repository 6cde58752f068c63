import { computed, type Signal, signal } from "@preact/signals";
import type { Player, TartariaError, TurnGame } from "@tartaria/core";
import {
  type ClientState,
  describeAbsence,
  makeInvitation,
  PHRASES,
  type Phrase,
  playAtTable,
  remarksOn,
  type SeenMatch,
  TableClient,
  type TableRequest,
} from "@tartaria/online";
import { Connection } from "../playback/connection.js";
import { Playback } from "../playback/playback.js";
import { notify, notifyError, warn } from "../shell/notices.js";
import { loadOnlineGame } from "./games.js";
import { keepTable, keptTables, onKeptChange } from "./kept-tables.js";
import { MatchLog } from "./match-log.js";
import type { OnlineGame } from "./online-game.js";

/** A screen that falls further behind the table than this many events jumps to the present. */
const LONGEST_BACKLOG = 60;

/** What can be opened over a match. */
export type Drawer = "phrases" | "table";

/** The address of the site that this page is part of. */
export function ownSite(): string {
  return location.origin + location.pathname;
}

/** An online table, for as long as its page is open. It keeps the seat's token, and logs each match. */
export class RemoteTable {
  readonly id: string;
  readonly state: Signal<ClientState<TurnGame>>;
  readonly game = signal<OnlineGame | undefined>(undefined);
  /** What the screen of the latest match is given. */
  readonly shown = signal<{ number: number; connection: Connection<TurnGame> } | undefined>(
    undefined,
  );
  /** Why the table cannot be shown. */
  readonly failure = signal<unknown>(undefined);
  /** Whether the match is over, and its screen has yet to show how. */
  readonly hidesResult = computed(
    () => this.state.value.table?.stage === "over" && !this.shown.value?.connection.finished.value,
  );
  /** Whether the last move that was made here arrived after a bot had made it. */
  readonly wasTooLate = signal(false);
  readonly drawer = signal<Drawer | undefined>(undefined);
  readonly showsPrivateLink = signal(false);
  private current: TableClient;
  private following: { readonly number: number; readonly stop: AbortController } | undefined;
  private readonly log: MatchLog;
  private readonly closed = new AbortController();
  /** Whether the latest match began before this page could see it do so. */
  private cameLate = true;

  /** @param privateToken - That of a private link, whose seat moves here. */
  constructor(id: string, privateToken?: string) {
    this.id = id;
    this.log = new MatchLog(id);
    this.current = this.connect(keptTables().get(id)?.token, privateToken);
    this.state = signal(this.client.state);
    document.addEventListener("visibilitychange", () => this.jumpToPresent(), {
      signal: this.closed.signal,
    });
    onKeptChange(() => {
      const token = keptTables().get(id)?.token;
      if (token && token !== this.client.token) this.replaceClient(token);
    });
  }

  get client(): TableClient {
    return this.current;
  }

  /** Asks something of the table, and tells of a refusal. */
  ask(request: TableRequest): void {
    this.client.ask(request).catch((error: TartariaError) => {
      // Those that end the client are told of in `recover`.
      if (this.client.state.error !== error && error.code !== "revoked-token") notifyError(error);
    });
  }

  /** Opens one drawer, or closes it. The private link is shown again only when it is asked for. */
  openDrawer(drawer: Drawer | undefined): void {
    this.drawer.value = drawer;
    if (drawer !== "table") this.showsPrivateLink.value = false;
  }

  close(): void {
    this.closed.abort();
    onKeptChange(undefined);
    this.following?.stop.abort();
    this.client.close();
  }

  private connect(token: string | undefined, privateToken?: string): TableClient {
    const link = makeInvitation({ site: ownSite(), table: this.id, token: privateToken });
    const client = new TableClient(link, {
      token,
      guest: true,
      // Matches may have ended since this browser was last here.
      fromMatch: keptTables().get(this.id)?.logged,
      onPhrase: (seat, phrase) => this.tellPhrase(seat, phrase),
    });
    keepTable(this.id, { token: client.token });
    const isCurrent = (): boolean => client === this.client && !this.closed.signal.aborted;
    client.subscribe(async () => {
      if (!isCurrent()) return;
      const { status, error, matches } = client.state;
      const logged = this.log.take(matches);
      if (status !== "closed" || !error) return this.follow(client.state);
      // A token that has lost its seat is the only way to its matches, so it is kept until they are saved.
      await logged;
      if (isCurrent()) this.recover(error, token === undefined, privateToken);
    });
    return client;
  }

  private replaceClient(token: string | undefined, privateToken?: string): void {
    const last = this.client;
    this.following?.stop.abort();
    [this.following, this.shown.value, this.cameLate] = [undefined, undefined, true];
    this.current = this.connect(token, privateToken);
    this.state.value = this.client.state;
    this.openDrawer(undefined);
    last.close();
  }

  // A token that has lost its seat gives way to a new one, which watches or takes the private link's seat.
  private recover(error: TartariaError, wasNew: boolean, privateToken: string | undefined): void {
    if (error.code !== "revoked-token" && error.code !== "wrong-token") {
      if (error.code === "unknown-table") keepTable(this.id, { seated: undefined });
      this.failure.value = error;
      return;
    }
    const isLinkUntried = privateToken !== undefined && !this.state.peek().table;
    const kept = keptTables().get(this.id)?.token;
    keepTable(this.id, { seated: undefined });
    if (isLinkUntried && !wasNew) return this.replaceClient(undefined, privateToken);
    const used = {
      en: "That private link has been used already, so you are watching.",
      es: "Ese enlace privado ya se ha usado, así que estás mirando.",
    };
    if (isLinkUntried) warn(used);
    else notify(error.summary);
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
    if (!game) return this.loadGame(table.game);
    const latest = matches.at(-1);
    const isNew =
      latest && state.status === "connected" && latest.number !== this.following?.number;
    if (isNew) this.show(game, latest, this.cameLate && latest.events.length > 0);
    this.cameLate = false;
  }

  private remember({ table, seat, matches }: ClientState<TurnGame>): void {
    if (!table) return;
    const { game, settings, stage, seats } = table;
    const names = seats.flatMap(({ name }) => name ?? []);
    const rules = this.game.peek()?.describe(settings);
    const seated = seat === null ? undefined : { game, names, rules, stage };
    const logged =
      keptTables().get(this.id)?.logged ?? (seated && (matches.at(-1)?.number ?? 1) - 1);
    keepTable(this.id, { seated, logged });
  }

  private tellAbsences(before: ClientState<TurnGame>, now: ClientState<TurnGame>): void {
    for (const [seat, { name, away, absence }] of now.table?.seats.entries() ?? []) {
      if (seat === now.seat) {
        // A move that is taken ends its player's absence, so one that leaves it standing was refused.
        if (!absence || away) this.wasTooLate.value = false;
        else if (before.sending && !now.sending) this.wasTooLate.value = true;
      } else if (name && away && absence && before.table?.seats[seat]?.away === false) {
        notify(describeAbsence(name, absence));
      }
    }
  }

  private loadGame(name: string): void {
    loadOnlineGame(name).then(
      (game) => {
        this.game.value = game;
        if (this.client.state.status === "closed") return;
        this.remember(this.client.state);
        this.follow(this.client.state);
      },
      (error) => {
        this.failure.value = error;
      },
    );
  }

  // The screen is made with the match's first events, since it cannot draw a table from none.
  private show(game: OnlineGame, { number, seat }: SeenMatch<TurnGame>, atPresent: boolean): void {
    const { client } = this;
    const stop = new AbortController();
    this.following?.stop.abort();
    this.following = { number, stop };
    let connection: Connection<TurnGame> | undefined;
    const player: Player<TurnGame> = {
      observe: (events) => {
        if (connection) connection.observe(events);
        else {
          const firstStep = events.findIndex((event) => game.linger(event) > 0) + 1;
          const playback = new Playback(
            game.linger,
            events,
            atPresent ? events.length : firstStep || 1,
          );
          connection = new Connection(seat === null ? [] : [seat], playback);
          this.shown.value = { number, connection };
        }
        const { matches, table } = client.state;
        const match = matches.find((one) => one.number === number);
        if (match && match.standIns.length !== connection.remarks.peek().size) {
          connection.remarks.value = remarksOn(match, table);
        }
        const { playback } = connection;
        if (playback.events.peek().length - playback.shown.peek() > LONGEST_BACKLOG)
          this.jumpToPresent();
      },
      choose: (turn, signal) => connection?.choose(turn, signal),
      refused: (error) => connection?.refused(error),
    };
    playAtTable(client, player, { match: number, signal: stop.signal }).then(
      (replay) => connection?.end(replay),
      (error) => stop.signal.aborted || client.state.status === "closed" || notifyError(error),
    );
  }

  private jumpToPresent(): void {
    const playback = this.shown.peek()?.connection.playback;
    if (playback && !playback.paused.peek()) playback.shown.value = playback.events.peek().length;
  }

  private tellPhrase(seat: number, phrase: Phrase): void {
    const name = this.client.state.table?.seats[seat]?.name;
    const words = PHRASES[phrase];
    if (words) notify({ en: `${name}: ${words.en}`, es: `${name}: ${words.es}` });
  }
}
