import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const docs = new URL("..", import.meta.url);
const pages = ["../README.md", ...readdirSync(docs).filter((name) => name.endsWith(".md"))];
const examples = pages.flatMap((page) =>
  [...readFileSync(new URL(page, docs), "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(
    ([, code], index) => ({ name: `${page}, example ${index + 1}`, code }),
  ),
);

test.each(examples)("$name runs on the built packages, and prints something", ({ code }) => {
  const options = { cwd: docs, input: code, encoding: "utf8" } as const;
  expect(spawnSync(process.execPath, ["--input-type=module"], options)).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(/\S/),
  });
});
