import { defineConfig } from "tsup";

// The published packages stay external, so that the checks run on what is shipped.
export default defineConfig({
  entry: [
    "any-rules",
    "api",
    "freeze",
    "fuzz",
    "fuzz-worker",
    "limits",
    "soak",
    "soak-server",
    "open-link",
    "release",
    "release-elements",
  ].map((name) => `src/${name}.ts`),
  format: "esm",
  target: "node20",
  clean: true,
});
