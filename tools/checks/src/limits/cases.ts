import { deflateRawSync, deflateSync } from "node:zlib";
import { frozenRecording } from "../frozen/open.js";
import { manyFiles, zipOfZeros } from "./zips.js";

/** An input past a limit, and how the command must refuse it. */
export interface Excess {
  readonly name: string;
  /** `FILE` or `ZIP` stands for the input's path. It is on stdin too. `link` opens a link. */
  readonly command: string;
  readonly make: () => string | Uint8Array;
  readonly refusal: RegExp;
}

const MB = 2 ** 20;
const ONE_MB = /limit of 1 MB/;
const SIXTY_FOUR_MB = /64 MB/;
/** A block of Deflate that holds nothing, and whose codes of 15 bits can ask for large tables. */
const EMPTY_BLOCK = Buffer.from("04e301010000000010f57fb52a", "hex");

const filled = (size: number, piece: string) => (): Buffer => Buffer.alloc(size, piece);

function map(side: number, layers: readonly object[], infinite = false): string {
  const tiles = { tilewidth: 16, tileheight: 16, tilesets: [] };
  const stated = layers.map((layer) => ({
    type: "tilelayer",
    width: side,
    height: side,
    ...layer,
  }));
  const size = { width: side, height: side, infinite };
  return JSON.stringify({ orientation: "orthogonal", ...size, ...tiles, layers: stated });
}

function packed(bytes: number): object {
  const data = deflateSync(Buffer.alloc(bytes)).toString("base64");
  return { encoding: "base64", compression: "zlib", data };
}

function record(text: string): string {
  const time = "2026-12-25T00:00:00Z";
  return JSON.stringify({ format: 1, id: "large", game: "chess", time, summary: "", text });
}

// A recording is the one file that holds a whole world.
function crowdedWorld(): string {
  const recording = frozenRecording();
  const { world } = recording.setup;
  const maps = Object.fromEntries(Array.from({ length: 17 }, (_, index) => [index, "big.tmj"]));
  const files = {
    ...world,
    "big.tmj": JSON.parse(map(1024, [packed(4 * MB)])),
    "world.json": { ...(world["world.json"] as object), maps },
  };
  return JSON.stringify({ ...recording, setup: { ...recording.setup, world: files } });
}

const chunkAt = (x: number): object => ({ x, y: 0, width: 1, height: 1, data: [1] });

