// Tests import the sources, so most need no build. This builds for those that run built code.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import type { TestProject } from "vitest/node";
import { root } from "../scripts/workspace.mjs";

const RELATIVE_IMPORT = /from "(\.[^"]*)\.js"/g;

// A test reaches built code by naming `dist`, or through another process, a thread or a bundler.
const USES_BUILD = /\bdist["/]|"node:(child_process|worker_threads)"|"esbuild"/;
const USES_COMMAND = /\bdist\/tartaria\.js/;
const USES_DECLARATIONS = /^import .* from "typescript"/m;

/** Builds what the chosen test files need, and in watch mode does so before each run. */
export default function buildForTests(project: TestProject): void {
  const build = (files: readonly string[]): void => {
    const turbo = [
      resolve(root, "tools/scripts/run.mjs"),
      "turbo",
      "run",
      ...turboArguments(files),
    ];
    execFileSync(process.execPath, [...turbo, "--output-logs=errors-only"], { stdio: [0, 2, 2] });
  };
  build(project.vitest.state.getPaths());
  project.onTestsRerun((tests) => build(tests.map(({ moduleId }) => moduleId)));
}

/** The tasks and packages that `turbo run` must be given before these test files can run. */
export function turboArguments(files: readonly string[]): string[] {
  const needs = files.flatMap((file) => {
    const code = [...withImports(file).values()].join("\n");
    if (!USES_BUILD.test(code)) return [];
    const ownPackage = relative(root, file).replaceAll("\\", "/").split("/test/")[0];
    return [
      "build",
      "--filter=./packages/*",
      `--filter=./${ownPackage}`,
      ...(USES_COMMAND.test(code) ? ["--filter=@tartaria/cli"] : []),
      ...(USES_DECLARATIONS.test(code) ? ["types"] : []),
    ];
  });
  // The adventure's generated sources are needed even where no build is.
  return ["sources", ...new Set(needs)];
}

/** The text of a file, and of all the TypeScript that it imports by relative paths. */
function withImports(file: string, texts = new Map<string, string>()): Map<string, string> {
  if (texts.has(file) || !existsSync(file)) return texts;
  const text = readFileSync(file, "utf8");
  texts.set(file, text);
  for (const [, path] of text.matchAll(RELATIVE_IMPORT)) {
    withImports(resolve(dirname(file), `${path}.ts`), texts);
  }
  return texts;
}
