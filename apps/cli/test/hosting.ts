import { expect } from "vitest";
import { user } from "./cli.js";

export const eventually = (read: () => unknown) => expect.poll(read, { timeout: 30_000 });

/** The built `tartaria web`, once it is listening. */
export async function serve(host = user(), flags = "--port 0") {
  const running = host.start(`web --json ${flags}`);
  await eventually(() => running.seen.stdout).toContain("\n");
  const { url: site, metrics } = JSON.parse(running.seen.stdout.split("\n")[0]!);
  const open = async (flags: string): Promise<string> =>
    JSON.parse((await host.run(`online new --server ${site} --json ${flags}`)).stdout).url;
  return {
    ...running,
    site,
    metrics,
    open,
    health: async () => (await fetch(`${site}healthz`)).status,
  };
}
