import { library } from "../../tools/config/tsup.library.js";

export default library(["src/index.ts", "src/engine.ts"], ["src/files.ts"]);
