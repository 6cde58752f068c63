// The build runs this once: a match compiles what most commands need, and V8's work is then saved.
import { loadBundle } from "./load-bundle.js";

loadBundle("site-server").saveCompiled();
const { exports: command, saveCompiled } = loadBundle<typeof import("./main.js")>("main");
void command.main(["combat", "play", "--no-log"]).then(saveCompiled);
