import { element } from "../../tools/config/tsup.element.js";

export default element({
  entry: [
    "src/index.ts",
    "src/board.ts",
    "src/react.ts",
    "src/scores.tsx",
    "src/review.tsx",
    "src/rules.tsx",
    "src/hand.tsx",
  ],
  script: { "tartaria-domino": "src/script.ts" },
});
