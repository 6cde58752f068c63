// The servers that Tartaria's is measured against, each in a process of its own: `rival-server NAME FOLDER`.
import { serveBoardgame } from "./baselines/boardgame-server.js";
import { serveRelay } from "./baselines/relay.js";

const [name, folder = ""] = process.argv.slice(2);
const port = await (name === "relay"
  ? serveRelay(folder)
  : serveBoardgame(name === "boardgame-files" ? folder : undefined));
process.stdout.write(`${JSON.stringify({ url: `http://127.0.0.1:${port}/` })}\n`);
