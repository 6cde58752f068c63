const SIZE = { width: 9, height: 7 };
const ROCK = { id: 1, type: "rock", properties: [{ name: "terrain", value: "wall" }] };

/** A field with one enemy, whose attack is the `pounce` of the manual's plugin. */
export function pouncingWorld(): Record<string, object> {
  const enemy = [{ name: "enemy", value: "cat" }];
  const objects = [
    { id: 1, name: "start", type: "spot", x: 40, y: 56 },
    { id: 2, type: "enemy", x: 104, y: 56, properties: enemy },
  ];
  const keys = ["title", "hero", "ending", "map.field", "quest.hunt", "quest.hunt.slay"];
  return {
    "en.json": Object.fromEntries([...keys, "enemy.cat"].map((key) => [key, key])),
    "field.tmj": {
      ...{ ...SIZE, orientation: "orthogonal", tilewidth: 16, tileheight: 16 },
      tilesets: [{ firstgid: 1, tiles: [{ id: 0, type: "grass" }, ROCK] }],
      layers: [
        { ...SIZE, type: "tilelayer", data: [2, ...Array(62).fill(1)] },
        { type: "objectgroup", objects },
      ],
    },
    "world.json": {
      ...{ format: 1, id: "field", text: { en: "en.json" }, start: "field/start", story: "hunt" },
      hero: { speed: 90, lives: 9, items: [] },
      maps: { field: "field.tmj" },
      quests: { hunt: { stages: [{ id: "slay", until: [{ flag: "slain" }] }] } },
      enemies: {
        cat: {
          ...{ health: 4, armor: 0, speed: 0, damage: 1, sight: 200, effects: [{ set: "slain" }] },
          phases: [{ attacks: [{ kind: "pounce", range: 200, windup: 40, recover: 90 }] }],
        },
      },
    },
  };
}
