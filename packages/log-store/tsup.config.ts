import { library } from "../../tools/config/tsup.library.js";

export default library(["src/index.ts", "src/node.ts", "src/browser.ts", "src/links.ts"]);
