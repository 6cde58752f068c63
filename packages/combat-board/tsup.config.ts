import { element } from "../../tools/config/tsup.element.js";

export default element({
  entry: ["src/index.ts", "src/board.ts", "src/art.ts", "src/odds.ts", "src/react.ts"],
  script: { "tartaria-combat": "src/index.ts" },
});
