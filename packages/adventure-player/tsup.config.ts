import { element } from "../../tools/config/tsup.element.js";

export default {
  ...element({
    entry: ["src/index.ts", "src/library.ts", "src/react.ts"],
    script: { "tartaria-adventure": "src/index.ts" },
    licences: ["LICENSE", "../adventure/world/tileset-licence.txt"],
  }),
  // The pictures go into the code, since Node and many bundlers cannot import them.
  noExternal: [/^@tartaria\/adventure\/world\//],
};