const ROWS: readonly (readonly [string, string, Excess["make"], RegExp])[] = [
  ["a roster of 1 MB + 1", "combat play --roster FILE", filled(MB + 1, "a,"), ONE_MB],
  ["a roster of 600 MB", "combat play --roster -", filled(600 * MB, "a,"), ONE_MB],
  ["combat rules of 1 MB + 1", "combat play --rules FILE", filled(MB + 1, " "), ONE_MB],
  ["domino rules of 1 MB + 1", "domino simulate -n 1 --rules FILE", filled(MB + 1, " "), ONE_MB],
  [
    "a set of 10,000 values",
    "domino simulate -n 1 --rules FILE",
    () => '{"set": {"highest": 10000, "heads": 4}}',
    /at most 18/,
  ],
  [
    "an answer of 100 MB",
    "domino protocol --rules draw --players human,human --no-log",
    filled(100 * MB, "1"),
    ONE_MB,
  ],
  ["a transcript's line of 100 MB", "domino parse FILE", filled(100 * MB, "Caras: 1"), ONE_MB],
  [
    "a Mano of 10,001 tiles",
    "domino parse FILE",
    () => `Mano Ana\n${"( 1, 2 )\n".repeat(10_001)}`,
    /line 10002/,
  ],
  ["a recorded hand of 100 MB", "domino referee FILE", filled(100 * MB, '{"a":1}'), ONE_MB],
  ["a position of 100 MB", "domino solve FILE", filled(100 * MB, '{"a":1}'), ONE_MB],
  ["a replay of 64 MB + 1", "replay FILE", filled(64 * MB + 1, "["), SIXTY_FOUR_MB],
  [
    "JSON with 20 million objects",
    "replay FILE",
    () => `[${"{},".repeat(2e7)}{}]`,
    /5000000 lists/,
  ],
  ["JSON nested 60 million deep", "replay FILE", filled(60 * MB, "["), /100 levels/],
  [
    "a recording of ten hours and a tick",
    "replay FILE",
    () => JSON.stringify({ ...frozenRecording(), actions: [[{ type: "leave" }, 2_160_001]] }),
    /limit of 10 hours/,
  ],
  ["a save of 64 MB + 1", "adventure play --load FILE", filled(64 * MB + 1, "["), SIXTY_FOUR_MB],
  ["a map of 64 MB + 1", "adventure map FILE", filled(64 * MB + 1, "["), SIXTY_FOUR_MB],
  ["a world's file of 64 MB + 1", "adventure check FILE", filled(64 * MB + 1, "["), SIXTY_FOUR_MB],
  [
    "a map of 1,025 × 1,025",
    "adventure map FILE",
    () => map(1025, [{ data: Array(1025 * 1025).fill(1) }]),
    /at most 1024 × 1024/,
  ],
  [
    "chunks a billion tiles apart",
    "adventure map FILE",
    () => map(1, [{ chunks: [chunkAt(0), chunkAt(1e9)] }], true),
    /at most 1024 × 1024/,
  ],
  [
    "a layer that unpacks to 600 MB",
    "adventure map FILE",
    () => map(1024, [packed(600 * MB)]),
    /more than 1048576 tiles/,
  ],
  [
    "17 layers of 1,024 × 1,024",
    "adventure map FILE",
    () => map(1024, Array(17).fill(packed(4 * MB))),
    /more than 16777216 tiles/,
  ],
  [
    "1,001 layers",
    "adventure map FILE",
    () => map(1, Array(1001).fill({ data: [1] })),
    /1000 layers/,
  ],
  ["a world of 17 maps of 1,024 × 1,024", "replay FILE", crowdedWorld, /more than 16777216 tiles/],
  [
    "101 tilesets",
    "adventure map FILE",
    () => map(1, []).replace("[]", JSON.stringify(Array(101).fill({ firstgid: 1 }))),
    /at most 100 items/,
  ],
  ["XML of 32 MB + 1", "adventure map FILE", filled(32 * MB + 1, "<"), /XML may have 32 MB/],
  ["XML 101 levels deep", "adventure map FILE", () => "<group>".repeat(MB), /100 levels deep/],
  ["XML of too many tags", "adventure map FILE", () => "<tile/>".repeat(4 * MB), /1000000 tags/],
  [
    "XML with entities of its own",
    "adventure map FILE",
    () => '<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>',
    /line 1, column 1: a DOCTYPE with entities/,
  ],
  ["a zip of 32 MB + 1", "adventure check ZIP", filled(32 * MB + 1, "PK"), /limit of 32 MB/],
  [
    "a zip that unpacks to 33 MB",
    "adventure check ZIP",
    () => zipOfZeros(33 * MB),
    /limit of 32 MB/,
  ],
  [
    "a zip that hides 600 MB as 31",
    "adventure check ZIP",
    () => zipOfZeros(600 * MB, 31 * MB),
    /damaged/,
  ],
  ["a zip of 2,001 files", "adventure check ZIP", () => manyFiles(2001), /limit of 2000/],
  [
    "a zip of 20,000 long names",
    "adventure check ZIP",
    () => manyFiles(20_000, "á/".repeat(190)),
    /limit of 3 MB/,
  ],
  ["a zip of 20,001 entries", "adventure check ZIP", () => manyFiles(20_001), /limit of 20000/],
  ["a link of 500,001 characters", "link", filled(500_001, "1."), /too long for a link/],
  [
    "a link that unpacks to 300 MB",
    "link",
    () => `1.${deflateRawSync(Buffer.alloc(300 * MB, "[")).toString("base64url")}`,
    /too long for a link/,
  ],
  [
    "a link of 28,000 empty blocks",
    "link",
    () => `1.${Buffer.alloc(28_000 * EMPTY_BLOCK.length, EMPTY_BLOCK).toString("base64url")}`,
    /link is broken/,
  ],
  ["a log record of 32 MB + 1", "logs import FILE", () => record("a".repeat(32 * MB)), /32 MB/],
  ["an export of 100 MB on a line", "logs import FILE", filled(100 * MB, "[1,"), SIXTY_FOUR_MB],
];

/** An input past each limit that the manual states. */
export const EXCESSES: readonly Excess[] = ROWS.map(([name, command, make, refusal]) => ({
  name,
  command,
  make,
  refusal,
}));
