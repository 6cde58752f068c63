// `soak-server STORE RESULTS MISHAP`: a product's server, which adds each result to a file. The mishap
// befalls the matches of the tables that it has opened itself.
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { domino } from "@tartaria/domino/game";
import { createTableServer, openFileStore } from "@tartaria/online/server";
import { openValkeyStore } from "@tartaria/online/valkey";
import { say } from "./places.js";

const [place = "", results = "", mishap] = process.argv.slice(2);
const own = new Set<string>();
const dieIf = (moment: string, table: string): void => {
  if (mishap === moment && own.has(table)) process.kill(process.pid, "SIGKILL");
};

const tables = createTableServer({
  games: { domino },
  store: await (place.includes("://") ? openValkeyStore(place) : openFileStore(place)),
  identify: ({ headers: { authorization: id } }) => (id ? { id, name: "Ana" } : null),
  onEvent: (event) => {
    if (event.type === "table-opened") own.add(event.table);
    if (event.type === "match-ended") dieIf("before", event.table);
  },
  onMatchEnd: async (result) => {
    dieIf("during", result.table);
    // Only the first call for a table fails.
    if (mishap === "throw" && own.delete(result.table)) throw new Error("The database is away");
    if (mishap === "hang" && own.delete(result.table)) await new Promise(() => {});
    appendFileSync(results, `${JSON.stringify(result)}\n`);
    dieIf("after", result.table);
  },
});
const http = createServer().on("upgrade", tables.upgrade);
http.listen(0, "127.0.0.1", () => say(`http://127.0.0.1:${(http.address() as AddressInfo).port}/`));
