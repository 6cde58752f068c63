import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@tartaria/source"] } },
  server: { watch: { ignored: ["**/{dist,generated,.turbo}/**"] } },
  test: {
    include: ["{packages,apps,tools}/*/test/**/*.test.ts", "docs/test/**/*.test.ts"],
    globalSetup: ["./tools/config/vitest.build.ts", "./tools/config/vitest.announce.ts"],
    setupFiles: ["./tools/config/vitest.setup.ts"],
    // Most of the time goes in waiting for other processes, so no core need be kept free.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
