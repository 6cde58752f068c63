import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expectOutput, freePort, type Place, run } from "./shell.js";

const SESSION: readonly (readonly [line: string, output: RegExp])[] = [
  ["combat play --seed 7", /Round 1.*Iron Throne/is],
  ["combat simulate -n 100000 --workers 2 --json", /"matches":100000/],
  ["domino play --players greedy,blocker --rules draw --hands 1 --json", /"match-ended"/],
  ["adventure autoplay --seed 7 --json", /"finished":true,"knighted":true/],
  ["adventure export world", /^/],
  ["adventure check world", /no mistakes/i],
  ["logs list --json", /"adventure".*"domino".*"combat"/s],
  ["logs verify", /3/],
];

/** Plays all three games with the `tartaria` that a project has installed, and opens its web app. */
export async function tryCommand(project: Place): Promise<void> {
  const command = join(project.cwd, "node_modules/.bin/tartaria");
  for (const [line, pattern] of SESSION) {
    expectOutput(`tartaria ${line}`, await run(project, command, ...line.split(" ")), pattern);
  }
  await tryWebApp(project, command);
}

async function tryWebApp(project: Place, command: string): Promise<void> {
  const port = await freePort();
  const server = spawn(command, ["web", "--port", `${port}`], {
    ...project,
    stdio: ["ignore", "pipe", "ignore"],
  });
  try {
    // It prints its address once it listens.
    await once(server.stdout, "readable", { signal: AbortSignal.timeout(30_000) });
    const home = `http://127.0.0.1:${port}/`;
    const page = await (await fetch(home)).text();
    const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1] ?? "no-script";
    const { status, headers } = await fetch(new URL(script, home));
    expectOutput(
      `The site's ${script}`,
      `${status} ${headers.get("content-type")}`,
      /^200 .*javascript/,
    );
  } finally {
    server.kill();
  }
}
