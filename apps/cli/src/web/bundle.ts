import { createRequire } from "node:module";

/** The server's code, which the build puts in a bundle beside this one. */
export function loadServer(): typeof import("../site-server.js") {
  return createRequire(__filename)("./site-server.js");
}
