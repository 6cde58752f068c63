// Gets a checkout ready with nothing but Node and npm. It is plain JavaScript with no
// dependencies because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The checkout's top folder. */
export const root = fileURLToPath(new URL("../..", import.meta.url));

/** The built command. */
export const cli = join(root, "apps/cli/dist/tartaria.js");

const modules = join(root, "node_modules");
const GENERATED = new Set(["node_modules", "dist", "generated", "test", ".turbo"]);
const BUILD_SETTINGS = ["pnpm-lock.yaml", "turbo.json", "tools/config"];

/** Set-up leaves stdin and stdout alone: they belong to the game that follows. */
export const QUIET = /** @type {import("node:child_process").StdioOptions} */ (["ignore", 2, 2]);

/**
 * Runs a tool of the workspace, and exits with its status if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
export function run(command, args, stdio = "inherit") {
  // npm's settings for this one call (such as -s) must not steer the tools that it starts.
  const { npm_config_loglevel: _, ...inherited } = process.env;
  const windows = process.platform === "win32";
  const { status, error } = spawnSync(command, windows ? args.map((arg) => `"${arg}"`) : args, {
    cwd: root,
    stdio,
    shell: windows,
    env: {
      ...inherited,
      PATH: join(modules, ".bin") + delimiter + process.env.PATH,
      TURBO_TELEMETRY_DISABLED: "1",
      TARTARIA_SETTING_UP: "1",
    },
  });
  if (error) process.stderr.write(`Could not run ${command}: ${error.message}\n`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Installs the dependencies, unless the lockfile's are already there.
 * @param {"play" | "all"} scope `play` leaves out what only the docs and tests need.
 */
export function install(scope) {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    process.stderr.write(`Tartaria needs Node 20.19 or later; this is ${process.version}.\n`);
    process.exit(1);
  }
  // pnpm cannot repair a tree that `npm install` has touched.
  if (existsSync(join(modules, ".package-lock.json"))) {
    rmSync(modules, { recursive: true, force: true });
  }
  const lockfile = hash(readFileSync(join(root, "pnpm-lock.yaml")));
  if ([`${lockfile} all`, `${lockfile} ${scope}`].includes(readStamp("installed"))) return;

  process.stderr.write("Installing Tartaria's dependencies (needed once)...\n");
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const filters = scope === "play" ? ["--filter=tartaria", "--filter=@tartaria/cli..."] : [];
  const options = ["--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"];
  // The prefix hides the checkout's own pnpm from npm. That one would delete itself in mid-run
  // whenever all of `node_modules` has to be replaced, as it does when pnpm's store has moved.
  const pnpm = ["exec", "--yes", "--prefix=tools", `--package=${packageManager}`, "--", "pnpm"];
  run("npm", [...pnpm, "install", "--reporter=append-only", ...options, ...filters], QUIET);
  writeStamp("installed", `${lockfile} ${scope}`);
}

/** Builds the command, unless no source has changed since the last build. */
export function buildCli() {
  const sources = hash(
    ["packages", "apps", "docs/examples/lighthouse", ...BUILD_SETTINGS]
      .flatMap(describeFiles)
      .join("\n"),
  );
  if (readStamp("built") === sources && existsSync(cli)) return;
  process.stderr.write("Building Tartaria...\n");
  run("turbo", ["run", "build", "--filter=@tartaria/cli"], QUIET);
  writeStamp("built", sources);
}

/**
 * A line for each source file at or under a path, which changes when the file does.
 * @param {string} path
 * @returns {string[]}
 */
function describeFiles(path) {
  const stats = statSync(join(root, path));
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(join(root, path))
    .filter(
      (name) => !GENERATED.has(name) && !/^(tileset(\.png|\.tsj|-)|sprites\.(png|json))/.test(name),
    )
    .flatMap((name) => describeFiles(join(path, name)));
}

/** @param {string | Uint8Array} content */
function hash(content) {
  return createHash("sha256").update(content).digest("hex");
}

/** @param {string} name */
function readStamp(name) {
  const path = join(modules, `.tartaria-${name}`);
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

/**
 * @param {string} name
 * @param {string} value
 */
function writeStamp(name, value) {
  writeFileSync(join(modules, `.tartaria-${name}`), value);
}
