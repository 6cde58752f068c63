// Why one play beats another. A reason is an effect that the playouts show to differ between the two, and
// that accounts for much of the difference in points. Where a fact at the table explains it, that comes first.
import { inBoth, type Language, type Localized } from "@tartaria/core";
import type { Measure } from "../bots/race.js";
import type { LegalAction, LegalPlay } from "../match/actions.js";
import { actionName } from "../narration/action-name.js";
import { type Effect, Effects } from "./effects.js";
import { type Fact, Facts } from "./facts.js";
import type { Theme } from "./themes.js";
import type { Weighing } from "./weighing.js";

/** Why a move is good. */
export interface Reason {
  /**
   * What it is. A rival must pass more often after `shuts-out`, which leaves a number that they passed on;
   * after `starves`, which leaves ends that few unseen tiles fit; and after `presses`. A partner must less often
   * after `helps-partner`, and the player after `follows-up` and `controls`, which leaves an end that only
   * their own tiles fit. `heaviest`, `clears-mark` and `lightens` leave the player fewer pips. `denies` keeps a
   * rival from scoring, and `stops-rival` from going out. `odds` does better for no plain cause. Only a
   * hint is `forced`; `close`, with no option clearly behind it; or `for-points`, where another option wins more often.
   */
  readonly kind:
    | "shuts-out"
    | "starves"
    | "presses"
    | "helps-partner"
    | "partner-out"
    | "controls"
    | "follows-up"
    | "goes-out"
    | "double"
    | "blocks"
    | "avoids-block"
    | "scores"
    | "denies"
    | "stops-rival"
    | "heaviest"
    | "clears-mark"
    | "lightens"
    | "forced"
    | "odds"
    | "close"
    | "for-points";
  /** The idea behind it, if it is one that a lesson teaches. */
  readonly theme?: Theme;
  /** The other player whom it is about, if any. */
  readonly seat?: number;
  /** The ends that it is about, if any. */
  readonly values?: readonly number[];
  /** The points, pips or tiles that it counts, if any. */
  readonly count?: number;
  /** The move that it is compared with. */
  readonly against?: LegalAction;
  /** How often its effect follows this move and that one, from 0 to 1; or the pips that each leaves, on average. */
  readonly rates?: readonly [number, number];
  /** It, in a sentence or two. */
  readonly text: Localized;
}

/** A reason that may hold. */
interface Candidate extends Pick<Reason, "kind" | "theme"> {
  readonly effect: Effect;
  readonly fact?: Fact;
  /** How much a player learns from it. Going out, for one, says little more than that the hand is won. */
  readonly merit: number;
}

/** The least difference worth telling: in how often something happens, and in a count of pips. */
const LEAST_RATE_GAP = 0.05;
const LEAST_COUNT_GAP = 1;
/** The least share of the difference in points that a reason must account for. */
const LEAST_SHARE = 0.15;

/**
 * Why the best option of a weighing beats another.
 *
 * @param isSpokenTo - Whether the player is called "you", and not by name.
 */
export function findReason(weighing: Weighing, against: LegalAction, isSpokenTo: boolean): Reason {
  const { race, decision, best, gainOf } = weighing;
  const other = decision.legal.indexOf(against);
  const gain = race.gap(race.leader, other).mean;
  const { faces, players } = decision.view;
  const name = inBoth((language) => actionName(against, language, faces, players));
  const ratesOf = (measure: Measure): [number, number] => [
    race.mean(race.leader, measure, other),
    race.mean(other, measure, race.leader),
  ];
  // The points that go with the effect, by a line through zero that is fitted to the guesses.
  const accountsFor = ({ measure, isGood, isCount, opposite }: Effect): number => {
    const gap = race.gap(race.leader, other, measure);
    const change = isGood ? gap.mean : -gap.mean;
    if (change < Math.max(2 * gap.error, isCount ? LEAST_COUNT_GAP : LEAST_RATE_GAP)) return 0;
    if (opposite && race.gap(race.leader, other, opposite).mean / gap.mean > -0.5) return 0;
    const [one, two] = ratesOf(measure).map(toPercent);
    if (!isCount && one === two) return 0;
    const product = (first: Measure): number =>
      race.compare(
        race.leader,
        other,
        (one, two) => (first(one) - first(two)) * (measure(one) - measure(two)),
      ).mean;
    return (gap.mean * product(gainOf)) / product(measure);
  };
  if (best.type === "play" && against.type === "play") {
    const facts = new Facts(decision, best, against);
    const scored = facts.scores();
    if (scored) return { kind: "scores", against, ...scored };
    const [found] = listCandidates(weighing, facts, best, isSpokenTo)
      .map((candidate) => ({ ...candidate, points: accountsFor(candidate.effect) }))
      .filter(({ points }) => points > LEAST_SHARE * gain)
      .sort((one, two) => two.points * two.merit - one.points * one.merit);
    if (found) {
      const { kind, theme, effect, fact } = found;
      const rates = ratesOf(effect.measure);
      const text = inBoth((language) =>
        [fact?.text[language], tellEffect(effect, rates, name[language], language)]
          .join(" ")
          .trim(),
      );
      const { seat } = effect;
      return {
        kind,
        ...(theme && { theme }),
        ...(seat !== undefined && { seat }),
        ...fact,
        against,
        rates,
        text,
      };
    }
  }
  const text = {
    en: `It did better than ${name.en} when the hand was played out with many guesses at the hidden tiles.`,
    es: `Dio mejor resultado que ${name.es} al jugar la mano con muchas suposiciones de las fichas ocultas.`,
  };
  return { kind: "odds", against, text };
}

