// The world's tools, on real folders.
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { checkWorld, parseWorld } from "@tartaria/adventure";
import { ARCHIVE_LIMITS, unpackWorld } from "@tartaria/adventure/archive";
import {
  bundleWorld,
  createPreview,
  createWorld,
  exportTartaria,
  openWorld,
  watchWorld,
  writeSite,
  writeZip,
} from "@tartaria/adventure/node";
import { expect, onTestFinished, test } from "vitest";
import { zipOf } from "./zips.js";

/** A folder with a new world in `w`, and a stand-in for the player's package. */
async function studio() {
  const home = fs.mkdtempSync(join(tmpdir(), "tartaria-node-"));
  const watching = new AbortController();
  onTestFinished(() => {
    watching.abort();
    fs.rmSync(home, { recursive: true });
  });
  const at = (name: string) => join(home, name);
  const read = (name: string) => fs.readFileSync(at(name), "utf8");
  /** Saves as editors do, by renaming another file. */
  const write = (name: string, content: string | Uint8Array) => {
    fs.mkdirSync(dirname(at(name)), { recursive: true });
    fs.writeFileSync(at("saving.tmp"), content);
    fs.renameSync(at("saving.tmp"), at(name));
  };
  const change = (name: string, from: string, to: string) => {
    expect(read(name)).toContain(from);
    write(name, read(name).replace(from, to));
  };
  await createWorld(at("w"));
  write("player/tartaria-adventure.js", "// The player");
  write("player/THIRD-PARTY-NOTICES.txt", "The player's licences");
  const player = pathToFileURL(at("player/index.js")).href;
  return { at, read, write, change, player, world: at("w"), signal: watching.signal };
}

const refused = { code: "write-refused" };

test("a new world is sound, has an id of its own, and overwrites nothing", async () => {
  const { at, read, write } = await studio();
  const { id, files } = await createWorld(at("Mi Cañón"));
  expect(files).toEqual(expect.arrayContaining(["maps/tower.tmj", "world.schema.json"]));
  const source = await openWorld(at("Mi Cañón/world.json"));
  expect([id, parseWorld(source).content.id]).toEqual(["mi-canon", "mi-canon"]);
  expect(checkWorld(source)).toEqual([]);
  write("mine/world.json", "mine");
  for (const create of [createWorld, exportTartaria])
    await expect(create(at("mine"))).rejects.toMatchObject(refused);
  expect([fs.readdirSync(at("mine")), read("mine/world.json")]).toEqual([["world.json"], "mine"]);
});

test("a zip holds what the world uses and its credits, and opens from a path or from bytes", async () => {
  const { at, write, world } = await studio();
  for (const name of ["notes.txt", ".env", "art/draft.png", "art/LICENSE", "art/credits.psd"])
    write(`w/${name}`, "x");
  const { zip, files } = await writeZip(world, at("new/w.zip"));
  const art = ["bow", "crab", "keeper", "nora", "oil", "tiles"].map((name) => `art/${name}.png`);
  expect(files).toEqual([
    ...["art/LICENSE", ...art, "art/tiles.tsj", "credits.txt", "maps/isle.tmj", "maps/tower.tmj"],
    ...["text/en.json", "text/es.json", "world.json"],
  ]);
  expect([...unpackWorld(fs.readFileSync(at("new/w.zip"))).keys()]).toEqual(files);
  for (const place of [at("new/w.zip"), zip]) expect((await bundleWorld(place)).zip).toEqual(zip);
});

test("a bundle takes nothing from outside the folder, and no private file as an image", async () => {
  const { at, write, change, world } = await studio();
  fs.renameSync(at("w/art/oil.png"), at("oil.png"));
  fs.symlinkSync(at("oil.png"), at("w/art/oil.png"));
  write("w/diary.txt", "private");
  change("w/world.json", "art/bow.png", "diary.txt");
  const { files, findings } = await bundleWorld(world);
  expect(findings.map(({ message }) => message.en).join()).toMatch(
    /not a PNG.*oil\.png": it is outside/s,
  );
  expect(files.filter((path) => /oil|diary/.test(path))).toEqual([]);
  fs.renameSync(at("w/text/es.json"), at("es.json"));
  change("w/world.json", "text/es.json", "../es.json");
  await expect(bundleWorld(world)).rejects.toThrow(/\.\.\/es\.json: it is outside/);
});

