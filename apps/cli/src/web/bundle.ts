import { loadBundle } from "../load-bundle.js";

/** The server's code, which the build puts in a bundle beside this one. */
export function loadServer(): typeof import("../site-server.js") {
  return loadBundle<typeof import("../site-server.js")>("site-server").exports;
}
