import { fieldsOf } from "@tartaria/core";
import type { BotName } from "../bots/create.js";
import { THEMES, type Theme } from "../coach/themes.js";
import type { Extensions } from "../rules/choices.js";
import { type Answer, answerIn } from "./answers.js";
import {
  type BotRecord,
  type BotResult,
  countResults,
  resultIn,
  suggestBot,
} from "./bot-levels.js";
import type { Exercise, ExerciseSet } from "./exercise.js";
import { handsIn, type LoggedHand, parseMarks, positionBefore } from "./hands.js";
import { PUZZLES_A_LESSON } from "./lessons.js";
import type { Log, LoggedGame } from "./logged.js";
import type { HandMarks, PlayedHand } from "./marks.js";

/** Only the latest hands are judged, which bounds the work and what is kept of it. */
const MOST_HANDS = 300;
const [MOST_PERIODS, FEWEST_HANDS_A_PERIOD] = [10, 3];
/** A mistake that was missed again comes back after this many others. */
const RETRIES_BETWEEN = 2;

/** Some hands in a row. */
export interface Period {
  /** When the match of the last of them was recorded. */
  readonly time: string;
  /** How many they are. */
  readonly hands: number;
  /** The moves in them at which the player had a choice. */
  readonly decisions: number;
  /** What one of those gave away, on average, in pips. */
  readonly perDecision: number;
}

/** How a player is doing, worked out from their log: the matches in which they were the only person, and their answers to puzzles. */
export class Progress {
  /** These three have the newest first. */
  private readonly hands = new Map<string, LoggedHand>();
  private readonly results: BotResult[] = [];
  private readonly answers: Answer[] = [];
  private readonly marks: Map<string, HandMarks>;

  private constructor(kept: unknown) {
    this.marks = parseMarks(kept);
  }

  /**
   * Reads a log. Its hands count once {@link Progress.judgeNext} has judged them.
   *
   * @param log - The records, the newest first.
   * @param kept - What {@link Progress.kept} last gave, so that no hand is judged twice.
   */
  static async read(log: Log, kept?: unknown): Promise<Progress> {
    const progress = new Progress(kept);
    for await (const record of log) progress.take(record);
    return progress;
  }

  /** How many hands have yet to be judged. */
  get waiting(): number {
    return [...this.hands.keys()].filter((key) => !this.marks.has(key)).length;
  }

  /** The judgements so far, as JSON to keep for the next time. Losing it loses only time. */
  get kept(): object {
    // A hand with no decisions may have lacked a plugin, and is quick to judge again.
    const hands = [...this.marks].filter(
      ([key, { decisions }]) => this.hands.has(key) && decisions,
    );
    return { format: 1, hands: Object.fromEntries(hands) };
  }

  /** The judged hands in up to ten periods, the oldest first. */
  get periods(): Period[] {
    const judged = this.judged().reverse();
    const count = Math.min(MOST_PERIODS, Math.ceil(judged.length / FEWEST_HANDS_A_PERIOD));
    const edge = (period: number): number => Math.round((period * judged.length) / count);
    return Array.from({ length: count }, (_, period) => {
      const hands = judged.slice(edge(period), edge(period + 1));
      const decisions = sum(hands.map((hand) => hand.decisions));
      const perDecision = sum(hands.map(({ cost }) => cost)) / decisions;
      return { time: hands.at(-1)?.time ?? "", hands: hands.length, decisions, perDecision };
    });
  }

  /** The theme whose mistakes have cost most in play, or else the one with most missed puzzles. */
  get weakest(): Theme | undefined {
    const played = this.judged().flatMap(({ mistakes }) => mistakes);
    const missed = this.answers
      .filter(({ solved }) => !solved)
      .map(({ theme }) => ({ theme, cost: 1 }));
    const slips = played.some(({ theme }) => theme) ? played : missed;
    const costOf = (theme: Theme): number =>
      sum(slips.map((slip) => (slip.theme === theme ? slip.cost : 0)));
    return THEMES.filter(costOf).sort((one, other) => costOf(other) - costOf(one))[0];
  }

  /** The record against each bot, the weakest first. */
  get bots(): BotRecord[] {
    return countResults(this.results);
  }

