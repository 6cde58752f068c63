import type { Event } from "../match/events.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { Seen } from "../seats/history.js";
import type { View } from "../seats/view.js";
import { type Face, facesOpenTo } from "../tiles/faces.js";
import type { Numbering } from "./numbering.js";

/** A stretch of an observation. */
export interface Span {
  /** Where it starts. */
  readonly offset: number;
  /** How many numbers it has; 0 if the rules have no use for it. */
  readonly length: number;
}

/** The parts of an observation. Seats and sides are counted from the observer's own, which is first. */
export interface ObservationLayout {
  /** By tile: 1 if the observer holds it. */
  readonly hand: Span;
  /** By seat and then tile: 1 if that seat laid it. */
  readonly laid: Span;
  /** By value: how many open faces have it. With trains, by owner first, and nobody's last. */
  readonly faces: Span;
  /** By seat and then value: 1 if it has passed on that value, and has taken no tile since. */
  readonly passed: Span;
  /** By seat: how many tiles it holds. The boneyard's count follows. */
  readonly counts: Span;
  /** By side: its score, as a share of the rules' target. */
  readonly scores: Span;
  /** With trains, by seat: 1 if its train is marked. */
  readonly marked: Span;
  /** With redeals or exchanges, by tile: 1 if the observer has set it aside. */
  readonly aside: Span;
}

/** The parts of a view that an observation holds, besides its history. */
export type Holdings = Pick<
  View,
  "seat" | "tiles" | "faces" | "counts" | "boneyard" | "scores" | "target" | "rules" | "swap"
>;

/** Follows a hand's events, and writes what a seat knows of it as numbers. */
export class Observer {
  readonly layout: ObservationLayout;
  /** How many numbers an observation has. */
  readonly size: number;
  private readonly numbering: Numbering;
  private readonly players: number;
  private readonly values: number;
  /** The ones of `laid` and of `passed`, as seat 0 sees them. Any other seat's are these, rotated. */
  private laid: number[] = [];
  private passed: number[] = [];
  private faces: readonly Face[] = [];

  constructor({ rules, tiles }: Ruleset, numbering: Numbering, players: number, teams: number) {
    this.numbering = numbering;
    this.players = players;
    this.values = rules.set.highest + 1;
    let size = 0;
    const span = (length: number): Span => {
      size += length;
      return { offset: size - length, length };
    };
    this.layout = {
      hand: span(tiles.length),
      laid: span(players * tiles.length),
      faces: span(numbering.owners * this.values),
      passed: span(players * this.values),
      counts: span(players + 1),
      scores: span(teams),
      marked: span(rules.centre?.trains ? players : 0),
      aside: span(rules.redeal || rules.exchange ? tiles.length : 0),
    };
    this.size = size;
  }

  /** Takes in what has just happened. It reads only what every seat saw. */
  follow(events: readonly (Event | Seen)[]): void {
    const { values } = this;
    for (const event of events) {
      if (event.type === "play") {
        this.laid.push(
          event.seat * this.layout.hand.length + this.numbering.tileNumber(event.tile),
        );
        this.faces = event.faces;
      } else if (event.type === "pass") {
        for (const { value } of facesOpenTo(this.faces, event.seat)) {
          this.passed.push(event.seat * values + value);
        }
        this.faces = event.faces ?? this.faces;
      } else if (event.type === "exchange") {
        if ((typeof event.drawn === "number" ? event.drawn : event.drawn.length) === 0) continue;
        this.passed = this.passed.filter((place) => Math.floor(place / values) !== event.seat);
      } else if (event.type === "hand-started") this.startHand(event.faces ?? []);
    }
  }

  /** Forgets the last hand. A new one starts with these faces. */
  startHand(faces: readonly Face[]): void {
    this.laid = [];
    this.passed = [];
    this.faces = faces;
  }

  /** Writes a seat's observation into an array of zeros. Of the secrets, it reads only that seat's. */
  write(known: Holdings, into: Float32Array): void {
    const { layout, numbering, players, values } = this;
    const { seat, counts, scores, swap } = known;
    for (const tile of known.tiles) into[numbering.tileNumber(tile)] = 1;
    writeRotated(into, layout.laid, this.laid, seat * layout.hand.length);
    writeRotated(into, layout.passed, this.passed, seat * values);
    for (const face of known.faces) {
      const owner = numbering.ownerOf(face, seat);
      const place = layout.faces.offset + owner * values + face.value;
      into[place] = (into[place] ?? 0) + 1;
      if (face.marked && face.owner !== null) into[layout.marked.offset + owner] = 1;
    }
    for (let step = 0; step < players; step++) {
      into[layout.counts.offset + step] = counts[(seat + step) % players] ?? 0;
    }
    into[layout.counts.offset + players] = known.boneyard;
    const target = known.target ?? known.rules.score.target;
    for (let step = 0; step < scores.length; step++) {
      into[layout.scores.offset + step] = (scores[(seat + step) % scores.length] ?? 0) / target;
    }
    if (swap?.seat !== seat) return;
    for (const tile of swap.chosen) into[layout.aside.offset + numbering.tileNumber(tile)] = 1;
  }
}

function writeRotated(
  into: Float32Array,
  { offset, length }: Span,
  ones: readonly number[],
  by: number,
): void {
  for (let index = 0; index < ones.length; index++) {
    const place = (ones[index] ?? 0) - by;
    into[offset + (place < 0 ? place + length : place)] = 1;
  }
}
