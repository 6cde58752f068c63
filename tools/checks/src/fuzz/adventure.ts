import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import {
  checkWorld,
  createRecorder,
  type Journey,
  makeJournal,
  narrate,
  parseMap,
  parseWorld,
  progressOf,
  replay,
  restore,
  start,
  type World,
  type WorldFiles,
} from "@tartaria/adventure";
import { createBot } from "@tartaria/adventure/bots";
import { loadTartaria } from "@tartaria/adventure/tartaria";
import { fieldsOf, parseJson, type Random } from "@tartaria/core";
import { ROOT } from "../places.js";
import { mustWork, type Target } from "./case.js";
import { jsonFixtures } from "./shared.js";

interface RawMap {
  readonly layers: readonly [{ data: number[]; width: number; height: number }, object];
  readonly tilesets: readonly object[];
}

/** Saves, in the world of Tartaria. */
export function saves(): Target {
  const world = loadTartaria();
  return {
    samples: jsonFixtures(/\.save\./),
    run: (input, random) => goOn(restore(parseJson(input), world), random),
  };
}

/** Maps, in each form that Tiled saves. One that is read is then played in its world. */
export function maps(): Target {
  const { files } = isle();
  const map = files["isle.tmj"] as RawMap;
  const [{ data, ...layer }, objects] = map.layers;
  const raw = Buffer.from(Uint32Array.from(data).buffer);
  const stored = Object.entries({ "": raw, zlib: deflateSync(raw), gzip: gzipSync(raw) }).map(
    ([compression, bytes]) => ({ encoding: "base64", compression, data: bytes.toString("base64") }),
  );
  const chunks = [{ x: 0, y: 0, width: layer.width, height: layer.height, data }];
  const [tileset] = map.tilesets;
  const samples = [
    map,
    ...stored.map((form) => ({ ...map, layers: [{ ...layer, ...form }, objects] })),
    { ...map, infinite: true, layers: [{ ...layer, chunks }, objects] },
    { ...map, layers: [{ type: "group", offsetx: 0, layers: map.layers }] },
    { ...map, tilesets: [{ firstgid: 1, source: "set.tsj" }] },
  ];
  return {
    samples,
    run: (input, random) => {
      parseMap(input, () => JSON.stringify(tileset));
      const world = parseWorld({ ...files, "set.tsj": tileset, "isle.tmj": parseJson(input) });
      goOn(start({ seed: 1, world }), random);
    },
  };
}

/** Tiled's XML: a map, a tileset or a template. The rest of its world is whole, and one that is read is played. */
export function xmlFiles(): Target {
  const folder = join(ROOT, "packages/adventure/test/fixtures/pier");
  const whole = (path: string): Buffer => readFileSync(join(folder, path));
  const roots = { "<map": "pier.tmx", "<template": "parts/crate.tx", "<tileset": "parts/pier.tsx" };
  return {
    samples: ["endless.tmx", ...Object.values(roots)].map(whole),
    run: (input, random) => {
      const [, file = "pier.tmx"] =
        Object.entries(roots).find(([tag]) => input.includes(tag)) ?? [];
      const read = (path: string): Buffer => (path === file ? input : whole(path));
      const world = parseWorld(read);
      mustWork(() => {
        checkWorld(read);
        // A recording holds the world as JSON.
        parseWorld(fieldsOf(parseJson(JSON.stringify(world.files))));
      });
      goOn(start({ seed: 1, world }), random);
    },
  };
}

/** A world's content and texts. One that is read is checked, and played by the bot. */
export function worlds(): Target {
  const { "isle.tmj": map, ...rest } = isle().files;
  const content = rest["world.json"];
  return {
    samples: [rest, { "world.json": content }, { "world.json": content }],
    run: (input, random) => {
      const files: WorldFiles = { ...rest, "isle.tmj": map, ...(parseJson(input) as object) };
      const game = start({ seed: 1, world: parseWorld(files) });
      mustWork(() => {
        checkWorld(files);
        for (const action of createBot(game)) {
          game.apply(action);
          if (game.state.tick >= 400) break;
        }
      });
      goOn(game, random);
    },
  };
}

/** Recordings of a small world. */
export function recordings(): Target {
  const game = start({ seed: 1, world: isle() });
  const recorder = createRecorder(game);
  for (const input of createBot(game)) recorder.apply(input);
  return {
    samples: [recorder.recording()],
    run: (input) => {
      const { game, events } = replay(parseJson(input));
      return narrate(events, "es", game.world);
    },
  };
}

function isle(): World {
  return parseWorld((path) =>
    readFileSync(join(ROOT, "packages/adventure/test/fixtures/isle", path)),
  );
}

// All that a front end does with a game. Whatever it then saves must load.
function goOn(game: Journey, random: Random): void {
  mustWork(() => {
    for (let step = 0; step < 4; step++) {
      game.view();
      const legal = game.legal();
      const input = random.pick(step % 2 === 0 ? legal.slice(-4) : legal);
      const ticks = input.type === "move" ? 5 : 1;
      for (let tick = 0; tick < ticks; tick++) narrate(game.apply(input), "en", game.world);
    }
    progressOf(game);
    makeJournal(game, "es");
    restore(JSON.parse(JSON.stringify(game.snapshot())), game.world);
  });
}
