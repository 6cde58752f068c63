// Runs a tool of the workspace after installing it: `run.mjs [--build] TOOL [ARGS...]`.
import { install, run } from "./workspace.mjs";

const words = process.argv.slice(2);
install("all");
if (words[0] === "--build") {
  words.shift();
  run("turbo", ["run", "build"]);
}
const [tool = "", ...args] = words;
run(tool, args);
