import { once } from "node:events";
import { writeFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { runServer } from "verdaccio";
import { type Place, run } from "./shell.js";

/** A registry on loopback. */
export interface Registry {
  readonly url: string;
  /** An environment in which npm and pnpm know no other registry, and none of the user's tokens. */
  readonly env: NodeJS.ProcessEnv;
}

/** Starts verdaccio. It takes `@tartaria/*` from anyone, and gets all else from the usual registry. */
export async function startRegistry(scratch: Place): Promise<Registry> {
  const upstream = (await run(scratch, "npm", "config", "get", "registry")).trim();
  const config = {
    storage: join(scratch.cwd, "storage"),
    uplinks: { upstream: { url: upstream } },
    packages: {
      "@tartaria/*": { access: "$all", publish: "$all" },
      "**": { access: "$all", proxy: "upstream" },
    },
    web: { enable: false },
    log: { type: "stdout", level: "fatal" },
  };
  const configFile = join(scratch.cwd, "verdaccio.yaml");
  writeFileSync(configFile, JSON.stringify(config));
  const server: Server = await runServer(configFile);
  await once(server.listen(0, "127.0.0.1"), "listening");

  const host = `//127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const url = `http:${host}`;
  const settings = join(scratch.cwd, "npmrc");
  // npm refuses to publish without a token, though this registry asks for none.
  writeFileSync(settings, `registry=${url}\n@tartaria:registry=${url}\n${host}:_authToken=none\n`);
  const others = Object.entries(scratch.env).filter(
    ([name]) => !/^p?npm_(config_|token)/i.test(name),
  );
  const env = {
    ...Object.fromEntries(others),
    npm_config_userconfig: settings,
    npm_config_registry: url,
    npm_config_noproxy: "127.0.0.1",
    npm_config_cache: join(scratch.cwd, "npm-cache"),
  };
  return { url, env };
}
