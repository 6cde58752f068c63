// `npm start`: sets the checkout up if need be, then becomes the `tartaria` command.
import { pathToFileURL } from "node:url";
import { buildCli, cli, install } from "./workspace.mjs";

install("play");
buildCli();
// npm runs scripts in the package's folder, but paths are typed relative to the caller's.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
// The commands that it suggests must be ones that work here. PowerShell drops the `--` of a plain `npm`.
process.env.TARTARIA_COMMAND ??= `${process.platform === "win32" ? "npm.cmd" : "npm"} start --`;
await import(pathToFileURL(cli).href);
