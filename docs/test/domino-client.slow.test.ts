import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const CLIENT = path("../examples/domino-client.mjs");

test("the protocol's example client plays a hand to its end", () => {
  const home = mkdtempSync(join(tmpdir(), "tartaria-docs-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const args = [CLIENT, process.execPath, path("../../apps/cli/dist/tartaria.js")];
  const env = { TARTARIA_HOME: home };
  const { status, stdout } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Jugada Ana .*Equipo_2 \d+\n$/s)]);
});

test("the page shows that client as it is", () => {
  expect(readFileSync(path("../domino-protocol.md"), "utf8")).toContain(
    readFileSync(CLIENT, "utf8"),
  );
});
