import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../../scripts/workspace.mjs";
import { turboArguments } from "../vitest.build.js";

const needs = (file: string) => turboArguments([join(root, file)]);

test("a test that reads only the sources waits for no build", () => {
  expect(needs("packages/combat/test/roster.test.ts")).toEqual(["sources"]);
});

test("a test that starts Node gets the libraries, without the command or declarations", () => {
  expect(needs("docs/test/examples.test.ts")).toEqual([
    "sources",
    "build",
    "--filter=./packages/*",
    "--filter=./docs",
  ]);
});

test("a test whose helper runs the command gets the command", () => {
  expect(needs("apps/cli/test/usage.test.ts")).toContain("--filter=@tartaria/cli");
});
