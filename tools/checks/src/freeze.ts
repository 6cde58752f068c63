// `npm run freeze`: writes the newest version's fixtures, and what opening each one gives.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openFixture } from "./frozen/open.js";
import { makeFixtures } from "./frozen/samples.js";
import { fixturesOf, NEWEST_VERSION, say } from "./places.js";

const folder = fixturesOf(NEWEST_VERSION);
if (existsSync(folder) && !process.argv.includes("--overwrite")) {
  process.stderr.write(
    `${folder} exists, and must never change once version ${NEWEST_VERSION} is released.\n` +
      'Until then, "npm run freeze -- --overwrite" writes it again.\n',
  );
  process.exit(1);
}

const fixtures = await makeFixtures();
rmSync(folder, { recursive: true, force: true });
mkdirSync(join(folder, "expected"), { recursive: true });
for (const [name, content] of fixtures) writeFileSync(join(folder, name), content);
for (const name of fixtures.keys()) {
  const values = await openFixture(name, NEWEST_VERSION);
  const lines = values.map((value) => `${JSON.stringify(value)}\n`);
  writeFileSync(join(folder, "expected", `${name}.jsonl`), lines.join(""));
}
say(`Wrote ${fixtures.size} fixtures to ${folder}.`);