test("a zip is refused if it is missing or too large, and cannot read a file beside it", async () => {
  const { at, read, write } = await studio();
  await expect(openWorld(at("none.zip"))).rejects.toMatchObject({ code: "unreadable-file" });
  write("large.zip", "PK");
  fs.truncateSync(at("large.zip"), 2 * ARCHIVE_LIMITS.bytes);
  await expect(openWorld(at("large.zip"))).rejects.toMatchObject({ code: "too-large" });
  const content = read("w/world.json").replace(/"(text|maps)\//g, '"../w/$1/');
  write("w/stranger.zip", zipOf([{ name: "world.json", content }]));
  const source = await openWorld(at("w/stranger.zip"));
  expect(() => parseWorld(source)).toThrow(/isle\.tmj: it is outside/);
});

test("a zip replaces only another zip, keeps its mode, and leaves a read-only one", async () => {
  const { at, read, change, world } = await studio();
  await expect(writeZip(world, at("w/world.json"))).rejects.toMatchObject(refused);
  expect(JSON.parse(read("w/world.json")).id).toBe("w");
  await writeZip(world, at("w.zip"));
  await expect(writeZip(at("w.zip"), at("w.zip"))).rejects.toMatchObject(refused);
  fs.chmodSync(at("w.zip"), 0o600);
  const { mode } = fs.statSync(at("w.zip"));
  change("w/text/es.json", "El faro", "La torre");
  const { zip } = await writeZip(world, at("w.zip"));
  expect(fs.readFileSync(at("w.zip")).equals(zip)).toBe(true);
  expect(fs.statSync(at("w.zip")).mode).toBe(mode);
  fs.chmodSync(at("w.zip"), 0o400);
  await expect(writeZip(world, at("w.zip"))).rejects.toMatchObject({ code: "write-failed" });
});

test("a site brings its own files up to date, and destroys nobody else's", async () => {
  const { at, read, write, change, player, world } = await studio();
  const publish = () => writeSite(world, at("out"), { player });
  await expect(writeSite(world, world, { player })).rejects.toMatchObject(refused);
  write("out/index.html", "my home page");
  write("out/CNAME", "mine");
  await expect(publish()).rejects.toThrow(/index\.html is not as/);
  expect(fs.readdirSync(at("out"))).toEqual(["CNAME", "index.html"]);

  fs.renameSync(at("out/index.html"), at("out/home.html"));
  change("w/text/en.json", "The lighthouse", "</title><script>alert(1)</script>");
  expect(await publish()).toMatchObject({ keptPage: false, findings: [] });
  expect(read("out/index.html")).toContain("<title>&lt;/title&gt;&lt;script&gt;");
  expect(read("out/THIRD-PARTY-NOTICES.txt")).toMatch(/The lighthouse's art.*player's licences/s);

  change("out/index.html", "<body>", "<body><p>By me</p>");
  write("out/world.js", read("out/world.js").replaceAll("\n", "\r\n"));
  change("w/text/es.json", "El faro", "La torre");
  expect(await publish()).toMatchObject({ keptPage: true });
  expect(read("out/world.js")).toContain("La torre");
  expect([read("out/index.html"), read("out/CNAME")]).toEqual([
    expect.stringContaining("By me"),
    "mine",
  ]);
});

test("a wrong player or language is named, and nothing is written", async () => {
  const { at, player, world } = await studio();
  const write = (options: object) => writeSite(world, at("out"), { player, ...options });
  await expect(write({ player: "nowhere" })).rejects.toThrow(/player: found "nowhere"/);
  await expect(write({ language: "fr" })).rejects.toThrow(/language: found "fr"/);
  expect(fs.existsSync(at("out"))).toBe(false);
});

test("a watch follows files that are named before they exist, and a folder that is made anew", async () => {
  const { at, read, write, change, world, signal } = await studio();
  const versions = watchWorld(world, { signal });
  const next = async () => (await versions.next()).value!;
  expect((await next()).bundle?.files).toContain("text/en.json");
  change("w/world.json", "text/en.json", "new/words/en.json");
  expect((await next()).error?.message).toMatch(/new\/words\/en\.json: .*no such file/);
  write("w/new/words/en.json", read("w/text/en.json"));
  expect((await next()).bundle?.files).toContain("new/words/en.json");
  change("w/world.json", "art/oil.png", "credits.txt/\\u0000oil.png");
  expect((await next()).bundle?.findings).toHaveLength(1);
  fs.rmSync(at("w"), { recursive: true });
  expect((await next()).error?.code).toBe("invalid-world");
  await createWorld(world);
  expect((await next()).bundle?.findings).toEqual([]);
  await versions.return();
});

test("a watch follows a zip, and ends with its signal", async () => {
  const { at, change, world } = await studio();
  await writeZip(world, at("w.zip"));
  const watching = new AbortController();
  const titles = [];
  for await (const { bundle } of watchWorld(at("w.zip"), watching)) {
    titles.push(bundle?.world.text.es?.title);
    if (titles.length > 1) setTimeout(() => watching.abort());
    else {
      change("w/text/es.json", "El faro", "La torre");
      await writeZip(world, at("w.zip"));
    }
  }
  expect(titles).toEqual(["El faro", "La torre"]);
});

test("a preview serves the last version that loaded, and no address leads to the disk", async () => {
  const { at, write, change, player, world, signal } = await studio();
  await expect(createPreview(at("none"), { player })).rejects.toMatchObject({ code: "no-world" });
  write("w/notes.txt", "private");
  const server = createServer(await createPreview(world, { player, signal }));
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const get = (path: string) =>
    fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${path}`);
  for (const path of ["notes.txt", "w/notes.txt", "world.json", "..%2fnotes.txt"])
    expect((await get(path)).status).toBe(404);
  const { zip } = await bundleWorld(world);
  const changes = (await get("changes")).body!.pipeThrough(new TextDecoderStream()).getReader();
  expect((await changes.read()).value).toContain('"broken":false');
  change("w/world.json", '"snap"', '"quake"');
  expect((await changes.read()).value).toMatch(/"broken":true.*quake.*runs no plugins/);
  expect(new Uint8Array(await (await get("world.zip")).arrayBuffer())).toEqual(zip);
});
