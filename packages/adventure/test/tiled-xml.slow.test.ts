// A map reads the same as the JSON that Tiled itself exports for it.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseMap } from "@tartaria/adventure";
import { PNG } from "pngjs";
import { describe, expect, onTestFinished, test } from "vitest";
import { lacksTiled, runTiled } from "./real-tiled.js";

/** A scratch copy of a world, and Tiled to work on it. */
function desk(world = "./fixtures/pier") {
  const folder = mkdtempSync(join(tmpdir(), "tartaria-xml-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(new URL(world, import.meta.url), folder, { recursive: true });
  const text = (path: string) => readFileSync(join(folder, path), "utf8");
  const write = (path: string, content: string | Buffer) =>
    writeFileSync(join(folder, path), content);
  if (world.endsWith("pier")) {
    write("parts/pier.png", PNG.sync.write(new PNG({ width: 72, height: 18 })));
    write("parts/post.png", PNG.sync.write(new PNG({ width: 16, height: 32 })));
    // Tiled 1.8 loses an image's repeat when it exports with options, and a class's members with no project.
    write(
      "pier.tmx",
      text("pier.tmx").replace(/ repeatx="1"|<property name="wind".*?<\/property>/gs, ""),
    );
  }
  const tiled = (line: string) => runTiled(folder, "tiled", ...line.split(" "));
  const read = (map: string) => parseMap(text(map), (path) => text(join(dirname(map), path)));
  return {
    text,
    write,
    tiled,
    read,
    edit: (path: string, from: string | RegExp, to: string) => {
      expect(text(path)).toMatch(from);
      write(path, text(path).replace(from, to));
    },
    /** The map as Tiled exports it with its tilesets and templates built in, which leaves us nothing to resolve. */
    exported: (map: string) => {
      tiled(`--export-map json --embed-tilesets --detach-templates ${map} ${map}.json`);
      return read(`${map}.json`);
    },
  };
}

test("a tileset with a flood of faults is refused, and the first is named", () => {
  const { read, edit } = desk();
  edit("parts/pier.tsx", "<tile id", `${"<tile/>".repeat(150_000)}<tile id`);
  expect(() => read("pier.tmx")).toThrow(/pier\.tsx\)\.tiles\[0\]\.id: missing/);
});

describe.skipIf(lacksTiled)("a map reads as Tiled's export of it", () => {
  test.each(["pier", "endless"])("%s: as it is written, and as Tiled saves it again", (name) => {
    const { tiled, read, exported } = desk();
    const expected = exported(`${name}.tmx`);
    expect(read(`${name}.tmx`)).toEqual(expected);
    for (const options of [
      "tmx",
      "tmx --embed-tilesets --detach-templates",
      "tmx --detach-templates",
      "json",
    ]) {
      tiled(`--export-map ${options} ${name}.tmx saved`);
      expect(read("saved"), options).toEqual(expected);
    }
  });

  test("with all of its properties, and an image that repeats", () => {
    const { tiled, read, write } = desk();
    write("pier.tmx", readFileSync(new URL("./fixtures/pier/pier.tmx", import.meta.url)));
    tiled("--export-map json pier.tmx pier.tmj");
    expect(read("pier.tmx")).toEqual(read("pier.tmj"));
  });

  test.each([
    ["csv", "", /<data encoding="csv">/],
    ["base64", "", /<data encoding="base64">/],
    ["base64", "zlib", /compression="zlib"/],
    ["base64", "gzip", /compression="gzip"/],
    ["", "", /<tile gid=/],
  ])("with its layers as %j %j, finite or not", (encoding, compression, mark) => {
    const { tiled, read, exported, edit, text } = desk();
    for (const map of ["pier.tmx", "endless.tmx"]) {
      const expected = exported(map);
      // Tiled saves all the layers in the form of the last one that it has read.
      const form = Object.entries({ encoding, compression }).filter(([, value]) => value);
      const data = `<data ${form.map(([name, value]) => `${name}="${value}"`).join(" ")}/>`;
      edit(map, "</map>", `<layer id="99" name="last" width="0" height="0">${data}</layer></map>`);
      tiled(`--export-map tmx ${map} saved.tmx`);
      edit("saved.tmx", /<layer id="99".*<\/layer>/s, "");
      expect(text("saved.tmx")).toMatch(mark);
      expect(read("saved.tmx"), map).toEqual(expected);
    }
  });

  test("with its tileset and its templates in JSON, from a map in either form", () => {
    const { tiled, read, exported, edit, write } = desk();
    const expected = exported("pier.tmx");
    tiled("--export-tileset json parts/pier.tsx parts/pier.tsj");
    const properties = Object.entries({ loot: "coin", maker: "Ana" }).map(([name, value]) => ({
      ...{ name, value, type: "string" },
    }));
    const object = { type: "chest", gid: 2 ** 30 + 3, width: 16, height: 16, properties };
    const tileset = { firstgid: 1, source: "pier.tsj" };
    const plain = { name: "", rotation: 0, visible: true };
    write(
      "parts/crate.tj",
      JSON.stringify({ type: "template", tileset, object: { ...plain, ...object } }),
    );
    edit("pier.tmx", "pier.tsx", "pier.tsj");
    edit("pier.tmx", /crate\.tx/g, "crate.tj");
    tiled("--export-map json pier.tmx pier.tmj");
    for (const map of [read("pier.tmx"), read("pier.tmj"), exported("pier.tmx")])
      expect(map).toEqual(expected);
  });

  test("in the form of an old Tiled, with a DOCTYPE and with no counts or ids", () => {
    const { read, exported, edit } = desk();
    edit("endless.tmx", "<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map');
    edit("endless.tmx", '<object id="1"', '<object x="1" y="1"/><object');
    edit("parts/pier.tsx", ' tilecount="4" columns="4"', "");
    expect(read("endless.tmx")).toEqual(exported("endless.tmx"));
  });

  test.each([
    ["../../../docs/examples/lighthouse", "maps/isle.tmj"],
    ["../world", "maps/tartaria.tmj"],
  ])("when it is %s/%s, saved as XML", (world, map) => {
    const { tiled, read, exported } = desk(world);
    tiled(`--export-map tmx --embed-tilesets ${map} maps/saved.tmx`);
    expect(read("maps/saved.tmx")).toEqual(exported(map));
  });
});
