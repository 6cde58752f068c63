import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@tartaria/source"] } },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "{docs,scripts}/test/**/*.test.ts"],
    globalSetup: ["./vitest.announce.ts"],
    setupFiles: ["./vitest.setup.ts"],
    // Most of the time goes in waiting for other processes, so no core need be kept free.
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
