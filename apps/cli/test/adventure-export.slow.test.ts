import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { user } from "./cli.js";

const hasTiled = spawnSync("which", ["tiled"]).status === 0;
if (!hasTiled) console.warn("Tiled is not installed, so the test of its round trip is left out.");

const withoutTime = (json: string) => ({ ...JSON.parse(json), seconds: 0 });

describe("an exported world", () => {
  const AUTOPLAY = "adventure autoplay --seed 1 --json --no-log";

  test("has its tileset, passes the check, and is not written over", async () => {
    const { run, home } = user();
    await run("adventure export w");
    expect(readFileSync(join(home, "w/tileset.png")).toString("latin1", 1, 4)).toBe("PNG");
    expect(await run("adventure check w")).toMatchObject({
      code: 0,
      stdout: "No mistakes found.\n",
    });
    expect(await run("adventure export w")).toMatchObject({ code: 2, stdout: "" });
  });

  test.skipIf(!hasTiled && !process.env.CI)(
    "plays the same after Tiled has saved every map",
    async () => {
      const { run, home } = user();
      await run("adventure export w");
      const env = {
        ...process.env,
        QT_QPA_PLATFORM: "offscreen",
        HOME: home,
        XDG_RUNTIME_DIR: home,
      };
      for (const name of readdirSync(join(home, "w/maps"))) {
        const path = join(home, "w/maps", name);
        execFileSync("tiled", ["--export-map", "json", path, path], { env, stdio: "pipe" });
        expect(readFileSync(path, "utf8")).toContain("tiledversion");
      }
      const [before, after] = await Promise.all(
        ["", " --world w"].map((flag) => run(`${AUTOPLAY} --complete${flag}`)),
      );
      expect(withoutTime(after!.stdout)).toEqual(withoutTime(before!.stdout));
    },
  );

  test("with mistakes fails the check; a damaged file is named, and left as it is", async () => {
    const { run, home, write } = user();
    await run("adventure export w");
    write("w/text/es.json", "{}");
    const { code, stdout } = await run("adventure check w --json");
    expect([code, JSON.parse(stdout).findings[0]]).toMatchObject([
      1,
      { kind: "untranslated", path: "text/es.json: title" },
    ]);
    write("w/maps/tower.tmj", '{\n"width": ');
    for (const line of ["adventure check w", `${AUTOPLAY} --world w`]) {
      expect(await run(line)).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(/^w: .*maps\/tower\.tmj: line 2/s),
      });
    }
    expect(readFileSync(join(home, "w/maps/tower.tmj"), "utf8")).toBe('{\n"width": ');
  });
});

test("map draws a map by its name, and lists a file's layers", async () => {
  const { run } = user();
  await run("adventure export w");
  expect((await run("adventure map tower")).stdout).toMatch(/^▓{42}\n.*◇◇.*☺/s);
  const { layers } = JSON.parse((await run("adventure map w/maps/tartaria.tmj --json")).stdout);
  expect(layers[0]).toMatchObject({
    name: "ground",
    x: 0,
    y: 0,
    width: 128,
    height: 128,
    gids: { length: 128 * 128 },
  });
  expect((await run("adventure map atlantis")).stderr).toContain("The maps are: tartaria, tower");
});
