// A bare field for trying one mechanic at a time, so that no test depends on how Tartaria is tuned.
const SIZE = { width: 15, height: 11 };
const TYPES = { string: "string", number: "int", boolean: "bool" } as Record<string, string>;

/** An object on some tiles. With a `gid` among its values, it shows that tile. */
export function thing(
  type: string,
  [x, y, width = 1, height = 1]: [number, number, number?, number?],
  { gid, name, ...values }: Record<string, string | number | boolean> = {},
) {
  const properties = Object.entries(values).map(([name, value]) => ({
    ...{ name, value, type: TYPES[typeof value] },
  }));
  const box = { x: 16 * x, y: 16 * (gid ? y + 1 : y), width: 16 * width, height: 16 * height };
  return { type, name, gid, ...box, properties };
}

/** An enemy that stands still, and never attacks unless its phase says so. */
export const foe = (phase: object = {}, more: object = {}) => ({
  ...{ health: 40, armor: 0, speed: 0, damage: 1, sight: 200, ...more },
  phases: [{ attacks: [{ kind: "charge", range: 1, windup: 600, recover: 60 }], ...phase }],
});

/** Each kind of shield, with some words of the advice on it. The map needs {@link SHIELD_KEYS}. */
export const SHIELDS = [
  [{ until: "crash", daze: 300 }, "A crash breaks"],
  [{ until: "light", daze: 300 }, "Light breaks"],
  [{ until: "switches", flag: "rung", daze: 300 }, "this shield's threads"],
  [{ until: "alone", keeper: "keeper" }, "Another enemy holds"],
] as const;

/** What any shield of an enemy at 7, 4 could hang on, all to its left. */
export const SHIELD_KEYS = [
  thing("prop", [1, 4], { stays: 200, shines: 20, sets: "rung" }),
  thing("enemy", [1, 1], { enemy: "keeper" }),
];

/**
 * The world's files. The hero starts at 7, 8 with a bow, facing up. Its tiles are grass, `beacon`,
 * `lit-beacon` and `waystone`, from `t.png`.
 */
export function trialWorld(objects: object[], content: object = {}, dark = false) {
  const tiles = ["grass", "beacon", "lit-beacon", "waystone"].map((type, id) => ({ id, type }));
  const all = [thing("spot", [7, 8], { name: "start" }), ...objects];
  return {
    "en.json": { title: "Trial", "person.ada": "Ada", "friend.ada": "She bakes for her friends." },
    "m.tmj": {
      ...{ ...SIZE, orientation: "orthogonal", tilewidth: 16, tileheight: 16 },
      properties: [{ name: "dark", type: "bool", value: dark }],
      tilesets: [
        {
          ...{ firstgid: 1, name: "t", image: "t.png", imagewidth: 64, imageheight: 16 },
          ...{ tilewidth: 16, tileheight: 16, columns: 4, tilecount: 4, tiles },
        },
      ],
      layers: [
        { ...SIZE, type: "tilelayer", data: Array(SIZE.width * SIZE.height).fill(1) },
        { type: "objectgroup", objects: all.map((object, at) => ({ id: at + 1, ...object })) },
      ],
    },
    "world.json": {
      ...{ format: 1, id: "trial", text: { en: "en.json" }, start: "m/start", story: "q" },
      hero: { speed: 90, lives: 9, items: ["bow"] },
      items: { bow: { slot: "bow", stats: { power: 5 } } },
      maps: { m: "m.tmj" },
      quests: { q: { stages: [{ id: "s", until: [{ coins: 999 }] }] } },
      ...content,
    },
  };
}

/** A waystone in front of the hero. It makes two people think differently of him, and carries him off. */
export const waystoneWorld = () =>
  trialWorld(
    [thing("prop", [7, 7], { gid: 4, talk: "stone" }), thing("spot", [1, 1], { name: "far" })],
    {
      people: { ada: {}, bo: {} },
      dialogues: {
        stone: {
          start: [{ goto: "ask" }],
          lines: {
            ask: {
              answers: [
                {
                  id: "go",
                  effects: [
                    { standing: "bo", by: -1 },
                    { standing: "ada", by: 2 },
                    { teleport: "m/far" },
                  ],
                },
              ],
            },
          },
        },
      },
    },
  );