  /** The bot to play next. Two wins in three matches move it up, and three losses down. */
  get nextBot(): BotName {
    return suggestBot(this.results);
  }

  /** How many mistakes wait to be retried. */
  get retries(): number {
    return this.mistakesToRetry().length;
  }

  /**
   * Judges the latest hand that waits, and resolves to false if there is none.
   *
   * @param mark - `markHand`, or a call of it in a worker.
   */
  async judgeNext(mark: (hand: PlayedHand) => HandMarks | Promise<HandMarks>): Promise<boolean> {
    const next = [...this.hands.values()].find(({ key }) => !this.marks.has(key));
    if (next) this.marks.set(next.key, await mark(next));
    return next !== undefined;
  }

  /** Counts an answer that has just been given, as `recordAnswer` made it. */
  note(record: Pick<LoggedGame, "game" | "details">): void {
    const answer = answerIn(record);
    if (answer) this.answers.unshift(answer);
  }

  /** How many of a lesson's puzzles have been answered. Past the third it is being taken again. */
  answeredIn(lesson: Theme): number {
    return this.answersTo("lesson", lesson).length;
  }

  /** A lesson's next puzzle. */
  nextInLesson(theme: Theme): Exercise {
    const count = this.answeredIn(theme);
    const level = count % PUZZLES_A_LESSON === PUZZLES_A_LESSON - 1 ? 2 : 1;
    return {
      set: "lesson",
      key: theme,
      wanted: { seed: `lesson ${theme} ${count}`, theme, level },
    };
  }

  /** The next puzzle on a theme, or on any. Two that are solved raise the level by one, and each miss lowers it by a half. */
  nextInPractice(theme?: Theme): Exercise {
    const key = theme ?? "";
    const answers = this.answersTo("endless", key);
    const skill = answers.reduceRight(
      (level, { solved }) => Math.max(1, Math.min(5.5, level + (solved ? 0.5 : -0.5))),
      1,
    );
    const seed = `practice ${key} ${answers.length}`;
    return { set: "endless", key, wanted: { seed, theme, level: Math.floor(skill) } };
  }

  /** The next of the player's own mistakes, if one waits. Throws as `replay` does. */
  nextRetry(extensions?: Extensions): Exercise | undefined {
    const [next] = this.mistakesToRetry();
    return (
      next && {
        set: "retry",
        key: next.key,
        position: positionBefore(next.hand, next.move, extensions),
      }
    );
  }

  private take(record: LoggedGame): void {
    const answer = answerIn(record);
    if (answer) this.answers.push(answer);
    const [seat, other] = record.seats ?? [];
    if (record.game !== "domino" || seat === undefined || other !== undefined) return;
    const result = resultIn(record, seat);
    if (result) this.results.push(result);
    if (fieldsOf(record.details).standIn || this.hands.size >= MOST_HANDS) return;
    for (const hand of handsIn(record, seat, MOST_HANDS - this.hands.size)) {
      if (!this.hands.has(hand.key)) this.hands.set(hand.key, hand);
    }
  }

  private judged(): (LoggedHand & HandMarks)[] {
    return [...this.hands.values()].flatMap((hand) => {
      const marks = this.marks.get(hand.key);
      return marks?.decisions ? { ...hand, ...marks } : [];
    });
  }

  private answersTo(set: ExerciseSet, key: string): Answer[] {
    return this.answers.filter((answer) => answer.set === set && answer.key === key);
  }

  // Those that were missed a while ago come first, then the new ones from the latest hand back, then those just missed.
  private mistakesToRetry(): { key: string; hand: LoggedHand; move: number }[] {
    const retried = this.answers.filter(({ set }) => set === "retry");
    const urgency = (since: number): number => (since < 0 ? RETRIES_BETWEEN - 0.5 : since);
    return this.judged()
      .flatMap((hand) =>
        hand.mistakes
          .toSorted((one, other) => other.cost - one.cost)
          .map(({ move }) => {
            const key = `${hand.key} ${move}`;
            return { key, hand, move, since: retried.findIndex((answer) => answer.key === key) };
          }),
      )
      .filter(({ since }) => !retried[since]?.solved)
      .sort((one, other) => urgency(other.since) - urgency(one.since));
  }
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
