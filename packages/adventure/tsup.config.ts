import { library } from "../../tsup.library.js";

export default library(["src/index.ts", "src/tartaria.ts", "src/bot.ts", "src/tileset.ts"]);
