import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, renameSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { unpackWorld } from "@tartaria/adventure/archive";
import { expect, test } from "vitest";
import { user } from "./cli.js";

const LIGHTHOUSE = new URL("../../../docs/examples/lighthouse", import.meta.url);
const START = fileURLToPath(new URL("../../../tools/scripts/start.mjs", import.meta.url));

/** A user who has the starter world in the folder `w`. */
function designer() {
  const person = user();
  const at = (name: string) => join(person.home, name);
  cpSync(LIGHTHOUSE, at("w"), { recursive: true });
  const read = (name: string) => readFileSync(at(name), "utf8");
  const change = (name: string, from: string, to: string) => {
    expect(read(name)).toContain(from);
    person.write(name, read(name).replace(from, to));
  };
  return { ...person, at, read, change };
}

const refusal = (words: RegExp) => ({ code: 2, stderr: expect.stringMatching(words) });

test("new writes a sound world with an id of its own, and never overwrites", async () => {
  const { run, read, write } = designer();
  const { stdout } = await run(["adventure", "new", "Mi Cañón", "--json"]);
  expect(JSON.parse(stdout).files).toContain("maps/tower.tmj");
  expect(JSON.parse(read("Mi Cañón/world.json")).id).toBe("mi-canon");
  expect(await run(["adventure", "check", "Mi Cañón"])).toMatchObject({ code: 0 });
  write("w/art/bow.png", "mine");
  expect(await run("adventure new w")).toMatchObject(refusal(/bow\.png already exists/));
  expect(read("w/art/bow.png")).toBe("mine");
});

test("in a checkout, the commands that new and pack print are those of npm start", () => {
  const { home, env } = user();
  const npmStart = (line: string) =>
    String(
      execFileSync(process.execPath, [START, ...line.split(" ")], {
        env: { ...env, INIT_CWD: home },
      }),
    );
  expect(npmStart("adventure new w")).toMatch(/\n {2}npm(\.cmd)? start -- web --world w\n/);
  expect(npmStart("adventure pack w -o w.zip")).toMatch(/start -- adventure play --world w\.zip/);
});

test("pack always gives the same bytes, and the zip plays", async () => {
  const { run, at } = designer();
  expect(await run("adventure pack w --output w/one.zip")).toMatchObject({ code: 0, stderr: "" });
  utimesSync(at("w/world.json"), 1e9, 1e9);
  await user({ TZ: "Asia/Tokyo" }).run(["adventure", "pack", at("w"), "-o", at("two.zip")]);
  expect(readFileSync(at("two.zip")).equals(readFileSync(at("w/one.zip")))).toBe(true);
  const { stdout } = await run(
    "adventure autoplay --world two.zip --complete --seed 1 --json --no-log",
  );
  expect(JSON.parse(stdout)).toMatchObject({ finished: true, quests: { done: 1, total: 1 } });
});

test("pack warns of a mistake, and names the world that it refuses", async () => {
  const { run, change } = designer();
  change("w/world.json", "art/bow.png", "credits.txt");
  expect((await run("adventure pack w -o w.zip")).stderr).toMatch(/Warning: .*not a PNG/);
  change("w/world.json", "text/es.json", "../es.json");
  expect(await run("adventure pack w -o w.zip")).toMatchObject(
    refusal(/^w: .*\.\.\/es\.json: it is outside/s),
  );
});

test("pack replaces no file but a zip", async () => {
  const { run, read } = designer();
  expect(await run("adventure pack w -o w/world.json")).toMatchObject(refusal(/already exists/));
  expect(JSON.parse(read("w/world.json")).id).toBe("lighthouse");
});

test("site gives the player's licences, and says that it kept an edited page", async () => {
  const { run, read, change } = designer();
  await run("adventure site w -o out");
  expect(read("out/THIRD-PARTY-NOTICES.txt")).toMatch(/The lighthouse's art.*MakeCode Arcade/s);
  change("out/index.html", "<body>", "<body><p>By me</p>");
  expect(await run("adventure site w -o out")).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/kept/),
  });
});

test("web --world serves the world as pack makes it, and no path leads to the disk", async () => {
  const { run, start, write, change, read, at } = designer();
  expect(await run("web --world nowhere --port 0")).toMatchObject(
    refusal(/no world there.*adventure new/),
  );
  write("w/notes.txt", "private");
  const { seen, child, ended } = start("web --world w --port 0 --json");
  const patience = { timeout: 20_000 };
  await expect.poll(() => seen.stdout, patience).toContain("\n");
  const get = (path: string) => fetch(new URL(path, JSON.parse(seen.stdout).url));
  const served = async () =>
    unpackWorld(new Uint8Array(await (await get("world.zip")).arrayBuffer()));
  const english = async () => Buffer.from((await served()).get("text/en.json")!).toString();
  expect((await served()).has("notes.txt")).toBe(false);
  for (const path of ["notes.txt", "w/notes.txt", "world.json", "..%2fnotes.txt"])
    expect((await get(path)).status).toBe(404);

  // A file that is named before it exists is watched too.
  change("w/world.json", "text/en.json", "text/new.json");
  await expect.poll(() => seen.stderr, patience).toMatch(/text\/new\.json: .*no such file/);
  expect(await english()).toContain("Nora");
  write("w/text/saving.tmp", read("w/text/en.json"));
  renameSync(at("w/text/saving.tmp"), at("w/text/new.json"));
  await expect.poll(async () => (await served()).has("text/new.json"), patience).toBe(true);
  child.kill("SIGINT");
  expect((await ended).code).toBe(130);
  expect(existsSync(at("tables"))).toBe(false);
});

test("for a world that needs a plugin, pack asks for it and site refuses", async () => {
  const { run, change } = designer();
  change("w/world.json", '"snap"', '"quake"');
  expect(await run("adventure pack w -o w.zip")).toMatchObject(refusal(/give --plugin/));
  const { stderr } = await run("adventure site w -o out");
  expect(stderr).toMatch(/"quake".*runs no plugins/);
  expect(stderr).not.toMatch(/--plugin/);
});
