// Rules whose fields are each valid, but which cannot all hold, or under which a match would not end.
import { because, expected, type Localized, type Problem, printable, quote } from "@tartaria/core";
import { listBonuses, type Rules, roundPoints } from "./rules.js";

const LONGEST_NAME = 40;
const MOST_BONUSES = 20;
// A longer run of wins comes about once in 3,000 hands, and a match stops after 1,000.
const LONGEST_STREAK = 10;

/** What is contradictory or endless in rules of the right shape, each by its field. */
export function contradictions(rules: Rules): Problem[] {
  return [...conflicts(rules), ...nameProblems(rules), ...endlessProblems(rules)];
}

/** One side of a conflict: a field, whether it is at fault, and the value that would end that. */
type Side = readonly [path: string, holds: unknown, cure: unknown];

function conflicts(rules: Rules): Problem[] {
  const { set, seats, table, centre, doubles, end, score } = rules;
  const hasCentre: Side = ["centre", centre, null];
  const noDoubles: Side = ["set.doubles", !set.doubles, true];
  const manyHeads: Side = ["set.heads", set.heads > 2, 2];
  const noTrains: Side = ["centre.trains", !centre?.trains, true];
  const chain: Side = ["centre.chain", centre?.chain, false];
  const wholeTeam: Side = ["end.wholeTeam", end.wholeTeam, false];
  const spinners: Side = ["table.spinners", table.spinners !== "none", "none"];
  const branches: Side = ["doubles.arms", (doubles?.arms ?? 1) > 1, 1];
  const reserve: Side = ["reserve", rules.reserve, 0];
  const against: Side = ["score.against", score.against, false];
  const exact: Side = ["score.exact", score.exact, false];
  const openings = (["first", "later", "tied", "afterReset"] as const).map(
    (hand): Side => [`seats.${hand}.tile`, (seats[hand]?.tile ?? "any") !== "any", "any"],
  );
  const pairs: (readonly [Side, Side])[] = [
    [hasCentre, noDoubles],
    [hasCentre, manyHeads],
    [["centre.arms", centre?.arms === 0, 1], noTrains],
    [chain, noTrains],
    [chain, ["centre.cover", centre?.cover, false]],
    [wholeTeam, ["end.out", !end.out, true]],
    [wholeTeam, ["centre.trains", centre?.trains, false]],
    ...openings.map((opening) => [opening, hasCentre] as const),
    [["table.faces", table.faces !== null, null], hasCentre],
    [spinners, hasCentre],
    [["doubles", doubles, null], noDoubles],
    [branches, manyHeads],
    [branches, spinners],
    [reserve, ["draw", rules.draw === "never", "one"]],
    [reserve, ["end.emptyBoneyard", end.emptyBoneyard, false]],
    [
      ["score.tie", score.tie === "leader", "nobody"],
      ["score.block", score.block === "nobody", "lowest-team"],
    ],
    [["score.play", score.play !== "none", "none"], against],
    [["score.counts", score.counts === "fixed", "opponents"], against],
    [exact, against],
    [["score.reset", (score.reset ?? "never") !== "never", "never"], against],
    ...listBonuses(rules).map(({ name }) => [[`bonuses.${name}`, true, null], against] as const),
    [exact, hasCentre],
  ];
  return pairs.filter(([one, other]) => one[1] && other[1]).map(describeConflict);
}

function describeConflict([[path, , cure], [other, , otherCure]]: readonly [Side, Side]): Problem {
  const cause = because("conflict", {
    en: "cannot be used with {other}; set {path} to {cure}, or {other} to {otherCure}",
    es: "no puede usarse con {other}; pon {path} en {cure}, o bien {other} en {otherCure}",
    values: { other, path, cure: quote(cure), otherCure: quote(otherCure) },
  });
  return { path, conflictsWith: other, ...cause };
}

