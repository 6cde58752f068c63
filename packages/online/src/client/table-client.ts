import {
  type ActionOf,
  type Replay,
  type SeatEventOf,
  TartariaError,
  type Turn,
  type TurnGame,
} from "@tartaria/core";
import { checkOptions } from "@tartaria/core/engine";
import { type Invitation, makeInvitation, parseInvitation } from "../protocol/invitation.js";
import {
  type Hello,
  type MoveRequest,
  PROTOCOL,
  type Refused,
  type ServerMessage,
  type StandIn,
  type Standing,
  type TableInfo,
  type TableRequest,
  type Update,
} from "../protocol/messages.js";
import type { Phrase } from "../protocol/phrases.js";
import { refusal } from "../protocol/refusals.js";
import { newSecret } from "../protocol/secrets.js";
import { applyPatch } from "../protocol/view-patch.js";
import { type Credentials, errorOf } from "./call.js";
import { Line } from "./line.js";
import { Outbox } from "./outbox.js";
import { onPageChange } from "./page-changes.js";

/** How long the server may say nothing before it is pinged. */
const QUIET_MS = { least: 1000, most: 8000 };
/** The share of a move's time that may pass in silence. */
const QUIET_SHARE = 0.2;

/** How a client comes to a table. */
export interface ClientOptions extends Credentials {
  /** The token of a seat that it already has. */
  readonly token?: string;
  /** Whether that token may have no seat yet. Otherwise such a token is refused with `wrong-token`. */
  readonly guest?: boolean;
  /** The first match to be sent, counted from 1; by default the latest. */
  readonly fromMatch?: number;
  /** The milliseconds for which it keeps trying while the server is away; by default for ever. */
  readonly patienceMs?: number;
  /** Whether `state.view` follows every action, and not only the client's own turns. */
  readonly views?: boolean;
  /** Hears each phrase that a player says. */
  readonly onPhrase?: (seat: number, phrase: Phrase) => void;
}

/** One of a table's matches, as far as a client has been told of it. */
export interface SeenMatch<Match extends TurnGame> {
  /** Its number at the table, from 1. */
  readonly number: number;
  /** The seat that the client has in it, or null for an onlooker. */
  readonly seat: number | null;
  /** That seat's events, each once and in order. The list grows in place. */
  readonly events: readonly SeatEventOf<Match>[];
  /** The moves among them that a bot made in a person's place. This list grows in place too. */
  readonly standIns: readonly StandIn[];
  /** The whole match, once it is over. */
  readonly replay: Replay | undefined;
  /** The seats that won, once it is over. */
  readonly winners: readonly number[] | undefined;
}

/** How a table stands for a client. Each change makes a new object. */
export interface ClientState<Match extends TurnGame> {
  /** It is `connected` once it has caught up with the table, and `closed` for good. */
  readonly status: "connecting" | "connected" | "reconnecting" | "closed";
  /** The table, once the server has described it. */
  readonly table: TableInfo | undefined;
  /** The client's seat, or null. */
  readonly seat: number | null;
  /** The seat that must move, or null. */
  readonly mover: number | null;
  /** When its time runs out, by this device's `Date.now()`; null if no clock runs. While reconnecting, it is the last that was heard. */
  readonly deadline: number | null;
  /** What the client is asked. It is the same object until that turn has passed. */
  readonly turn: Turn<Match> | undefined;
  /** What the client knows of the latest match, as its seat or as an onlooker. It needs the option `views`. */
  readonly view: Turn<Match>["view"] | undefined;
  /** Whether a move has been made here that the server has yet to answer. */
  readonly sending: boolean;
  /** The matches that it has been sent, the oldest first. */
  readonly matches: readonly SeenMatch<Match>[];
  /** Why it is closed, or else what holds it up for now, such as a full disk at the server. */
  readonly error: TartariaError | undefined;
}

