// The packed form's constants. Keep this file free of imports: only then does the bundler write
// their values straight into the hot loops.

/** The length of one seat's row, in the arrays that are indexed by `seat * ROW + slot` or `+ value`. */
export const ROW = 32;

/** A move is a tile's slot in its hand, plus this if it goes on the newer of the two open faces. */
export const ON_NEWER = 16;

/** Stands for no face (the table is empty), no seat (nobody went out), no team (a tie) or no move. */
export const NONE = -1;

/** The largest hand for which one 32-bit mask has a bit for every move. */
export const MOST_SLOTS = 15;

/** The most players that the arrays have room for. */
export const MOST_SEATS = 8;

/** The highest value of a head. The set then has 190 tiles, so a place in the deck fits in a byte. */
export const HIGHEST_HEAD = 18;
