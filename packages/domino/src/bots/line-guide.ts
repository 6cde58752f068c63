// Many games are line games in all but their scoring, as the Caribbean ones are with their bonuses. There
// the packed form reads the players and chooses the moves, and the plain engine scores those moves.
import type { Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import type { LegalAction } from "../match/actions.js";
import { ROW } from "../packed/constants.js";
import { coveredBy, slotOf } from "../packed/line.js";
import { Policy } from "../packed/policy.js";
import { isLineGame } from "../packed/support.js";
import { presets } from "../rules/presets.js";
import { makeRuleset, type Ruleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import { pips } from "../tiles/tile.js";
import type { Style } from "./guesses.js";
import { LineGuesses } from "./line-guesses.js";
import type { Guide } from "./plain-guesses.js";

/** A policy that notes its moves. On a line, the face covered and the tile's pips tell a play from any other. */
class NotingPolicy extends Policy {
  readonly noted: { readonly face: number; readonly pips: number }[] = [];

  override play(move: number): boolean {
    const { seat, older, newer, pips } = this.line;
    this.noted.push({
      face: coveredBy(move, older, newer),
      pips: pips[seat * ROW + slotOf(move)] ?? 0,
    });
    return super.play(move);
  }
}

/** The rules with the usual scoring in place of their own, if that makes a line game whose policy still suits. */
export function asLineGame(ruleset: Ruleset, players: number): Ruleset | undefined {
  // The policy knows nothing of points made in play.
  if (ruleset.play) return undefined;
  const usual = makeRuleset(presets.partnership);
  const { tileWorth, handWorth, teamWorth, counts, block, bonuses, reset } = usual;
  const rules = { ...ruleset.rules, score: usual.rules.score, bonuses: undefined };
  const plain = {
    ...ruleset,
    rules,
    tileWorth,
    handWorth,
    teamWorth,
    counts,
    block,
    bonuses,
    reset,
  };
  return isLineGame(plain, players) ? plain : undefined;
}

/** The guide for rules that {@link asLineGame} has given. */
export function lineGuide(
  view: View,
  legal: readonly LegalAction[],
  random: Random,
  ruleset: Ruleset,
  style: Style,
): Guide {
  const guesses = new LineGuesses(view, legal, random, ruleset, style, NotingPolicy);
  const { noted } = guesses.policy as NotingPolicy;
  return {
    dealer: guesses.dealer,
    read: () => guesses.read(),
    ratings: () => guesses.ratings(),
    after: (option) => {
      noted.length = 0;
      guesses.playOut(option);
      // The first move noted is the option itself.
      let made = 1;
      return (hand) => {
        const move = at(noted, made++);
        const isMove = (action: LegalAction): boolean =>
          action.type === "play" && action.face === move.face && pips(action.tile) === move.pips;
        const found = hand.legal().find(isMove);
        if (!found)
          throw new RangeError("The packed form made a move that the engine does not allow");
        return found;
      };
    },
  };
}
