import * as combat from "./combat/jobs.js";
import * as domino from "./domino/jobs.js";

/** The long jobs that the command gives to its arena's threads, so that it stays free to hear Ctrl-C. */
export const JOBS = { ...combat, ...domino };
