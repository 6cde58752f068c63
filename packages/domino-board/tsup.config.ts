import { element } from "../../tools/config/tsup.element.js";

export default element({
  entry: ["src/index.ts", "src/board.ts", "src/react.ts"],
  script: { "tartaria-domino": "src/index.ts" },
});
