// `npm run api`: compares the built declarations with the reports in tools/api/. `--write` rewrites those.
// Either way, it fails if a promised export is gone. `--release` promises those that today's manual shows.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
} from "@microsoft/api-extractor";
import { findLostExports, keepShown, listExports } from "./exports.js";
import { namesInManual } from "./manual.js";
import { listPublished, RELEASED_EXPORTS, ROOT, say } from "./places.js";

const REPORTS = join(ROOT, "tools/api");
const NOT_PROMISED = "@tartaria/core/engine";

const scratch = mkdtempSync(join(tmpdir(), "tartaria-api-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
const fresh = join(scratch, "api");
mkdirSync(fresh);

const entries = listPublished().flatMap(({ folder, entries }) =>
  entries
    .filter(({ specifier }) => specifier !== NOT_PROMISED)
    .map(({ specifier, path }) => ({ folder, specifier, types: path.replace(/js$/, "d.ts") })),
);
const files = entries.map(({ types }) => types);
const compilerOptions = { target: "es2023", module: "nodenext", strict: true, types: [] };

let compilerState: CompilerState | undefined;
for (const { folder, specifier, types } of entries) {
  const silent = { default: { logLevel: ExtractorLogLevel.None } };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, "package.json"),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { files, compilerOptions } },
      apiReport: {
        enabled: true,
        // A type that is not exported is still promised, if an export is made of it.
        includeForgottenExports: true,
        reportFileName: specifier.replace("@tartaria/", "").replace("/", "-"),
        reportFolder: fresh,
        reportTempFolder: scratch,
      },
      // TypeDoc checks the comments.
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
  compilerState ??= CompilerState.create(config, { additionalEntryPoints: files });
  const { succeeded } = Extractor.invoke(config, {
    compilerState,
    localBuild: true,
    messageCallback: (message) => {
      message.handled = message.logLevel !== ExtractorLogLevel.Error;
    },
  });
  if (!succeeded) throw new Error(`The declarations of ${specifier} could not be read`);
}

if (process.argv.includes("--write")) {
  rmSync(REPORTS, { recursive: true, force: true });
  await cp(fresh, REPORTS, { recursive: true });
  say(`Wrote ${readdirSync(REPORTS).length} reports to tools/api/.`);
} else {
  const diff = ["--no-pager", "diff", "--no-index", REPORTS, fresh];
  const same = spawnSync("git", diff, { stdio: "inherit" }).status === 0;
  say(
    same
      ? `The ${entries.length} entry points match their reports.`
      : 'The public API differs from its report. If that is meant, run "npm run api -- --write", and add a changeset.',
  );
  process.exitCode = same ? 0 : 1;
}

const released = readFileSync(RELEASED_EXPORTS, "utf8").trim().split(/\r?\n/);
const lost = findLostExports(released, fresh);
if (lost.length > 0) {
  say("A released manual shows these, and they are gone. See docs/releasing.md.");
  for (const line of lost) say(`  ${line}`);
  process.exitCode = 1;
} else if (process.argv.includes("--release")) {
  const shown = keepShown(listExports(fresh), namesInManual(ROOT));
  const exports = [...new Set([...released, ...shown])].sort();
  writeFileSync(RELEASED_EXPORTS, `${exports.join("\n")}\n`);
  say(`Recorded ${exports.length - released.length} more exports and members as released.`);
} else {
  say(`All ${released.length} released entry points, exports and members are still there.`);
}
