import type { Encoder } from "@tartaria/core";
import type { LegalAction } from "../match/actions.js";
import type { Match } from "../match/match.js";
import type { Extensions } from "../rules/choices.js";
import { makeRuleset } from "../rules/ruleset.js";
import type { View } from "../seats/view.js";
import { centreFaces } from "../tiles/faces.js";
import { Numbering } from "./numbering.js";
import { Observer } from "./observer.js";

/** Gives the numbers that the environment would, from a turn alone. All its turns must have the same rules and seats. */
export function createEncoder(extensions: Extensions | undefined): Encoder<Match> {
  const prepare = ({ rules, players, teams }: View): readonly [Numbering, Observer] => {
    const ruleset = makeRuleset(rules, extensions);
    const numbering = new Numbering(ruleset, players.length);
    return [numbering, new Observer(ruleset, numbering, players.length, teams.length)];
  };
  let prepared: ReturnType<typeof prepare> | undefined;
  return ({ seat, view, legal }) => {
    prepared ??= prepare(view);
    const [numbering, observer] = prepared;
    observer.startHand(centreFaces(view.rules, view.hand, view.players.length));
    observer.follow(view.history);
    const observation = new Float32Array(observer.size);
    observer.write(view, observation);
    const actions = legal.map((action) =>
      numbering.numberOf(action as LegalAction, view.faces, seat),
    );
    return { observation: Array.from(observation), actions };
  };
}
