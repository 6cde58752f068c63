import { quote, TartariaError, type Turn, type TurnGame } from "@tartaria/core";
import type { TableInfo } from "../protocol/messages.js";
import { hasResigned } from "../protocol/resignation.js";
import { Clock } from "./clock.js";
import {
  type Change,
  type Entry,
  FORMAT,
  type Opened,
  type RequestId,
  type Stamp,
} from "./entries.js";
import type { HostedGame, HostedGames } from "./hosted-game.js";
import { type Occupant, Seating } from "./seating.js";
import { TableMatch } from "./table-match.js";

/** The state that a table's log leads to. Nothing changes it but the next entry. */
export class Table {
  readonly opened: Opened;
  readonly hosted: HostedGame;
  readonly seating: Seating;
  readonly clock: Clock;
  readonly matches: TableMatch[] = [];
  /** The entries in the log. */
  length = 1;
  /** When the last of them was made. */
  changedAt: number;
  /** The entries and the events together, which is what a table's memory grows with. */
  size = 1;
  /** The log's length after its last action. A move from before that is stale. */
  lastAction = 0;
  /** The actions since a person last made one, or since the match started. */
  unattended = 0;
  /** Goes up whenever the seats or the stage change. */
  revision = 0;
  /** The requests that the log has answered, each as its sender and its id. */
  private readonly answered = new Set<string>();
  /** Whether the mover's time has run out. A bot then makes the move, even if they return first. */
  private isOverdue = false;

  /** Throws `unknown-game` or `newer-format`. */
  constructor(opened: Opened & Partial<Stamp>, games: HostedGames) {
    if (opened.format > FORMAT) throw newerFormat();
    this.opened = opened;
    this.changedAt = opened.time ?? 0;
    this.hosted = findGame(games, opened.game);
    this.seating = new Seating(opened.seats);
    this.clock = new Clock(opened.clock);
    if (opened.host) this.seating.sit(opened.seats.indexOf(null), opened.host);
    for (const [seat, user] of opened.users?.entries() ?? []) {
      if (user) this.seating.sit(seat, user);
    }
  }

  get stage(): TableInfo["stage"] {
    const match = this.matches.at(-1);
    return !match ? "waiting" : match.ending ? "over" : "playing";
  }

  /** The match in play, if there is one. */
  get match(): TableMatch | undefined {
    const match = this.matches.at(-1);
    return match?.ending ? undefined : match;
  }

  /** Its game. */
  get game(): TurnGame | undefined {
    return this.match?.game;
  }

  /** The seat that must move, or null. */
  get mover(): number | null {
    return this.game?.turn ?? null;
  }

  /** The person whose move is awaited. There is none if a bot is to move, even in a person's place. */
  get awaited(): Occupant | undefined {
    const occupant = this.seating.seats[this.mover ?? -1];
    return occupant?.key && !occupant.away && !this.isOverdue ? occupant : undefined;
  }

  /** When that person's time runs out, or null if no clock runs. */
  get deadline(): number | null {
    return this.awaited ? this.clock.deadline : null;
  }

  /** Whether every seat is taken, and the match is the first or someone has asked for it. */
  get wantsMatch(): boolean {
    const { seats } = this.seating;
    if (this.stage === "playing" || seats.includes(null)) return false;
    return this.stage === "waiting" || seats.some((one) => one?.ready);
  }

  /** Whether the log holds the answer to a request. */
  hasAnswered({ sender, id }: RequestId): boolean {
    return this.answered.has(`${sender} ${id}`);
  }

  /** What the mover is asked, if a seat is to move. */
  turn(): Turn<TurnGame> | undefined {
    const { game, mover: seat } = this;
    return game && seat !== null ? { seat, view: game.view(seat), legal: game.legal() } : undefined;
  }

  /** Whether a change would end the match in play, or leave it to end with no person's help. */
  isDecisive(change: Change): boolean {
    if (change.type === "resigned") return this.match?.hangsOn(change.seat) ?? false;
    return change.type === "action" && (this.match?.endsWith(change.action) ?? false);
  }

  /** What the game calls each seat's person. */
  get aliases(): (string | undefined)[] {
    return this.seating.seats.map((one) => one?.alias ?? one?.name);
  }

