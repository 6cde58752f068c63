import { defineConfig } from "vitest/config";

export default defineConfig({
  ssr: { resolve: { conditions: ["@tartaria/source"] } },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts", "{docs,scripts}/test/**/*.test.ts"],
    setupFiles: ["./vitest.setup.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
