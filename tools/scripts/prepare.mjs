// npm runs this after `npm install`, and when it installs Tartaria from a git URL, where the
// command has yet to be built. pnpm runs it too, in the middle of the very install it would start.
import { buildCli, install } from "./workspace.mjs";

const underPnpm = process.env.npm_config_user_agent?.startsWith("pnpm/");
if (!underPnpm && !process.env.TARTARIA_SETTING_UP) {
  install("play");
  buildCli();
}
