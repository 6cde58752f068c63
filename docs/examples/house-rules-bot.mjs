// A bot for a house in which the double blank is worth 50. Usage: node house-rules-bot.mjs
import { isDouble, narrate, pips, play } from "@tartaria/domino";
import { arena, createBot, summarizeArena } from "@tartaria/domino/bots";

/** @param {import("@tartaria/domino").Tile} tile */
const worth = (tile) => pips(tile) || 50;

/** @type {import("@tartaria/domino").Extensions} */
const extensions = { tileWorth: { "dear-blank": worth } };

/** @type {import("@tartaria/domino").RulesInput} */
const rules = { extends: "partnership", score: { tile: "dear-blank", roundTo: 5, target: 150 } };

/**
 * Sheds what would cost most, doubles early, and leaves open the suits that it holds.
 * @type {import("@tartaria/domino").Bot}
 */
const careful = (view, legal) => {
  const ratings = legal.map((action) => {
    if (action.type !== "play") return 0;
    const opened = action.tile.find((head) => head !== action.head) ?? action.head;
    const followers = view.tiles.filter((tile) => tile.includes(opened)).length;
    return worth(action.tile) + (isDouble(action.tile) ? 12 : 0) + 6 * followers;
  });
  return legal[ratings.indexOf(Math.max(...ratings))];
};

for (const rival of /** @type {const} */ (["random", "greedy", "blocker"])) {
  const tally = arena({ seed: "house", rules, extensions, bots: [careful, rival] }, 1000);
  const { winRate, interval } = summarizeArena(tally);
  const [rate, low, high] = [winRate, ...interval].map((share) => (100 * share).toFixed(1));
  console.log(`against ${rival}: wins ${rate}% of hands (${low} to ${high})`);
}

const blocker = createBot("blocker", { extensions });
const { game, events } = play(
  { seed: 7, rules, players: ["Ana", "Beto", "Carla", "Dani"], hands: 1 },
  { bots: [careful, blocker, careful, blocker], extensions },
);
console.log(narrate(events, "en"), game.outcome);
