// These have a file with no imports, because only then does the bundler write them into hot loops.

/** Each seat has this much room in the tables that are indexed by seat and then slot or value. */
export const ROW = 32;

/** A move is a tile's slot in its hand, plus this if it goes on the newer of the two faces. */
export const ON_NEWER = 16;

/** In place of a face on an empty table, of a seat that went out, or of a winning team. */
export const NONE = -1;

/** The largest hand, so that one mask has a bit for every move. */
export const MOST_SLOTS = 15;

/** As many as any rules allow. */
export const MOST_SEATS = 8;