  /** The game's name for every seat, the free ones too. */
  names(given = this.aliases): readonly string[] {
    return this.hosted.nameSeats?.(given) ?? given.map((name, seat) => name ?? `Bot ${seat + 1}`);
  }

  /** Takes the log's next entry. Throws `newer-format` for one that a later version wrote. */
  apply(entry: Entry): void {
    if (entry.type === "action") this.act(entry);
    else this.change(entry);
    if (entry.sender !== undefined) this.answered.add(`${entry.sender} ${entry.id}`);
    this.changedAt = entry.time;
    this.length++;
    this.size++;
  }

  private act({ action, by, time }: Extract<Entry, { type: "action" }>): void {
    const { hosted } = this;
    const match = this.matches.at(-1) as TableMatch;
    const seat = match.game.turn;
    const events = match.game.apply(action);
    const mover = this.seating.seats[seat ?? -1];
    if (seat !== null && mover?.absence) {
      const { cause, moves } = mover.absence;
      if (by === "bot" && events.length > 0) match.standIns.set(match.events.length, seat);
      // A person's own move shows that they are back.
      if (by === "bot") mover.absence = { cause, moves: moves + 1 };
      else this.seating.mark(seat, { away: false, absence: null });
      this.revision++;
    }
    this.isOverdue = false;
    this.unattended = by === "person" ? 0 : this.unattended + 1;
    let showMs = 0;
    for (const event of events) {
      match.events.push(event);
      showMs += hosted.linger?.(event) ?? 0;
      this.size++;
    }
    this.clock.afterAction(time, showMs, by === "person");
    this.lastAction = this.length + 1;
    if (!match.game.over) return;
    match.settle();
    this.revision++;
  }

  private change(entry: Exclude<Entry, { type: "action" }>): void {
    const { seating } = this;
    this.revision++;
    switch (entry.type) {
      case "seated":
        return seating.sit(entry.seat, entry);
      case "key-replaced":
        return seating.replaceKey(entry.seat, entry.key);
      case "freed":
      case "left":
        return seating.free(entry.seat, entry.type);
      case "bot-seated":
        return seating.seatBot(entry.seat, entry.bot);
      case "swapped":
        return seating.swap(entry.seat, entry.other);
      case "ready":
        return seating.mark(entry.seat, { ready: true, away: false });
      case "timed-out":
      case "handed-over":
        this.isOverdue ||= entry.type === "timed-out";
        return seating.mark(entry.seat, { away: true, absence: { cause: entry.type, moves: 0 } });
      case "resigned":
        seating.mark(entry.seat, { away: true, absence: { cause: entry.type, moves: 0 } });
        return this.match?.settle();
      case "returned":
        if (hasResigned(seating.seats[entry.seat])) this.match?.reprieved.add(entry.seat);
        if (entry.seat === this.mover && !this.isOverdue) this.clock.restart(entry.time);
        return seating.mark(entry.seat, { away: false });
      case "clock-restarted":
        return this.clock.restart(entry.time);
      case "started":
        return this.begin(entry.setup, entry.time);
      default:
        throw newerFormat();
    }
  }

  private begin(setup: unknown, time: number): void {
    const roster = [...this.seating.seats];
    this.matches.push(new TableMatch(this.hosted, { setup, time }, roster));
    [this.isOverdue, this.unattended] = [false, 0];
    for (const [seat, one] of roster.entries()) {
      const absence = one?.away && one.absence ? { ...one.absence, moves: 0 } : null;
      this.seating.mark(seat, { ready: false, absence });
    }
    this.clock.afterAction(time, 0, true);
    this.lastAction = this.length + 1;
  }
}

/** One of a server's games. Throws `unknown-game`. */
export function findGame(games: HostedGames, name: string): HostedGame {
  if (Object.hasOwn(games, name)) return games[name] as HostedGame;
  const known = Object.keys(games).join(", ");
  throw new TartariaError("unknown-game", {
    en: `This server has no game called ${quote(name)}. It has: ${known}.`,
    es: `Este servidor no tiene el juego ${quote(name)}. Tiene: ${known}.`,
  });
}

function newerFormat(): TartariaError {
  return new TartariaError("newer-format", {
    en: "A later version wrote this table. The server needs an update.",
    es: "Esta mesa la escribió una versión posterior. Hay que actualizar el servidor.",
  });
}
