import type { TilePlayed } from "../match/events.js";
import { type Face, MOST_FACES } from "../tiles/faces.js";
import { isDouble } from "../tiles/tile.js";
import type { DutyMessage, PlayMessage, TrainMessage } from "./messages.js";

type Laid = { readonly tile: TilePlayed["tile"]; faces: readonly Face[] };

const MOST_JOINED_FACES = 6;

/** Works out which tile each face of a transcript belongs to. One that none explains is on -1. */
export class FollowedTable {
  private readonly laid: Laid[] = [];
  private readonly centre: Pick<Laid, "faces"> | undefined;

  /** @param centre - The deal's event, if the hand has a centre. The first `Caras` gives it its faces. */
  constructor(centre?: Pick<Laid, "faces">) {
    this.centre = centre;
  }

  get isEmpty(): boolean {
    return this.laid.length === 0;
  }

  /** Takes a `Tren` line, which is about the last `Caras`. */
  own({ index, marked }: TrainMessage, owner: number): void {
    this.change((face, place) =>
      place === index ? { ...face, owner, marked } : { ...face, owner: face.owner ?? null },
    );
  }

  /** Takes a `Cubrir` line, likewise. */
  owe({ indices }: DutyMessage): void {
    this.change((face, place) => (indices.includes(place) ? { ...face, duty: true } : face));
  }

  /** Takes a `Caras` line. If it is the first sign of tiles, returns one to stand for them. */
  see(told: readonly number[]): Laid | undefined {
    const values = told.slice(-MOST_FACES);
    const last = this.laid.at(-1);
    if (last) {
      // The play that led here gets them, so that spinners open and old faces close at once.
      last.faces = this.explain(values, last.faces).map(({ duty: _, ...face }) => face);
      return undefined;
    }
    if (this.centre) this.centre.faces = values.map((value) => ({ value, kind: "plain", on: -1 }));
    if (this.centre || values.length === 0) return undefined;
    const faces = values.map(
      (value, place): Face => ({ value, kind: "plain", on: place < MOST_JOINED_FACES ? 0 : -1 }),
    );
    this.laid.push({ tile: values.slice(0, MOST_JOINED_FACES), faces });
    return this.laid[0];
  }

  /** Takes a play, and returns its event, whose faces the next `Caras` may still correct. */
  lay(message: PlayMessage, seat: number, points: number): TilePlayed {
    const { tile, head, left } = message;
    const before = (this.laid.at(-1) ?? this.centre)?.faces ?? [];
    const fits = (face: Face | undefined): boolean => face?.value === message.face;
    const found = fits(before[message.index ?? -1])
      ? (message.index ?? -1)
      : before.findIndex(fits);
    const stray: Face | null =
      message.face < 0 ? null : { value: message.face, kind: "plain", on: -1 };
    const face = before[found] ?? stray;
    const opened = face ? tile.toSpliced(Math.max(0, tile.indexOf(head)), 1) : tile;
    const train = face?.owner === undefined ? {} : { owner: face.owner, marked: face.marked };
    const faces = [
      ...before.filter((_, index) => index !== found),
      ...opened.map((value): Face => ({ value, kind: "plain", on: this.laid.length, ...train })),
    ].slice(-MOST_FACES);
    const index = found < 0 ? null : found;
    const event: TilePlayed = { type: "play", seat, tile, head, face, index, faces, points, left };
    this.laid.push(event);
    return event;
  }

  private change(make: (face: Face, place: number) => Face): void {
    const last = this.laid.at(-1) ?? this.centre;
    if (last) last.faces = last.faces.map(make);
  }

  // Pairs each value of a `Caras` line with one of the faces that the last play should have left. It
  // goes from the newest, since the oldest faces are those that close. A value with no such face is
  // taken for the arm of a double that has it.
  private explain(values: readonly number[], expected: readonly Face[]): Face[] {
    const unseen = [...expected];
    const extra = new Map<number, number>();
    for (const value of values) extra.set(value, (extra.get(value) ?? 0) + 1);
    for (const { value } of expected) extra.set(value, (extra.get(value) ?? 0) - 1);
    const explained = values.toReversed().map((value): Face => {
      const place = unseen.findLastIndex((face) => face.value === value);
      const isNewest = unseen[place]?.on === this.laid.length - 1;
      const more = extra.get(value) ?? 0;
      if (place >= 0 && (isNewest || more <= 0)) return unseen.splice(place, 1)[0] as Face;
      extra.set(value, more - 1);
      const on = this.laid.findIndex(({ tile }) => tile[0] === value && isDouble(tile));
      return { value, kind: on < 0 ? "plain" : "arm", on };
    });
    return explained.reverse();
  }
}
