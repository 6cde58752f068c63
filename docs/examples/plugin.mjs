// A plugin with a rule and a bot. Usage: tartaria domino play --plugin plugin.mjs --rules house.json
/** @param {readonly number[]} tile */
const worth = (tile) => tile.reduce((sum, head) => sum + (head === 0 ? 10 : head), 0);

export const domino = {
  // A rules file names it: { "extends": "partnership", "score": { "tile": "dear-blanks" } }
  extensions: { tileWorth: { "dear-blanks": worth } },
  bots: {
    /** @type {import("@tartaria/domino").AsyncBot} */
    thrifty: (_view, legal) => {
      const ratings = legal.map((action) => ("tile" in action ? worth(action.tile) : 0));
      return legal[ratings.indexOf(Math.max(...ratings))];
    },
  },
};