/** A place at a table. It reconnects by itself, misses no event, and has each request done once. */
export class TableClient<Match extends TurnGame = TurnGame> {
  /** Who this client is. Keep it before asking for a seat, and pass it to come back to that seat. */
  readonly token: string;
  private readonly link: Invitation;
  private readonly options: ClientOptions;
  private readonly line: Line;
  private readonly outbox = new Outbox((message) => this.isWelcome && this.line.send(message));
  private readonly listeners = new Set<() => void>();
  private readonly closed = new AbortController();
  private current: ClientState<Match> = {
    status: "connecting",
    table: undefined,
    seat: null,
    mover: null,
    deadline: null,
    turn: undefined,
    view: undefined,
    sending: false,
    matches: [],
    error: undefined,
  };
  private publicSite: string | null = null;
  private isWelcome = false;
  /** The length of the table's log, and its length when the present turn was asked. */
  private seen = 0;
  private asked: number | undefined;
  private lastView: unknown;

  /**
   * Starts to connect. Throws `invalid-invitation`.
   *
   * @param link - An invitation, or a private link, whose seat then moves to this client.
   */
  constructor(link: string, options: ClientOptions = {}) {
    checkOptions(options, [
      "token",
      "guest",
      "fromMatch",
      "patienceMs",
      "headers",
      "views",
      "onPhrase",
    ]);
    this.link = parseInvitation(link);
    this.options = options;
    this.token = options.token ?? newSecret();
    const listener = {
      greeting: () => this.hello(),
      heard: (message: ServerMessage) => this.hear(message),
      quietMs: () => this.quietMs(),
      dropped: (error?: TartariaError) => this.noteDrop(error),
      failed: (error: TartariaError) => this.end(error),
    };
    this.line = new Line(
      { site: this.link.site, headers: options.headers },
      listener,
      options.patienceMs ?? Infinity,
    );
    onPageChange(() => this.reconnect(), this.closed.signal);
  }

  /** How the table stands now. */
  get state(): ClientState<Match> {
    return this.current;
  }

  /** The link to give to others. */
  get invitation(): string {
    return makeInvitation({ site: this.publicSite ?? this.link.site, table: this.link.table });
  }

  /** A link that moves this client's seat to whichever device opens it. It works once. */
  get privateLink(): string {
    return `${this.invitation}/${this.token}`;
  }

