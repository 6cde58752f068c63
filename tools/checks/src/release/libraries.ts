import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listPublished, ROOT } from "../places.js";
import { expectOutput, type Place, run } from "./shell.js";

const EXAMPLES = new Map([
  ["balance-study.mjs", /the treant wins/],
  ["house-rules-bot.mjs", /against blocker: wins/],
  ["new-world.mjs", /Finished: true/],
]);

/** Uses the packages that a project has installed, as their READMEs and the examples do. */
export async function tryLibraries(project: Place): Promise<void> {
  const node = (...args: string[]): Promise<string> => run(project, process.execPath, ...args);
  for (const { name } of listPublished()) {
    const readme = readFileSync(join(project.cwd, "node_modules", name, "README.md"), "utf8");
    writeFileSync(join(project.cwd, "readme.mjs"), /^```js\n(.*?)^```/ms.exec(readme)?.[1] ?? "");
    expectOutput(`The README of ${name}`, await node("readme.mjs"), /\S/);
  }
  for (const [name, pattern] of EXAMPLES) {
    copyFileSync(join(ROOT, "docs/examples", name), join(project.cwd, name));
    expectOutput(name, await node(name), pattern);
  }

  const specifiers = listPublished().flatMap(({ entries }) => entries.map((one) => one.specifier));
  for (const specifier of specifiers) {
    const names = (module: string): string => `console.log(Object.keys(${module}).sort().join())`;
    const required = await node("-e", names(`require("${specifier}")`));
    const imported = await node("--input-type=module", "-e", names(`await import("${specifier}")`));
    // React's entry points hold types alone.
    const pattern = specifier.endsWith("/react") ? /^\n$/ : new RegExp(`^(?=\\w)${imported}$`);
    expectOutput(`require("${specifier}")`, required, pattern);
  }

  // With no skipLibCheck, so that the declarations of both builds are checked as well.
  const uses = specifiers.map((specifier, index) => `export * as m${index} from "${specifier}";\n`);
  for (const name of ["all.mts", "all.cts"]) writeFileSync(join(project.cwd, name), uses.join(""));
  const options = ["--noEmit", "--strict", "--checkJs", "--module", "node16", "--target", "es2023"];
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  await node(tsc, ...options, "all.mts", ...EXAMPLES.keys());
  // By itself, since each build of an element gives its tag a type, and a tag can have only one.
  await node(tsc, ...options, "all.cts");
}
