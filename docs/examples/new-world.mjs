// A world made in code, checked, and played to its end by the bot. Usage: node new-world.mjs
import { checkWorld, narrate, parseWorld, play, progressOf } from "@tartaria/adventure";

const PLAN = [
  "##############",
  "#@.M.#.......#",
  "#....D...r..C#",
  "#....#.......#",
  "##############",
];

/** @type {Record<string, { name: string, type: string, has?: Record<string, string> }>} */
const THINGS = {
  "@": { name: "start", type: "spot" },
  M: { name: "miller", type: "person" },
  D: { name: "door", type: "prop", has: { unless: "hired" } },
  r: { name: "rat", type: "enemy", has: { enemy: "rat" } },
  C: { name: "bin", type: "chest", has: { loot: "cog" } },
};

// The plan as Tiled would save it. Tile 1 is the floor, and tile 2 a wall.
const size = { width: PLAN[0].length, height: PLAN.length };
const signs = [...PLAN.join("")];
const objects = signs.flatMap((sign, id) => {
  if (!THINGS[sign]) return [];
  const { has = {}, ...thing } = THINGS[sign];
  const properties = Object.entries(has).map(([name, value]) => ({ name, value }));
  const [column, row] = [id % size.width, Math.floor(id / size.width)];
  return { ...thing, id, x: 16 * column + 8, y: 16 * row + 8, properties };
});
const wall = { id: 1, type: "wall", properties: [{ name: "terrain", value: "wall" }] };
const map = {
  ...size,
  orientation: "orthogonal",
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, tiles: [{ id: 0, type: "floor" }, wall] }],
  layers: [
    { ...size, type: "tilelayer", data: signs.map((sign) => (sign === "#" ? 2 : 1)) },
    { type: "objectgroup", objects },
  ],
};

const phases = [{ attacks: [{ kind: "snap", range: 24, windup: 30, recover: 50 }] }];
const content = {
  format: 1,
  id: "mill",
  text: { en: "en.json", es: "es.json" },
  maps: { mill: "mill.tmj" },
  start: "mill/start",
  story: "mend",
  hero: { speed: 90, lives: 3, items: ["bow"] },
  people: { miller: { talk: "miller" } },
  items: { bow: { slot: "bow", stats: { power: 10 } }, cog: {} },
  loot: { cog: [{ give: "cog" }] },
  enemies: { rat: { look: "crab", health: 10, armor: 0, speed: 30, damage: 1, sight: 60, phases } },
  dialogues: {
    miller: {
      speaker: "miller",
      start: [{ if: [{ item: "cog" }], goto: "thanks" }, { goto: "plea" }],
      lines: {
        plea: { effects: [{ set: "hired" }] },
        thanks: { effects: [{ take: "cog" }, { set: "mended" }, { cue: "ending" }] },
      },
    },
  },
  quests: {
    mend: {
      stages: [
        { id: "ask", until: [{ flag: "hired" }], at: ["mill/miller"] },
        { id: "find", until: [{ item: "cog" }], at: ["mill/bin"] },
        { id: "bring", until: [{ flag: "mended" }], at: ["mill/miller"] },
      ],
    },
  },
};

const WORDS = Object.entries({
  title: ["The mill", "El molino"],
  hero: ["Inés", "Inés"],
  ending: ["The sails turn again.", "Las aspas vuelven a girar."],
  "map.mill": ["The mill", "El molino"],
  "person.miller": ["The miller", "La molinera"],
  "item.bow": ["Bow", "Arco"],
  "item.bow.about": ["Power 10.", "Potencia 10."],
  "item.cog": ["Cog", "Engranaje"],
  "item.cog.about": ["Of oak.", "De roble."],
  "enemy.rat": ["rat", "rata"],
  "quest.mend": ["Mend the mill", "Arregla el molino"],
  "quest.mend.ask": ["Talk to the miller.", "Habla con la molinera."],
  "quest.mend.find": ["Search the store.", "Busca en el almacén."],
  "quest.mend.bring": ["Take the cog back.", "Lleva el engranaje."],
  "say.miller.plea": ["A rat guards my spare cog.", "Una rata guarda mi engranaje de repuesto."],
  "say.miller.thanks": ["It fits!", "¡Encaja!"],
});
/** @param {number} column */
const catalogue = (column) => Object.fromEntries(WORDS.map(([key, row]) => [key, row[column]]));

const files = {
  "world.json": content,
  "mill.tmj": map,
  "en.json": catalogue(0),
  "es.json": catalogue(1),
};
console.log("Mistakes:", checkWorld(files));

const world = parseWorld(files);
const { game, events } = play({ seed: 1, world });
console.log(narrate(events, "en", world));
console.log("Finished:", progressOf(game).finished);
