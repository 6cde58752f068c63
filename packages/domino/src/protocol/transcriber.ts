import { at } from "@tartaria/core/engine";
import type { Event, HandStarted, MatchStarted, TilePlayed, TilesExchanged } from "../events.js";
import type { Face } from "../table.js";
import type { Tile } from "../tile.js";
import type { HandMessage, Message } from "./messages.js";
import { makeMessage } from "./writer.js";

/** A match's events, from the first on, as the protocol would tell them if no seat were human. */
export function makeTranscript(
  events: readonly Event[],
  { extended = false }: { readonly extended?: boolean } = {},
): string {
  const transcriber = new Transcriber(extended);
  return events.flatMap((event) => transcriber.tell(event).map(makeMessage)).join("");
}

/** Turns events into messages. It follows the hands and the table itself, to show them in each turn. */
export class Transcriber {
  private readonly extended: boolean;
  private match: Omit<MatchStarted, "type" | "seed"> = { players: [], teams: [], target: null };
  private undealt: HandStarted | undefined;
  private hands: (readonly Tile[])[] = [];
  private faces: readonly Face[] = [];
  private boneyard = 0;

  constructor(extended: boolean) {
    this.extended = extended;
  }

  /** @param indexed - Show a play's face with its index, since the player gave it so. */
  tell(event: Event, indexed = false): Message[] {
    switch (event.type) {
      case "match-started":
        this.match = event;
        return [];
      case "hand-started":
        return this.startHand(event);
      case "turn-started":
        return this.startTurn(event.seat);
      case "redeal-started":
        return [{ type: "deal" }];
      case "redeal-ended":
        return [this.hand(event.seat)];
      case "exchange":
        return this.exchange(event);
      case "play":
        return this.play(event, indexed);
      case "pass":
        return [{ type: "pass", player: this.name(event.seat) }, { type: "end-turn" }];
      case "hand-ended":
        return [
          { type: "game-over" },
          ...event.scores.map(
            (points, team): Message => ({ type: "score", team: teamName(team), points }),
          ),
        ];
      case "match-ended":
        if (!this.extended || event.winner === null || this.match.target === null) return [];
        return [{ type: "winner", team: teamName(event.winner) }];
    }
  }

  /** A seat's tiles as they are now. */
  hand(seat: number): HandMessage {
    return { type: "hand", player: this.name(seat), tiles: at(this.hands, seat) };
  }

  private startHand(event: HandStarted): Message[] {
    this.undealt = event;
    this.hands = event.hands.map(() => []);
    this.faces = [];
    this.boneyard = event.hands.reduce((sum, tiles) => sum + tiles.length, event.boneyard);
    const teams = this.match.teams.map((seats, team) => ({
      name: teamName(team),
      players: seats.map((seat) => this.name(seat)),
    }));
    return [{ type: "teams", teams }];
  }

  private startTurn(seat: number): Message[] {
    const messages: Message[] = [
      { type: "turn", player: this.name(seat) },
      this.hand(seat),
      { type: "faces", faces: this.faces.map(({ value }) => value) },
    ];
    if (this.extended) messages.push({ type: "boneyard", count: this.boneyard });
    if (!this.undealt) return messages;

    // The protocol deals inside the first turn.
    const { order, hands } = this.undealt;
    this.undealt = undefined;
    const dealt = order.flatMap((receiver) =>
      this.exchange({ seat: receiver, cause: "redeal", discarded: [], drawn: at(hands, receiver) }),
    );
    return [...messages, { type: "deal" }, ...dealt, this.hand(seat)];
  }

  private exchange({ seat, cause, discarded, drawn }: Omit<TilesExchanged, "type">): Message[] {
    this.change(seat, discarded, drawn);
    this.boneyard += discarded.length - drawn.length;
    const counts = { discarded: discarded.length, drawn: drawn.length };
    const message: Message = { type: "exchange", player: this.name(seat), ...counts };
    return cause === "redeal" ? [message] : [message, this.hand(seat)];
  }

  private play(event: TilePlayed, indexed: boolean): Message[] {
    const { seat, tile, head, face, index, left, points } = event;
    const equals = this.faces.filter(({ value }) => value === face?.value);
    const unclear =
      equals.some(({ kind }) => kind !== face?.kind) || equals[0] !== this.faces[index ?? 0];
    const place = this.extended && index !== null && (indexed || unclear) ? { index } : {};
    this.change(seat, [tile], []);
    this.faces = event.faces;
    const player = this.name(seat);
    const team = teamName(seat % this.match.teams.length);
    return [
      { type: "play", player, tile, head, face: face?.value ?? -1, ...place, left },
      ...(this.extended && points ? [{ type: "points", team, points } as const] : []),
      { type: "end-turn" },
    ];
  }

  // By value, since events may have been through JSON.
  private change(seat: number, out: readonly Tile[], added: readonly Tile[]): void {
    const gone = new Set(out.map(String));
    this.hands[seat] = [
      ...at(this.hands, seat).filter((tile) => !gone.has(String(tile))),
      ...added,
    ];
  }

  private name(seat: number): string {
    return at(this.match.players, seat).replaceAll(" ", "_");
  }
}

function teamName(team: number): string {
  return `Equipo_${team + 1}`;
}