function nameProblems({ name, bonuses = {} }: Rules): Problem[] {
  const problems: Problem[] = [];
  const refuse = (path: string, allowed: Localized, found: unknown): void => {
    problems.push({ path, ...expected(allowed, found) });
  };
  if (
    name !== undefined &&
    (!name.trim() || name.length > LONGEST_NAME || printable(name) !== name)
  ) {
    const allowed = {
      en: `a name of 1 to ${LONGEST_NAME} characters, with no control character`,
      es: `un nombre de 1 a ${LONGEST_NAME} caracteres, sin caracteres de control`,
    };
    refuse("name", allowed, name);
  }
  const names = Object.keys(bonuses);
  if (names.length > MOST_BONUSES) {
    const allowed = { en: `at most ${MOST_BONUSES}`, es: `como mucho ${MOST_BONUSES}` };
    refuse("bonuses", allowed, names.length);
  }
  // The protocol writes a bonus's name as one word.
  const odd = names.find(
    (one) => one.length > LONGEST_NAME || !/^[\p{L}\p{M}\p{N}_-]+$/u.test(one),
  );
  if (odd !== undefined) {
    const allowed = {
      en: `names of up to ${LONGEST_NAME} letters, digits and dashes`,
      es: `nombres de hasta ${LONGEST_NAME} letras, cifras y guiones`,
    };
    refuse("bonuses", allowed, odd);
  }
  return problems;
}

function endlessProblems(rules: Rules): Problem[] {
  const { score, centre } = rules;
  if (!centre && scoresOnlyByWins(rules) && roundPoints(rules, score.fixed ?? 1) === 0) {
    const cause = because("rounds-to-zero", {
      en: "it is rounded to 0, so nobody could ever score",
      es: "se redondea a 0, así que nadie anotaría nunca",
    });
    return [{ path: "score.fixed", ...cause }];
  }
  return [score.target, ...Object.values(score.targets ?? {})]
    .flatMap((target) => targetProblem(rules, target) ?? [])
    .slice(0, 1);
}

/** Why a match by some rules could not be played to a target, if it could not. */
export function targetProblem(rules: Rules, target: number): Problem | undefined {
  const { score } = rules;
  const step = score.exact ? smallestStep(rules) : 1;
  if (target % step !== 0) {
    const cause = because("unreachable-target", {
      en: "points come in multiples of {step}, so nobody could reach exactly {target}",
      es: "los puntos van de {step} en {step}, así que nadie llegaría a {target} exactos",
      values: { step, target },
    });
    return { path: "score.exact", ...cause };
  }
  if (score.reset !== "all-scored" || rules.centre || !scoresOnlyByWins(rules)) return undefined;
  const win = roundPoints(rules, score.fixed ?? 1);
  const [streak, most] = [Math.ceil(target / win), LONGEST_STREAK * win];
  if (target <= most) return undefined;
  const cause = because("endless-match", {
    en: "scores go back to 0, so {target} takes {streak} wins in a row, and the match would hardly ever end; the most is {most}",
    es: "el marcador vuelve a 0, así que llegar a {target} exige {streak} victorias seguidas, y la partida casi nunca acabaría; el máximo es {most}",
    values: { target, streak, most },
  });
  return { path: "score.target", ...cause };
}

function scoresOnlyByWins(rules: Rules): boolean {
  const { counts, play } = rules.score;
  return counts === "fixed" && play === "none" && listBonuses(rules).length === 0;
}

// The number that every score is a multiple of.
function smallestStep(rules: Rules): number {
  const { counts, fixed = 1, play, roundTo, divideBy = 1 } = rules.score;
  const divided = (step: number): number => (step % divideBy === 0 ? step / divideBy : 1);
  const ofPlays = play === "none" ? 0 : divided(play === "fives" ? 5 : play === "threes" ? 3 : 1);
  const ofHands = counts === "fixed" ? roundPoints(rules, fixed) : divided(roundTo);
  const ofBonuses = listBonuses(rules).flatMap(({ points }) => points);
  return [ofPlays, ofHands, ...ofBonuses].reduce(greatestCommonDivisor) || 1;
}

function greatestCommonDivisor(one: number, other: number): number {
  return other === 0 ? one : greatestCommonDivisor(other, one % other);
}
