import { gzipSync, deflateSync as zlibSync } from "node:zlib";
import { parseMap } from "@tartaria/adventure";
import { expect, test } from "vitest";
import { mapOf, tartaria } from "./games.js";

const MAP = mapOf(["###", "@.#"]);
const [GROUND, OBJECTS] = MAP.layers as [{ data: number[] }, { objects: object[] }];
const bytes = (ids: number[]) => Buffer.from(Uint32Array.from(ids).buffer);
const withGround = (changes: object) => ({ ...MAP, layers: [{ ...GROUND, ...changes }, OBJECTS] });
const packed = (compression: string, data: Buffer) =>
  withGround({ encoding: "base64", compression, data: data.toString("base64") });
const read = (map: object | string) =>
  parseMap(typeof map === "string" ? map : JSON.stringify(map), () =>
    JSON.stringify(MAP.tilesets[0]),
  );
const chunk = (x: number, width: number, data: number[]) => ({ x, y: 0, width, height: 2, data });

test.each([
  ["base64", packed("", bytes(GROUND.data))],
  ["zlib", packed("zlib", zlibSync(bytes(GROUND.data)))],
  ["gzip", packed("gzip", gzipSync(bytes(GROUND.data)))],
  ["flip flags", withGround({ data: GROUND.data.map((id, index) => id + (index + 8) * 2 ** 28) })],
  [
    "chunks",
    {
      ...withGround({ data: undefined, chunks: [chunk(2, 1, [2, 2]), chunk(0, 2, [2, 2, 1, 1])] }),
      infinite: true,
      width: 99,
    },
  ],
  [
    "groups",
    {
      ...MAP,
      layers: [
        { type: "group", layers: [{ type: "group", layers: MAP.layers }, { type: "imagelayer" }] },
      ],
    },
  ],
  ["an external tileset", { ...MAP, tilesets: [{ firstgid: 1, source: "tiles.tsj" }] }],
  ["a property typed as Terrain", JSON.stringify(MAP).replace('"terrain"', '" Terrain "')],
  ["class for type", JSON.stringify(MAP).replace('"type":"spot"', '"class":"spot"')],
])("a map with %s reads like the plain one", (_, map) => {
  const { width, layers, objects, tiles } = read(map);
  expect([width, [...layers[0]!.gids], tiles.get(2)?.terrain]).toEqual([
    3,
    [2, 2, 2, 1, 1, 2],
    "wall",
  ]);
  expect(objects).toMatchObject([{ kind: "spot", x: 8, y: 24 }]);
});

test("a layer that is padded with empty blocks, which only take time, is refused", () => {
  const zlib = zlibSync(bytes(GROUND.data));
  const padded = (blocks: number) => {
    const empty = Buffer.alloc(5 * blocks, Buffer.of(0, 0, 0, 0xff, 0xff));
    return packed("zlib", Buffer.concat([zlib.subarray(0, 2), empty, zlib.subarray(2)]));
  };
  expect([...read(padded(4)).layers[0]!.gids]).toEqual(GROUND.data);
  expect(() => read(padded(100))).toThrow(/data: it is damaged/);
});

test("an infinite map may lie left of zero, and a group's offset moves its objects", () => {
  const layers = [
    { ...GROUND, data: undefined, chunks: [chunk(-16, 3, GROUND.data)] },
    { type: "group", offsetx: -256, layers: [OBJECTS] },
  ];
  expect(read({ ...MAP, infinite: true, layers })).toMatchObject({
    x: -16,
    width: 3,
    objects: [{ x: -248 }],
  });
});

test.each([
  [packed("zstd", Buffer.of(1)), /layers\[0\]\.compression: zstd .*Tile Layer Format/],
  [{ ...MAP, orientation: "isometric" }, /orientation: isometric .*set Orientation to Orthogonal/],
  [
    { ...MAP, layers: [{ type: "objectgroup", objects: [{ template: "a.tx" }] }] },
    /objects\[0\]\.template \(a\.tx\)\.object: missing/,
  ],
  [{ ...MAP, width: 1025 }, /found "1025 × 2"; expected at most 1024 × 1024/],
  [withGround({ width: 1e6, height: 1e6, data: "AAAA" }), /layers\[0\]: .*at most 1024/],
  [withGround({ chunks: [chunk(0, 1, [1, 1]), chunk(1e9, 1, [1, 1])] }), /at most 1024/],
  [packed("zlib", zlibSync(Buffer.alloc(50_000_000))), /layers\[0\]\.data: .*more than 6 tiles/],
  [packed("zlib", Buffer.from("not zlib")), /layers\[0\]\.data: /],
  [withGround({ data: [1, 2] }), /data: found 2; expected 6 tiles/],
  [withGround({ data: [1, 1, "x", 1, 1, 1] }), /data\[2\]: found "x"/],
  [JSON.stringify(MAP).slice(0, 99), /line 1, column/],
])("a map that cannot be read names the place or the setting: %#", (map, message) => {
  expect(() => read(map)).toThrow(message);
});

// Maps that people have made refer to these ids.
test("the tileset's ids are fixed", () => {
  const runs: string[] = [];
  let last = "";
  for (const [gid, { look }] of tartaria.areas.get("tower")!.tiled.tiles) {
    if (look !== last) runs.push(`${gid - 1}:${look}`);
    last = look;
  }
  expect(runs.join(" ")).toMatchInlineSnapshot(
    `"0:moss 48:gloom 96:sand 144:path 192:paving 240:water 288:cliff 336:rock 384:masonry 432:timber 480:grass 483:meadow 484:moss 486:earth 487:floor 490:paving 493:boards 494:rug 495:bridge 496:top 498:tree 500:top 502:pine 504:top 506:dead-tree 508:top 510:tree 512:top 513:pine 514:top 515:dead-tree 516:top 517:statue 518:top 519:furniture 520:top 521:furniture 522:red-roof 528:house 529:door 530:house 531:blue-roof 537:house 538:door 539:house 540:ruined-roof 546:house 547:door 548:house 549:rock 551:hedge 552:stump 553:fence 555:lamp 556:brazier 557:pillar 558:furniture 560:barrel 561:stone 562:boat 563:crops 564:reeds 565:lily 566:pebbles 567:flowers 568:door 569:stairs 570:portal 571:passage 572:chest 574:open-chest 575:bush 577:sign 578:target 579:bell 580:well 581:book 582:mushroom 583:lock 584:gate 585:cat 586:monster 587:crab 588:snake 589:ghost 590:fish 591:person 606:rug 654:red-roof 675:house 678:door 679:house 682:red-roof 697:house 699:door 700:house 702:red-roof 708:house 709:door 710:house 711:blue-roof 726:house 728:door 729:house 731:blue-roof 741:house 743:door 744:house 746:top 755:house 758:top 764:house 766:top 772:boat 775:top 777:furniture 779:top 781:furniture 783:top 789:statue 792:ornament 801:furniture 813:animal 815:brazier 817:torch 818:crystal 819:ornament 840:sign 843:ornament 844:chime 845:lit-chime 846:beacon 847:lit-beacon 848:waystone 849:thorns 960:water 1098:brazier 1101:portal 1104:cat 1105:top 1138:boat 1141:ornament 1161:animal 1163:brazier 1169:torch 1172:crystal 1174:ornament 1177:lit-chime 1179:lit-beacon 1182:waystone"`,
  );
});

test("a map may have more objects than a call may have arguments", () => {
  const objects = Array(200_000).fill({});
  expect(read({ ...MAP, layers: [GROUND, { ...OBJECTS, objects }] }).objects).toHaveLength(200_000);
});
