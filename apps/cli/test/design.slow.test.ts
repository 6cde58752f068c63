import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { unpackWorld } from "@tartaria/adventure/archive";
import { expect, test } from "vitest";
import { zipOf } from "../../../packages/adventure/test/zips.js";
import { user } from "./cli.js";

const LIGHTHOUSE = new URL("../../../docs/examples/lighthouse", import.meta.url);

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
  const packed = (name: string) => [...unpackWorld(readFileSync(at(name))).keys()];
  return { ...person, at, read, change, packed };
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

test("pack takes what the world uses and its credits, always to the same bytes, and the zip plays", async () => {
  const { run, write, at, packed } = designer();
  for (const name of ["notes.txt", ".env", "art/draft.png", "art/LICENSE", "art/credits.psd"])
    write(`w/${name}`, "x");
  expect(await run("adventure pack w --output w/one.zip")).toMatchObject({ code: 0, stderr: "" });
  expect(packed("w/one.zip")).toEqual([
    ...[
      "LICENSE",
      "bow.png",
      "crab.png",
      "keeper.png",
      "nora.png",
      "oil.png",
      "tiles.png",
      "tiles.tsj",
    ].map((name) => `art/${name}`),
    ...[
      "credits.txt",
      "maps/isle.tmj",
      "maps/tower.tmj",
      "text/en.json",
      "text/es.json",
      "world.json",
    ],
  ]);
  utimesSync(at("w/world.json"), 1e9, 1e9);
  await user({ TZ: "Asia/Tokyo" }).run(["adventure", "pack", at("w"), "-o", at("two.zip")]);
  expect(readFileSync(at("two.zip")).equals(readFileSync(at("w/one.zip")))).toBe(true);
  const { stdout } = await run(
    "adventure autoplay --world two.zip --complete --seed 1 --json --no-log",
  );
  expect(JSON.parse(stdout)).toMatchObject({ finished: true, quests: { done: 1, total: 1 } });
});

test("pack takes nothing from outside the folder, and no private file as an image", async () => {
  const { run, write, change, at, packed } = designer();
  renameSync(at("w/art/oil.png"), at("oil.png"));
  symlinkSync(at("oil.png"), at("w/art/oil.png"));
  write("w/diary.txt", "private");
  change("w/world.json", "art/bow.png", "diary.txt");
  expect((await run("adventure pack w -o w.zip")).stderr).toMatch(
    /not a PNG.*oil\.png": it is outside/s,
  );
  expect(packed("w.zip").filter((path) => /oil|diary/.test(path))).toEqual([]);
  renameSync(at("w/text/es.json"), at("es.json"));
  change("w/world.json", "text/es.json", "../es.json");
  expect(await run("adventure pack w -o w.zip")).toMatchObject(
    refusal(/\.\.\/es\.json: it is outside/),
  );
});

test("pack replaces no file but a zip", async () => {
  const { run, read } = designer();
  expect(await run("adventure pack w -o w/world.json")).toMatchObject(refusal(/already exists/));
  expect(JSON.parse(read("w/world.json")).id).toBe("lighthouse");
});

test("a zip's world cannot read a file beside the zip", async () => {
  const { run, write, read } = designer();
  const content = read("w/world.json").replace(/"(text|maps)\//g, '"../w/$1/');
  write("w/stranger.zip", zipOf([{ name: "world.json", content }]));
  expect(await run("adventure map isle --world w/stranger.zip")).toMatchObject(
    refusal(/stranger\.zip: .*isle\.tmj: it is outside/s),
  );
});

test("site brings its own files up to date, and destroys nobody else's", async () => {
  const { run, write, read, change, at } = designer();
  mkdirSync(at("out"));
  write("out/index.html", "my home page");
  write("out/CNAME", "mine");
  expect(await run("adventure site w -o out")).toMatchObject(refusal(/index\.html is not as/));
  expect(readdirSync(at("out"))).toEqual(["CNAME", "index.html"]);

  renameSync(at("out/index.html"), at("out/home.html"));
  change("w/text/en.json", "The lighthouse", "</title><script>alert(1)</script>");
  await run("adventure site w -o out");
  expect(read("out/index.html")).toContain("<title>&lt;/title&gt;&lt;script&gt;");
  expect(read("out/THIRD-PARTY-NOTICES.txt")).toMatch(/The lighthouse's art.*MakeCode Arcade/s);

  change("out/index.html", "<body>", "<body><p>By me</p>");
  write("out/world.js", read("out/world.js").replaceAll("\n", "\r\n"));
  change("w/text/es.json", "El faro", "La torre");
  expect(await run("adventure site w -o out")).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/kept/),
  });
  expect(read("out/world.js")).toContain("La torre");
  expect([read("out/index.html"), read("out/CNAME")]).toEqual([
    expect.stringContaining("By me"),
    "mine",
  ]);
});

test("web --world serves the world as pack makes it, and no path leads to the disk", async () => {
  const { run, start, write, change, read, at } = designer();
  expect(await run("web --world nowhere --port 0")).toMatchObject(refusal(/no world there/));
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
