// `npm run check:release`: releases a copy of the checkout to a registry on loopback, and then
// installs and uses it in each way that a user can. The checkout itself is left as it is.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { listPublished, ROOT, say } from "./places.js";
import { tryCommand } from "./release/command.js";
import { ELEMENT_PACKAGES, tryElements } from "./release/elements.js";
import { tryLibraries } from "./release/libraries.js";
import { tryProduct } from "./release/product.js";
import { type Registry, startRegistry } from "./release/registry.js";
import { tryMovedStore } from "./release/set-up.js";
import { expectOutput, makeProject, type Place, run, userEnvironment } from "./release/shell.js";

const scratch: Place = {
  cwd: mkdtempSync(join(tmpdir(), "tartaria-release-")),
  env: userEnvironment(),
};
const copy: Place = { ...scratch, cwd: join(scratch.cwd, "checkout") };

async function step<Result>(title: string, work: () => Promise<Result>): Promise<Result> {
  const began = performance.now();
  const result = await work();
  say(`ok  ${title} (${Math.round((performance.now() - began) / 1000)} s)`);
  return result;
}

async function install(name: string, env: NodeJS.ProcessEnv, ...what: string[]): Promise<Place> {
  const project = makeProject(join(scratch.cwd, name), env);
  await run(project, "npm", "install", "--no-audit", "--no-fund", ...what);
  return project;
}

async function copyCheckout(): Promise<void> {
  const listed = await run(
    { ...scratch, cwd: ROOT },
    "git",
    "ls-files",
    "-zco",
    "--exclude-standard",
  );
  for (const path of listed.split("\0").filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, path), join(copy.cwd, path));
  }
  // Just after a release no changeset is waiting, and there would be nothing to try.
  writeFileSync(
    join(copy.cwd, ".changeset/trial.md"),
    '---\n"@tartaria/core": patch\n---\n\nA trial.\n',
  );
  await run(copy, "git", "init", "--initial-branch=main");
  await run(copy, "git", "config", "user.name", "Trial");
  await run(copy, "git", "config", "user.email", "trial@example.invalid");
  await run(copy, "git", "add", "--all");
  await run(copy, "git", "commit", "--no-gpg-sign", "--no-verify", "--message=Try a release");
}

async function publish(registry: Registry): Promise<string> {
  await run(copy, "npm", "run", "release:version");
  const publisher = { ...copy, env: registry.env };
  for (const tool of ["npm", join(copy.cwd, "node_modules/.bin/pnpm")]) {
    for (const setting of ["registry", "@tartaria:registry"]) {
      const found = (await run(publisher, tool, "config", "get", setting)).trim();
      if (found !== registry.url) throw new Error(`${tool} would publish to ${found}`);
    }
  }
  for (const { name, folder } of listPublished()) {
    const { publishConfig } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    if (/registry/.test(Object.keys(publishConfig).join()))
      throw new Error(`${name} names a registry`);
  }
  await run(publisher, "npm", "run", "release:publish");
  return JSON.parse(readFileSync(join(copy.cwd, "packages/core/package.json"), "utf8")).version;
}

async function fromRegistry(): Promise<void> {
  const registry = await startRegistry(scratch);
  const version = await step("version and publish", () => publish(registry));
  await step(`the libraries and the command at ${version}, from the registry`, async () => {
    const all = listPublished().map(({ name }) => `${name}@${version}`);
    const project = await install("from-registry", registry.env, ...all, "@types/react@19");
    const stated = await run(project, "npx", "--no", "--", "tartaria", "--version");
    expectOutput("tartaria --version", stated, new RegExp(`^${version}\n`));
    await tryLibraries(project);
    await tryCommand(project);
  });
  await step("the elements, from a plain HTML file and through Vite", async () => {
    const elements = ELEMENT_PACKAGES.map((name) => `${name}@${version}`);
    await tryElements(await install("elements", registry.env, ...elements));
  });
  await step("the manual's product, with two users", () =>
    tryProduct(makeProject(join(scratch.cwd, "product"), registry.env)),
  );
  await step("the command, from its tarball alone", async () => {
    const tarball = await run({ ...scratch, env: registry.env }, "npm", "pack", "@tartaria/cli");
    const path = join(scratch.cwd, tarball.trim());
    await tryCommand(await install("from-tarball", scratch.env, "--offline", path));
  });
  await step("the checkout's set-up, after pnpm's store has moved", () => tryMovedStore(copy));
}

async function fromGit(): Promise<void> {
  const url = `git+${pathToFileURL(copy.cwd)}`;
  await tryCommand(await install("from-git", scratch.env, "--allow-git=all", url));
}

await copyCheckout();
const results = await Promise.allSettled([fromRegistry(), step("the command, from git", fromGit)]);
const failures = results.flatMap((result) => (result.status === "rejected" ? result.reason : []));
for (const failure of failures) process.stderr.write(`${failure}\n`);
if (failures.length === 0) rmSync(scratch.cwd, { recursive: true });
// The registry would keep the process alive.
process.exit(failures.length === 0 ? 0 : 1);
