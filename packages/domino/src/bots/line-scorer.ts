// Many games are line games in all but their scoring, as the Caribbean ones are with their bonuses. There
// the packed form chooses the moves, and the plain engine's own functions score them.
import { at } from "@tartaria/core/engine";
import type { Event, HandEnded, TilePlayed } from "../match/events.js";
import { awardBonuses, type Scorer, seatAtTarget, settle } from "../match/scoring.js";
import { countBits, lowestBit } from "../packed/bits.js";
import { NONE, ROW } from "../packed/constants.js";
import { type Line, slotOf } from "../packed/line.js";
import { isLineGame } from "../packed/support.js";
import { presets } from "../rules/presets.js";
import type { Rules } from "../rules/rules.js";
import { makeRuleset, type Ruleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import type { Face } from "../tiles/faces.js";
import type { Tile } from "../tiles/tile.js";
import type { Dealer } from "./dealer.js";
import { knownSituation } from "./memory.js";

/** Whether rules would make a line game if they scored in the usual way, and the policy still suits them. */
export function playsAsLine(ruleset: Ruleset, players: number): boolean {
  // The policy knows nothing of points made in play, or of a last play that passes the target.
  if (ruleset.play || ruleset.rules.score.exact) return false;
  const { rules, tileWorth, handWorth, teamWorth, counts, block, bonuses, reset } = makeRuleset(
    presets.partnership,
  );
  const scoring = { tileWorth, handWorth, teamWorth, counts, block, bonuses, reset };
  const usual = { ...ruleset.rules, score: rules.score, bonuses: undefined };
  return isLineGame({ ...ruleset, ...scoring, rules: usual }, players);
}

/** Follows a playout on a line, as the situation that the rules' functions take. */
export class LineScorer implements Scorer {
  readonly context: Scorer["context"];
  readonly rules: Rules;
  readonly hand: number;
  readonly order: readonly number[];
  readonly target: number | null;
  scores: number[] = [];
  table: TilePlayed[] = [];
  faces: readonly Face[] = [];
  seat = 0;
  turns = 0;
  passes = 0;
  private readonly view: View;
  private readonly turnsBefore: number;
  private readonly line: Line;
  private readonly dealer: Dealer;
  /** By `low * ROW + pips`. */
  private readonly tiles: Tile[] = new Array(ROW * ROW);
  /** Nobody reads these. */
  private events: Event[] = [];
  /** Whether a bonus has ended the match, and with it the hand. */
  private result: HandEnded | undefined;

  constructor(view: View, ruleset: Ruleset, line: Line, dealer: Dealer) {
    this.context = { ruleset, teams: view.teams };
    this.rules = view.rules;
    this.hand = view.hand;
    this.order = view.order;
    this.target = view.target;
    this.view = view;
    this.turnsBefore = knownSituation(view).turns;
    this.line = line;
    this.dealer = dealer;
    for (const tile of ruleset.tiles) this.tiles[at(tile, 0) * (ROW + 1) + at(tile, 1)] = tile;
  }

  get hands(): Tile[][] {
    const hands: Tile[][] = [];
    for (let seat = 0; seat < this.line.players; seat++) {
      const held: Tile[] = [];
      for (let slots = this.line.held[seat] ?? 0; slots !== 0; slots &= slots - 1) {
        held.push(this.tileIn(seat, lowestBit(slots)));
      }
      hands.push(held);
    }
    return hands;
  }

  get boneyard(): Tile[] {
    const { hidden, holders } = this.dealer;
    return hidden.filter((_, index) => holders[index] === this.line.players);
  }

  /** Starts again from the view. */
  rewind(): void {
    this.scores = this.view.scores.slice();
    this.table = this.view.table.slice();
    this.faces = this.view.faces;
    this.turns = this.turnsBefore;
    this.events = [];
    this.result = undefined;
  }

  /** Scores the passes since the last play, before the line makes the next. */
  scorePasses(count: number): void {
    for (let passes = 1; passes <= count; passes++) {
      this.seat = this.line.next[this.seat] ?? 0;
      this.passes = passes;
      this.endTurn({ type: "pass", seat: this.seat });
    }
  }

  /** Scores a move that the line has just made for a seat. */
  scorePlay(seat: number, move: number): void {
    const { line } = this;
    const tile = this.tileIn(seat, slotOf(move));
    const index = this.faces.length === 0 ? null : move >> 4;
    const on = this.table.length;
    const face = index === null ? null : (this.faces[index] as Face);
    const kept = index === null ? undefined : this.faces[1 - index];
    const faces: Face[] = [
      kept ?? { value: line.older, kind: "plain", on },
      { value: line.newer, kind: "plain", on },
    ];
    const [head, left] = [face?.value ?? line.older, countBits(line.held[seat] ?? 0)];
    const play: TilePlayed = {
      type: "play",
      seat,
      tile,
      head,
      face,
      index,
      faces,
      points: 0,
      left,
    };
    this.table.push(play);
    this.faces = faces;
    this.seat = seat;
    this.passes = 0;
    this.endTurn(play);
  }

  /** Scores the end of the hand. `out` is the seat that went out, or `NONE`. */
  settle(out: number): HandEnded {
    return this.result ?? settle(this, out === NONE ? "block" : "out", false, this.events);
  }

  private endTurn(feat: Parameters<typeof awardBonuses>[1]): void {
    if (this.result) return;
    const before = this.events.length;
    awardBonuses(this, feat, this.events);
    this.turns++;
    if (this.events.length > before && seatAtTarget(this) !== undefined) {
      this.result = settle(this, "target", false, this.events);
    }
  }

  private tileIn(seat: number, slot: number): Tile {
    const place = seat * ROW + slot;
    return this.tiles[(this.line.lows[place] ?? 0) * ROW + (this.line.pips[place] ?? 0)] as Tile;
  }
}