function listCandidates(
  { decision: { view, ruleset } }: Weighing,
  facts: Facts,
  best: LegalPlay,
  isSpokenTo: boolean,
): Candidate[] {
  const effects = new Effects(view, isSpokenTo);
  const { seat, order, teams, rules } = view;
  const candidates: Candidate[] = [];
  const add = (kind: Reason["kind"], merit: number, effect: Effect, theme?: Theme): void =>
    void candidates.push({ kind, merit, effect, theme });
  const addIf = (
    fact: Fact | undefined,
    ...[kind, merit, effect, theme]: Parameters<typeof add>
  ): void => void (fact && candidates.push({ kind, merit, effect, theme, fact }));

  for (const other of order.filter((one) => one !== seat)) {
    const stuck = effects.stuckNext(other);
    if ((other - seat) % teams.length === 0) {
      addIf(facts.coversLack(other), "helps-partner", 2, stuck, "partner");
      addIf(facts.sparesEnd(other), "helps-partner", 1.8, stuck, "partner");
      add("helps-partner", 1, stuck, "partner");
      add("helps-partner", 0.5, effects.stuckLater(other), "partner");
      add("partner-out", 0.4, effects.goesOut(other), "partner");
    } else {
      addIf(facts.leavesLack(other), "shuts-out", 2, stuck, "passes");
      addIf(facts.fewFit(other), "starves", 1.5, stuck, "counting");
      add("presses", 0.8, stuck);
      add("presses", 0.4, effects.stuckLater(other));
      add("stops-rival", 0.2, effects.goesOut(other));
      if (ruleset.play) add("denies", 1.5, effects.scoresNext(other));
    }
  }
  addIf(facts.controls(), "controls", 2, effects.stuckNext(seat), "counting");
  for (const stuck of [effects.stuckNext(seat), effects.stuckLater(seat)]) {
    addIf(facts.keepsSuit() ?? facts.followsUp(), "follows-up", 1.5, stuck, "way-out");
    add("follows-up", 0.9, stuck, "way-out");
  }
  add("goes-out", 0.3, effects.goesOut(seat), "way-out");
  addIf(facts.shedsDouble(), "double", 1.5, effects.leftWith(best.tile), "double");
  add("odds", 0.001, effects.wins());
  add("blocks", 1.5, effects.block(true), "block");
  add("avoids-block", 1, effects.block(false), "block");
  const countsPips = rules.score.counts !== "fixed" && rules.score.tile !== "one";
  if (countsPips && view.tiles.length === view.counts[seat]) {
    addIf(facts.heavier(), "heaviest", 0.7, effects.pipsLeft());
    addIf(facts.clearsMark(), "clears-mark", 0.8, effects.pipsLeft());
    add("lightens", 0.15, effects.pipsLeft());
  }
  return candidates;
}

function tellEffect(
  { text, isCount }: Effect,
  rates: readonly number[],
  against: string,
  language: Language,
): string {
  const [one, other] = rates.map((rate) => (isCount ? Math.round(rate) : toPercent(rate)));
  const rest = isCount
    ? {
        en: `${one} pips of this hand on average, against ${other} after`,
        es: `${one} puntos de esta mano de media, frente a ${other} con`,
      }
    : {
        en: `${one}% of the time, against ${other}% after`,
        es: `el ${one}\u00a0% de las veces, frente al ${other}\u00a0% con`,
      };
  return `${text[language]} ${rest[language]} ${against}.`;
}

// To the nearest 5, since it is an estimate. Only what always or never happened is 100 or 0.
function toPercent(rate: number): number {
  const isCertain = rate < 1e-9 || rate > 1 - 1e-9;
  return isCertain ? Math.round(100 * rate) : Math.max(5, Math.min(95, 5 * Math.round(20 * rate)));
}
