// How many matches against `blocker`s `expert` wins, and how many it would if it saw every hand. The second
// bounds what better guessing could gain. `pnpm --dir packages/domino ceiling bergen 1200` plays so many of each.
import { gameSeed, rateOf } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import { createBot } from "../src/bots/create.js";
import { EXPERT, sampling } from "../src/bots/ratings.js";
import { seatStreams, start } from "../src/match/play.js";
import { makeRuleset } from "../src/rules/ruleset.js";
import { tileName } from "../src/tiles/tile.js";

const [rules = "bergen", count = "200"] = process.argv.slice(2);
const [matches, sides] = [Number(count), start({ seed: 0, rules }).teams.length];
const blocker = createBot("blocker");

// As in `bench:bots`, each seed is played from every side in turn.
function wins(number: number, seesHands: boolean): boolean {
  const match = start({ seed: gameSeed("bench", Math.floor(number / sides)), rules });
  const [ruleset, streamOf] = [makeRuleset(match.setup.rules), seatStreams(match)];
  while (!match.over) {
    const { turn, liveHand } = match;
    const legal = match.legal();
    if (turn === null || !liveHand) match.apply(at(legal, 0));
    else if (turn % sides !== number % sides)
      match.apply(blocker(match.view(turn), legal, streamOf(turn)));
    else {
      // The order of the boneyard stays hidden.
      const held = [...liveHand.hands, liveHand.boneyard].map(
        (tiles) => new Set(tiles.map(tileName)),
      );
      const expert = sampling(
        EXPERT,
        undefined,
        undefined,
        (holder, tile) => !seesHands || at(held, holder).has(tileName(tile)),
      );
      match.apply(expert(match.view(turn), legal, streamOf(turn), ruleset));
    }
  }
  return match.outcome.winner === number % sides;
}

for (const seesHands of [false, true]) {
  const won = Array.from({ length: matches }, (_, number) => wins(number, seesHands));
  const { rate, interval } = rateOf(won.filter(Boolean).length, matches);
  const [mean, low, high] = [rate, ...interval].map((share) => (100 * share).toFixed(1));
  const name = seesHands ? "seeing every hand" : "expert";
  process.stdout.write(`${rules}, ${name}: wins ${mean}% (${low}–${high}) of ${matches} matches\n`);
}
