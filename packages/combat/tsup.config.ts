import { library } from "../../tools/config/tsup.library.js";

export default library(["src/index.ts", "src/game.ts", "src/bots.ts"], ["src/roster/papa.ts"]);
