import { library } from "../../tsup.library.js";

export default library(["src/index.ts", "src/server.ts", "src/valkey.ts"]);
