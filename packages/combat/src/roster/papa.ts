import type Papa from "papaparse";
// @ts-expect-error The browser build has no types. The main one asks for Node's `stream`.
import browserBuild from "papaparse/papaparse.min.js";

/** Papa Parse, without its Node streams. */
export const papa: Pick<typeof Papa, "parse" | "unparse"> = browserBuild;
