import { library } from "../../tools/config/tsup.library.js";

export default library(
  [
    "src/index.ts",
    "src/tartaria.ts",
    "src/bots.ts",
    "src/tileset.ts",
    "src/archive.ts",
    "src/front-end.ts",
    "src/node.ts",
  ],
  ["src/inflate.ts", "src/tiled/file.ts"],
);
