// Rewrites the world's maps in the one layout that git can merge, whatever Tiled saved them as.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { formatMap } from "../src/tiled/write.js";

const folder = new URL("../world/maps/", import.meta.url);
for (const name of readdirSync(folder).filter((file) => file.endsWith(".tmj"))) {
  const file = new URL(name, folder);
  writeFileSync(file, formatMap(JSON.parse(readFileSync(file, "utf8"))));
}
