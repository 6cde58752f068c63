// `npm run freeze`: writes the fixtures of version 1, and what opening each one gives.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openFixture } from "./frozen/open.js";
import { makeFixtures } from "./frozen/samples.js";
import { FIXTURES, say } from "./places.js";

if (existsSync(FIXTURES) && !process.argv.includes("--overwrite")) {
  process.stderr.write(
    `${FIXTURES} exists, and must never change once version 1 is released.\n` +
      'Until then, "npm run freeze -- --overwrite" writes it again.\n',
  );
  process.exit(1);
}

const fixtures = await makeFixtures();
rmSync(FIXTURES, { recursive: true, force: true });
mkdirSync(join(FIXTURES, "expected"), { recursive: true });
for (const [name, content] of fixtures) writeFileSync(join(FIXTURES, name), content);
for (const name of fixtures.keys()) {
  const lines = (await openFixture(name)).map((value) => `${JSON.stringify(value)}\n`);
  writeFileSync(join(FIXTURES, "expected", `${name}.jsonl`), lines.join(""));
}
say(`Wrote ${fixtures.size} fixtures to ${FIXTURES}.`);