  /** Calls a function after each change of {@link state}, until the returned one is called. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /**
   * Resolves to the first result of a function that is not false or undefined, trying it now and
   * after each change. Rejects with the signal's reason, or with the error that closes the client.
   */
  until<Result>(
    find: (state: ClientState<Match>) => Result | false | undefined,
    signal?: AbortSignal,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        const found = signal?.aborted ? undefined : find(this.current);
        if (found !== false && found !== undefined) resolve(found);
        else if (signal?.aborted) reject(signal.reason);
        else if (this.current.status === "closed") reject(this.current.error);
        else return;
        this.listeners.delete(look);
        signal?.removeEventListener("abort", look);
      };
      this.listeners.add(look);
      signal?.addEventListener("abort", look);
      look();
    });
  }

  /** Asks something of the table. It resolves once {@link state} shows the result, or rejects with the refusal. */
  ask(request: TableRequest): Promise<void> {
    // A resignation that is held up on its way must not fall on the rematch.
    const match = this.current.matches.at(-1)?.number;
    return this.post(request.type === "resign" ? { match, ...request } : request);
  }

  /** Answers the present turn with a legal action. It resolves once that is on the server's disk. */
  move(action: ActionOf<Match>): Promise<void> {
    if (!this.current.turn) return Promise.reject(refusal("not-your-turn"));
    const done = this.post({ type: "move", seen: this.seen, action });
    this.change({});
    return done;
  }

  /** Opens a new socket now. In a page it does so by itself, on coming into view or onto a network. */
  reconnect(): void {
    if (this.current.status === "closed") return;
    this.noteDrop();
    this.line.dial();
  }

  /** Leaves. The seat is kept. */
  close(): void {
    const summary = { en: "The client is closed.", es: "El cliente está cerrado." };
    if (this.current.status !== "closed") this.end(new TartariaError("client-closed", summary));
  }

  private post(request: TableRequest | MoveRequest): Promise<void> {
    const { status, error } = this.current;
    return status === "closed" ? Promise.reject(error) : this.outbox.post(request);
  }

  private hello(): Hello {
    const { link, token, options } = this;
    const last = this.current.matches.at(-1);
    return {
      type: "hello",
      protocol: PROTOCOL,
      table: link.table,
      token,
      guest: options.guest ?? options.token === undefined,
      replaces: link.token,
      match: last?.number ?? options.fromMatch,
      events: last?.events.length,
      views: options.views || undefined,
    };
  }

  // A dead socket must be found out while there is still time to move.
  private quietMs(): number {
    if (!this.outbox.isEmpty) return QUIET_MS.least;
    const { table, seat } = this.current;
    if (seat === null || !table?.clock) return QUIET_MS.most;
    return Math.min(QUIET_MS.most, Math.max(QUIET_MS.least, 1000 * table.clock * QUIET_SHARE));
  }

  // A type of message that a later server has added is passed over.
  private hear(message: ServerMessage): void {
    if (message.type === "update") this.takeUpdate(message);
    else if (message.type === "refused") this.takeRefusal(message);
    else if (message.type === "said") this.options.onPhrase?.(message.seat, message.phrase);
    else if (message.type === "welcome") {
      this.publicSite = message.site;
      this.isWelcome = true;
      this.outbox.resend();
    }
  }

  private takeUpdate(update: Update): void {
    const matches = withUpdate(this.current.matches, update);
    const { now } = update;
    if (!now) return this.change({ matches, turn: undefined });
    this.seen = now.length;
    const patch = now.turn ?? now.sight;
    if (patch) this.lastView = applyPatch(this.lastView, patch, matches.at(-1)?.events ?? []);
    for (const id of now.done ?? []) this.outbox.settle(id);
    this.change({
      status: "connected",
      table: now.table ?? this.current.table,
      seat: now.seat,
      mover: now.mover,
      deadline: now.time === null ? null : Date.now() + now.time,
      turn: this.turnOf(now),
      view: this.options.views ? (this.lastView as Turn<Match>["view"]) : undefined,
      matches,
      error: this.outbox.isEmpty ? undefined : this.current.error,
    });
  }

  private turnOf({ turn, seat }: Standing): Turn<Match> | undefined {
    const isSame = turn !== undefined && turn.asked === this.asked;
    this.asked = turn?.asked;
    if (isSame && this.current.turn) return this.current.turn;
    return turn && ({ seat, view: this.lastView, legal: turn.legal } as Turn<Match>);
  }

  private takeRefusal(refused: Refused): void {
    const { id = "", again } = refused;
    if (again) this.outbox.retry(id);
    else this.outbox.settle(id, errorOf(refused));
    this.change({ error: again ? errorOf(refused) : undefined });
  }

  private noteDrop(error?: TartariaError): void {
    this.isWelcome = false;
    this.change({ status: "reconnecting", error });
  }

  private end(error: TartariaError): void {
    this.line.close();
    this.closed.abort();
    this.outbox.rejectAll(error);
    this.change({ status: "closed", turn: undefined, deadline: null, error });
  }

  private change(changes: Partial<ClientState<Match>>): void {
    this.current = { ...this.current, ...changes, sending: this.outbox.holdsMove };
    for (const listener of [...this.listeners]) listener();
  }
}

function withUpdate<Match extends TurnGame>(
  matches: readonly SeenMatch<Match>[],
  { match: number, viewpoint = null, events, standIns = [], replay, winners }: Update,
): readonly SeenMatch<Match>[] {
  if (number === 0) return matches;
  const last = matches.at(-1);
  const known = last?.number === number ? last : undefined;
  const match = known ?? { number, seat: viewpoint, events: [], standIns: [] };
  (match.events as unknown[]).push(...events);
  (match.standIns as StandIn[]).push(...standIns);
  if (known && !replay) return matches;
  return [...(known ? matches.slice(0, -1) : matches), { ...match, replay, winners }];
}
