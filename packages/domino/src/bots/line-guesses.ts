import type { Random } from "@tartaria/core";
import { NONE } from "../packed/constants.js";
import { Line, moveOf } from "../packed/line.js";
import { Policy } from "../packed/policy.js";
import { isLineGame } from "../packed/support.js";
import { WEIGHTS } from "../packed/weights.js";
import type { Ruleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import { Dealer } from "./dealer.js";
import { type Decision, type Guesses, leadOf, type Playout, type Style } from "./guesses.js";
import { LineReader } from "./line-reader.js";
import { LineScorer } from "./line-scorer.js";

const LARGEST_SMALL_SET = 7;

/** Guesses in the packed form. In a purposeful style, one that explains the moves so far weighs more. */
export class LineGuesses implements Guesses {
  readonly dealer: Dealer;
  readonly isExact: boolean;
  private readonly view: View;
  private readonly random: Random;
  private readonly line: Line;
  private readonly policy: Policy;
  private readonly reader: LineReader;
  /** Present if the line cannot score by these rules itself. */
  private readonly scorer: LineScorer | undefined;
  /** How many tiles the seat has laid. Those that it holds are in the slots after them. */
  private readonly laid: number;
  private readonly options: readonly number[];
  /** Masks with a bit for each seat: the opponents, and those that this guess takes to be shedding. */
  private readonly opponents: number;
  private shedders = 0;

  constructor({ view, legal, ruleset, mayHold }: Decision, random: Random, style: Style) {
    this.view = view;
    this.random = random;
    this.isExact = style.purposeful;
    this.dealer = new Dealer(view, ruleset, mayHold);
    this.line = new Line(ruleset, view.order);
    this.policy = new Policy(this.line, ruleset, new Int32Array(weightsFor(ruleset, this.line)));
    this.reader = new LineReader(view, ruleset, this.dealer, this.policy, style);
    this.scorer = isLineGame(ruleset, view.order.length)
      ? undefined
      : new LineScorer(view, ruleset, this.line, this.dealer);
    this.opponents = view.order
      .filter((seat) => (seat - view.seat) % view.teams.length !== 0)
      .reduce((mask, seat) => mask | (1 << seat), 0);
    this.laid = view.table.filter(({ seat }) => seat === view.seat).length;
    this.options = legal.map((action) => this.laid + moveOf(view.tiles, action));
  }

  get sheddingShare(): number {
    return this.reader.sheddingShare;
  }

  read(): number {
    return this.reader.read();
  }

  take(isShedding: boolean): void {
    this.reader.fillAll();
    this.shedders = isShedding ? this.opponents : 0;
  }

  ratings(): number[] {
    const { policy } = this;
    // A rating depends on no hidden tile, so any guess will do.
    this.dealer.deal(this.random);
    this.take(false);
    this.reader.rewind();
    const moves = policy.moves.subarray(0, policy.list());
    return this.options.map((move) => (policy.ratings[moves.indexOf(move)] ?? 0) / 100);
  }

  playOut(option: number): Playout {
    const { line, policy, scorer } = this;
    let move = this.options[option] ?? 0;
    this.reader.rewind();
    scorer?.rewind();
    if (!this.isExact) {
      return this.finish(
        line.play(move) ? this.view.seat : line.playAtRandom(this.random),
        0,
        0,
        0,
      );
    }
    // Passes count only once someone plays after them. Until then they may be a block.
    let [passing, passes] = [0, 0];
    let [moved, stuckNext, stuckLater] = [0, 0, 0];
    for (let turn = 0; passes < line.players; turn++) {
      const { seat } = line;
      if (turn > 0) move = policy.choose(((this.shedders >> seat) & 1) === 1);
      if (move === NONE) {
        policy.pass();
        passing |= 1 << seat;
        passes++;
        continue;
      }
      stuckNext |= passing & ~moved;
      stuckLater |= passing;
      if (turn > 0) moved |= passing | (1 << seat);
      scorer?.scorePasses(passes);
      const isOut = policy.play(move);
      scorer?.scorePlay(seat, move);
      if (isOut) return this.finish(seat, moved, stuckNext, stuckLater);
      passing = 0;
      passes = 0;
    }
    return this.finish(NONE, moved, stuckNext, stuckLater);
  }

  private finish(out: number, hadTurn: number, stuckNext: number, stuckLater: number): Playout {
    const { line, view, scorer } = this;
    const result = scorer?.settle(out);
    let points = result
      ? leadOf(view, result.scores) - leadOf(view, view.scores)
      : line.settle(out);
    const winner = result ? result.winner : line.winner === NONE ? null : line.winner;
    if (!result && winner !== view.seat % line.teams) points /= 1 - line.teams;
    return {
      points,
      winner,
      out: out === NONE ? null : out,
      blocked: out === NONE,
      hadTurn,
      stuckNext,
      stuckLater,
      scoredNext: 0,
      left: (line.held[view.seat] ?? 0) >> this.laid,
      scores: result?.scores,
      turns: scorer?.turns,
    };
  }
}

// The weights that were tuned on the game most like this one.
function weightsFor({ rules }: Ruleset, { teams, players }: Line): readonly number[] {
  if (teams === players) return WEIGHTS.alone;
  return rules.set.highest > LARGEST_SMALL_SET ? WEIGHTS.largeSet : WEIGHTS.pairs;
}
