// Where each feature of a move has its weight in the policy's list. After a change here, tune the weights
// again. Like constants.ts, this file has no imports, so that the bundler can write its values in place.

/** The mover itself. */
export const SELF = 0;
/** The seat that plays after the mover. */
export const NEXT = 1;
/** Its partner or, with none, the seat after the next. */
export const ACROSS = 2;
/** The seat that plays before it. */
export const PREVIOUS = 3;
/** How many of those there are. The one that is _ahead_ would go out first if nobody passed. */
export const RELATIONS = 4;

/** The mover's tiles of a suit are counted no further than this. */
export const MOST_OWN = 4;
/** The same for a suit's _unseen_ tiles, which are neither played nor the mover's. */
export const MOST_UNSEEN = 7;
/** The same for the unseen tiles with which another seat may reply. */
export const MOST_REPLIES = 9;
/** The same for all the mover's tiles. */
export const MOST_HELD = 7;
/** How many counts of unseen tiles there are. */
export const UNSEEN = MOST_UNSEEN + 1;

/** A move is rated by three suits. This is the one that it covers. */
export const COVERED = 0;
/** The one that it leaves open. */
export const LEFT = 1;
/** The one that it opens. */
export const OPENED = 2;

// Each of the three gets one weight from each of five tables, which start at these offsets. The first
// four go by the suit's unseen tiles too.

/** By its tiles in the hand. */
export const BY_OWN = 0;
/** By whether its double is unseen, held or laid. */
export const BY_DOUBLE = BY_OWN + (MOST_OWN + 1) * UNSEEN;
/** By which of the other three seats have passed on it. */
export const BY_LACKS = BY_DOUBLE + 3 * UNSEEN;
/** By which of them have opened it. */
export const BY_SHOWN = BY_LACKS + 8 * UNSEEN;
/** By the same, and by who is ahead. */
export const BY_RACE = BY_SHOWN + 8 * UNSEEN;
/** The length of one suit's tables. */
export const PER_SUIT = BY_RACE + 8 * RELATIONS;

// After the three suits' tables come those of the move as a whole.

/** It lays a double; by the suit's unseen tiles. */
export const DOUBLE = 3 * PER_SUIT;
/** It leaves one suit on both ends; by the same. */
export const BOTH_ENDS = DOUBLE + UNSEEN;
/** Whose end it covers; by who is ahead. */
export const COVERS = BOTH_ENDS + UNSEEN;
/** Whose end it leaves; by the same. */
export const LEAVES = COVERS + RELATIONS * RELATIONS;
/** For every six pips on the tile; by the tiles held. */
export const PIP = LEAVES + RELATIONS * RELATIONS;
/** How many of the mover's other tiles then fit; by the tiles held. */
export const FOLLOW_UPS = PIP + MOST_HELD + 1;
/** How many replies each other seat may have; by who is ahead. */
export const REPLIES = FOLLOW_UPS + (MOST_HELD + 1) * (MOST_OWN + 1);
/** Three weights for a move after which no tile fits, and three for one after which just one does. */
export const BLOCK = REPLIES + 3 * RELATIONS * (MOST_REPLIES + 1);

/** How many weights a policy has. */
export const FEATURES = BLOCK + 2 * 3;
