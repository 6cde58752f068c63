import { createNarrator, type Event, type Passage, replay, type Tile } from "@tartaria/domino";
import type { Io } from "../io/io.js";
import { type Paint, rule, wrap } from "../io/layout.js";
import { Pacer } from "../io/pacer.js";
import { Transcript } from "../io/transcript.js";
import { drawTable } from "./table.js";
import { paintTiles } from "./tiles.js";

/** The flags that decide how a match is shown. */
export interface StageOptions {
  readonly json?: boolean;
  readonly pace?: number;
}

const USUAL_PACE = 700;

/** Tells a match as it goes: as JSON, as plain narration, or in colour and paced at a terminal. */
export class Stage {
  readonly transcript: Transcript;
  readonly pacer: Pacer;
  readonly width: number;
  private readonly io: Io;
  private readonly json: boolean;
  private readonly people: readonly number[];
  private readonly tell: (event: Event) => Passage;
  private table: Extract<Event, { type: "play" }>[] = [];

  /** @param people - The seats that people play. While there are any, the other hands are hidden. */
  constructor(
    io: Io,
    { json = false, pace = USUAL_PACE }: StageOptions,
    people: readonly number[] = [],
  ) {
    this.people = people;
    this.io = io;
    this.json = json;
    this.transcript = new Transcript(io);
    this.pacer = new Pacer(io, json ? 0 : pace);
    this.width = Math.min(io.width, 120) - 1;
    this.tell = createNarrator(io.language, people.length === 1 ? people[0] : undefined);
  }

  /** Shows the next events. */
  async present(events: readonly Event[]): Promise<void> {
    for (const event of events) {
      const passage = this.tell(event);
      if (this.json) {
        this.transcript.keep(passage.text);
        await this.io.printJson(this.people.length > 0 ? this.faceDown(event) : event);
      } else if (this.io.terminal) await this.perform(event, passage);
      else await this.transcript.show(passage.text);
    }
  }

  /** Shows lines that are meant for a player, and are no event. Beside JSON they go to stderr. */
  async show(lines: readonly string[]): Promise<void> {
    if (this.json) this.io.prompt(`${lines.join("\n")}\n`);
    else await this.transcript.showLines(lines);
  }

  // The event with null for each tile that only a bot may know.
  private faceDown(event: Event): unknown {
    const seen = (seat: number, tiles: readonly Tile[]): unknown =>
      this.people.includes(seat) ? tiles : tiles.map(() => null);
    if (event.type === "hand-started")
      return { ...event, hands: event.hands.map((tiles, seat) => seen(seat, tiles)) };
    if (event.type !== "exchange") return event;
    return {
      ...event,
      discarded: seen(event.seat, event.discarded),
      drawn: seen(event.seat, event.drawn),
    };
  }

  private async perform(event: Event, { heading, lines }: Passage): Promise<void> {
    const { bold, dim, yellow } = this.io.colors;
    if (event.type === "hand-started") {
      this.table = [];
      this.pacer.startScene();
    }
    if (event.type === "play") this.table.push(event);
    const ending = event.type === "hand-ended";
    const stress = (row: number): Paint =>
      ending && (row === 0 || row >= lines.length - 2) ? bold : String;
    const title = event.type === "hand-started" ? (["─", dim] as const) : (["═", yellow] as const);
    const shown = [
      ...(ending ? ["", ...drawTable(this.io, this.width, this.table), ""] : []),
      ...(heading ? ["", rule(this.width, bold(heading), title[0], title[1])] : []),
      ...lines.flatMap((line, row) =>
        wrap(line, this.width - 2).map((part) => `  ${stress(row)(paintTiles(this.io, part))}`),
      ),
    ];
    await this.transcript.showLines(shown);
    if (lines.length > 0 && event.type !== "match-started") await this.pacer.wait();
  }
}

/** Runs a replay through the engine, and shows it. */
export function showReplay(io: Io, snapshot: unknown, options: StageOptions): Promise<void> {
  return new Stage(io, options).present(replay(snapshot).events);
}
