import { expect, test } from "vitest";
import { unpackWorld } from "../src/archive.js";
import { type Written, zipOf } from "./zips.js";

const MAIN = { name: "world.json", content: "{}" };

const refusal = (code: string, words: RegExp) =>
  expect.objectContaining({ code, message: expect.stringMatching(words) });

test("the blocks of all a zip's files are counted, since each takes time however small it is", () => {
  const block = Buffer.concat([Buffer.of(0, 8, 0, 0xf7, 0xff), Buffer.alloc(8)]);
  const inBlocks = (name: string, count: number): Written => ({
    name,
    content: Buffer.alloc(8 * count),
    packed: Buffer.concat([Buffer.alloc(count * block.length, block), Buffer.of(3, 0)]),
  });
  const files = [MAIN, inBlocks("one", 30_000)];
  expect(unpackWorld(zipOf(files)).get("one")).toEqual(new Uint8Array(240_000));
  expect(() => unpackWorld(zipOf([...files, inBlocks("two", 30_000)]))).toThrow(
    refusal("too-large", /50000 blocks/),
  );
});
