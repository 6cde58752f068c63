import { library } from "../../tsup.library.js";

export default library(["src/index.ts", "src/node.ts", "src/browser.ts"]);
