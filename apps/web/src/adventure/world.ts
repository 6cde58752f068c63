import { loadTartaria } from "@tartaria/adventure/tartaria";

/** Tartaria, read once for every game on the page. */
export const world = loadTartaria();
