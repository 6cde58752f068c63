// The build runs this once: a match compiles what most commands need, and V8's work is then saved.
import { writeFileSync } from "node:fs";
import { CODE_CACHE, loadMain } from "./load-main.js";

const { main, script } = loadMain();
void main(["combat", "play", "--no-log"]).then(() => {
  writeFileSync(CODE_CACHE, script.createCachedData());
});
