import { library } from "../../tools/config/tsup.library.js";

export default library(["src/index.ts", "src/bots.ts", "src/online.ts"]);
