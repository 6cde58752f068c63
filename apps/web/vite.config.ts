import preact from "@preact/preset-vite";
import { defaultClientConditions, defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { budgets } from "./build/budgets.js";
import { contentPolicy } from "./build/content-policy.js";
import { icons } from "./build/icons.js";
import { notices } from "./build/notices.js";

const licences = notices();

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: "./",
  logLevel: process.argv.includes("build") ? "warn" : "info",
  resolve: { conditions: ["@tartaria/source", ...defaultClientConditions] },
  build: {
    target: "es2023",
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
  worker: { format: "es", plugins: () => [licences.collect] },
  plugins: [
    preact({ reactAliasesEnabled: false }),
    icons(),
    contentPolicy(),
    licences.collect,
    licences.write,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Tartaria",
        short_name: "Tartaria",
        description: "A card duel, dominoes and an adventure",
        theme_color: "#14111f",
        background_color: "#14111f",
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
        })),
      },
      workbox: { globPatterns: ["**/*"], clientsClaim: true, inlineWorkboxRuntime: true },
    }),
    budgets(),
  ],
});
