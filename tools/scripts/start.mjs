// `npm start`: sets the checkout up if need be, then becomes the `tartaria` command.
import { pathToFileURL } from "node:url";
import { buildCli, cli, install } from "./workspace.mjs";

install("play");
buildCli();
// npm runs scripts in the package's folder, but paths are typed relative to the caller's.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import(pathToFileURL(cli).href);
