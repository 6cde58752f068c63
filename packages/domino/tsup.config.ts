import { library } from "../../tools/config/tsup.library.js";

export default library([
  "src/index.ts",
  "src/protocol.ts",
  "src/game.ts",
  "src/bots.ts",
  "src/env.ts",
  "src/questions.ts",
  "src/study.ts",
  "src/training.ts",
]);
