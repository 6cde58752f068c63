// Switches, traps, groups, shields and difficulty, each in a small world of its own.
import { checkWorld, type Journey, progressOf, start, TILE } from "@tartaria/adventure";
import { createBot } from "@tartaria/adventure/bots";
import { describe, expect, test } from "vitest";
import {
  arenaFiles,
  autoplay,
  begin,
  edited,
  field,
  hold,
  type Legend,
  move,
  only,
  shoot,
  tartaria,
} from "./games.js";

const HELD = 36;
const { monster, snake } = tartaria.content.enemies;
const charge = { kind: "charge", range: 90, windup: 40, recover: 30, speed: 170, reach: 120 };
const foe = (enemy: string, more = {}) => ({ type: "enemy", enemy, ...more });
const shielded = (shield: object, more = {}) => ({
  ...monster,
  phases: [{ attacks: [charge], shield }],
  ...more,
});
const play = (drawing: string[], legend: Legend, kinds = {}) =>
  begin(arenaFiles(drawing, legend, kinds));
const types = (events: { type: string }[]) => events.map(({ type }) => type);
const wait = (game: Journey, ticks: number, until?: () => boolean) =>
  hold(game, move(), ticks, until);
const shootAt = (game: Journey, x: number) => [
  ...game.apply(move(x, 0)),
  ...shoot(game, 1),
  ...wait(game, 16),
];

describe("switches", () => {
  const chime = { type: "prop", stays: 120, sets: "rung" };
  const hall = () => play(["o...@...o.G"], { o: chime, G: { type: "prop", unless: "rung" } });
  const left = (game: Journey) => game.view().switches.map(({ left }) => left);

  test("one goes off by itself, and two that are on together set their flag for good", () => {
    const game = hall();
    expect(types(shootAt(game, 1))).toContain("switched-on");
    expect(types(wait(game, 120))).toEqual(["switched-off"]);
    shootAt(game, -1);
    expect([game.state.flags.rung, left(game)[1]]).toEqual([undefined, 0]);
    expect(types(shootAt(game, 1))).toContain("group-done");
    expect(wait(game, 300)).toEqual([]);
    expect([left(game), game.view().things.length]).toEqual([[1, 1], 2]);
  });

  test("a hand turns one on too, and a save keeps its time", () => {
    const game = play(["@o..o"], { o: chime });
    game.apply({ type: "interact" });
    wait(game, 30);
    expect(left(edited(game, {}))).toEqual([0.75, 0]);
  });

  test("light pins a ghost, and flushes out what hides", () => {
    const lamp = { type: "prop", stays: 300, shines: 60 };
    const game = play(["@..o..h", "......."], { o: lamp, h: foe("monster", { hidden: true }) });
    expect(types(wait(game, 60))).not.toContain("ambush");
    expect(types(shootAt(game, 1))).toContain("ambush");
    const faded = (shines: number) => {
      const lit = play(["@....g", "....o."], { o: { type: "prop", shines } });
      wait(lit, 3);
      return lit.view().enemies[0]!.faded;
    };
    expect([faded(8), faded(60)]).toEqual([true, false]);
  });
});

describe("traps", () => {
  const trap = { type: "zone", strikes: 150 };
  const stages = (game: Journey, ticks: number) =>
    Array.from({ length: ticks }, () => game.apply(move()) && game.view().traps[0]!.stage[0]).join(
      "",
    );

  test("one rests, warns for 45 ticks and strikes for 20, as late as it lags", () => {
    expect(stages(play(["@.T"], { T: trap }), 200)).toMatch(/^r{84}w{45}s{20}r{51}$/);
    expect(stages(play(["@.T"], { T: { ...trap, lags: 140 } }), 290)).toMatch(
      /^r{224}w{45}s{20}r$/,
    );
  });

  test("one that appears later gives its whole warning", () => {
    const legend = {
      T: trap,
      U: { ...trap, if: "rung" },
      o: { type: "prop", stays: 60, sets: "rung" },
    };
    const game = play(["@o.TU"], legend);
    wait(game, 135);
    game.apply({ type: "interact" });
    expect(stages(game, 140)).toMatch(/^r+w{45}s+$/);
  });

  test("it costs a life, and says why", () => {
    const game = play(["@T.."], { T: trap });
    hold(game, move(1, 0), 10);
    expect(types(wait(game, 140))).toEqual(["trapped", "hero-hurt", "trap-struck"]);
    expect(game.state.lives).toBe(9);
  });

  test("it wounds an enemy that is after the hero, whatever its armour", () => {
    const files = arenaFiles(
      ["@...T."],
      { T: trap },
      { still: { ...snake, speed: 0, phases: [] } },
    );
    const map = files["arena.tmj"] as { layers: { objects?: object[] }[] };
    const properties = [{ name: "enemy", value: "still" }];
    map.layers[1]!.objects!.push({ id: 99, x: 72, y: 8, type: "enemy", properties });
    expect(only(wait(begin(files), 150), "enemy-hit")).toMatchObject([{ amount: 10 }]);
  });
});

describe("a group of enemies", () => {
  const waves = () =>
    play(["@...a.a", "......b"], {
      a: foe("crab", { sets: "first" }),
      b: foe("crab", { sets: "second", if: "first" }),
    });

  test("sets its flag as the last is slain, and the next wave arrives harmless", () => {
    const game = waves();
    shoot(game, HELD);
    wait(game, 16);
    expect(game.state.flags.first).toBeUndefined();
    expect(types(shoot(game, HELD))).toEqual(expect.arrayContaining(["group-done", "ambush"]));
    expect(game.state.enemies).toMatchObject([{ mode: "recover" }]);
  });

  test("counts as slain once there is peace, in an older save too", () => {
    expect(edited(waves(), { peace: true }).state.flags).toEqual({ first: 1, second: 1 });
    const game = play(["@..W", "...#", "###a"], { a: foe("crab", { sets: "far" }) });
    const enemies = game.snapshot().enemies.map((enemy) => ({ ...enemy, health: 1 }));
    const last = edited(game, { enemies });
    shoot(last, HELD);
    expect([last.state.peace, last.state.flags.far]).toEqual([true, 1]);
  });
});

describe("shields", () => {
  const charging = (drawing: string[]) => {
    const game = play(
      drawing,
      { b: foe("bark") },
      { bark: shielded({ until: "crash", daze: 100 }) },
    );
    return [game, wait(game, 100)] as const;
  };

  test("one turns any arrow until a charge ends in a wall, and rises after the daze", () => {
    const [open, missed] = charging([".........@....b"]);
    expect(types(missed)).not.toContain("shield-broken");
    expect(open.view().enemies[0]).toMatchObject({ shield: { until: "crash" }, dazed: false });
    const [game, events] = charging(["#.@...b"]);
    expect(types(events)).toContain("shield-broken");
    expect(game.view().enemies[0]).toMatchObject({ shield: null, dazed: true });
    expect(types(wait(game, 100))).toContain("shield-raised");
    const far = play(
      ["@.......b"],
      { b: foe("bark") },
      { bark: shielded({ until: "crash", daze: 100 }) },
    );
    expect(types(shoot(far, HELD))).toContain("shielded");
    expect(far.state.enemies[0]!.health).toBe(20);
  });

  test("one that rises leaves a hero who stands by it time to get away", () => {
    const [game] = charging(["#.@...b"]);
    const { hero, enemies } = game.snapshot();
    const beside = edited(game, { hero: { ...hero, x: enemies[0]!.x, safe: 0 } });
    wait(beside, 200, () => !beside.view().enemies[0]!.dazed);
    expect(types(wait(beside, 25))).not.toContain("hero-hurt");
  });

  test("an enemy that has one finds its way home from behind a far wall", () => {
    const game = play(
      ["b........#..", "#########...", "@..........."],
      { b: foe("bark") },
      { bark: shielded({ until: "crash", daze: 9 }, { sight: 0 }) },
    );
    const enemies = game.snapshot().enemies.map((enemy) => ({ ...enemy, x: 10.5 * TILE }));
    const lost = edited(game, { enemies });
    wait(lost, 200);
    expect(lost.state.enemies[0]!.x).toBeLessThan(3 * TILE);
  });

  test("a keeper holds one up until it is slain", () => {
    const kinds = { kept: shielded({ until: "alone", keeper: "crab" }, { sight: 0 }) };
    const game = play(["c...@...k"], { k: foe("kept") }, kinds);
    expect(game.view().enemies[1]!.shield).toMatchObject({
      keys: [{ x: game.state.enemies[0]!.x }],
    });
    expect(types(shootAt(game, 1))).not.toContain("enemy-hit");
    game.apply(move(-1, 0));
    shoot(game, HELD);
    wait(game, 16);
    expect(types(shootAt(game, 1))).toContain("enemy-hit");
  });

  test("light breaks one, and is put out as it rises", () => {
    const kinds = { shade: shielded({ until: "light", daze: 60 }, { sight: 0, speed: 0 }) };
    const game = play(
      ["@..o.k"],
      { k: foe("shade"), o: { type: "prop", stays: 900, shines: 40 } },
      kinds,
    );
    expect(types(shootAt(game, 1))).toContain("shield-broken");
    expect(types(wait(game, 60))).toEqual(["switched-off", "shield-raised"]);
    expect(game.view().lights).toEqual([]);
  });

  test("a gate that a beacon has opened stays open when a shield rises by it", () => {
    const kinds = { shade: shielded({ until: "light", daze: 60 }, { sight: 0, speed: 0 }) };
    const beacon = { type: "prop", stays: 900, shines: 40, sets: "open" };
    const game = play(["@..o.k"], { k: foe("shade"), o: beacon }, kinds);
    shootAt(game, 1);
    expect([types(wait(game, 60)).includes("shield-raised"), game.state.flags.open]).toEqual([
      true,
      1,
    ]);
  });

  test("an opening gives no more than its `most`, and a phase that is a checkpoint outlasts a fall", () => {
    const shield = { until: "switches", flag: "rung", daze: 600, most: 12 };
    const phases = [
      { attacks: [], shield },
      { from: 80, attacks: [], shield, checkpoint: true },
    ];
    const kinds = { giant: { ...monster, health: 100, armor: 0, boss: true, speed: 0, phases } };
    const game = play(
      ["o..@...k"],
      { k: foe("giant"), o: { type: "prop", stays: 60, sets: "rung" } },
      kinds,
    );
    const round = () => {
      shootAt(game, -1);
      game.apply(move(1, 0));
      const events = [...shoot(game, HELD), ...wait(game, 16)];
      expect([types(events).includes("shield-raised"), game.state.flags.rung]).toEqual([true, 0]);
      return game.state.enemies[0]!.health;
    };
    expect([round(), round(), round()]).toEqual([88, 80, 68]);
    expect(edited(game, { enemies: [] }).state.enemies[0]!.health).toBe(80);
  });
});

describe("difficulty", () => {
  const snakeBite = (difficulty: string) => {
    const game = edited(field("s", 4), { coins: 40, lives: 5 });
    if (difficulty !== "normal") game.apply({ type: "difficulty", id: difficulty });
    wait(game, 600, () => game.state.enemies[0]!.mode === "windup");
    const signal = game.state.enemies[0]!.timer;
    const [hit] = only(
      wait(game, 600, () => game.state.lives < 5),
      "hero-hurt",
    );
    const fallen = edited(game, { lives: 1 });
    wait(fallen, 2000, () => fallen.state.tally.falls > 0);
    return [signal, hit!.amount, fallen.state.coins];
  };

  test("it changes how long a signal lasts, what a hit costs, and what a fall does", () => {
    expect(["story", "normal", "hard"].map(snakeBite)).toEqual([
      [65, 1, 40],
      [45, 2, 20],
      [30, 4, 20],
    ]);
  });

  test("it is chosen at the start, changed even in a conversation, and saved", () => {
    const game = start({ seed: 1, world: tartaria, difficulty: "hard" });
    game.apply(move());
    expect([game.state.talk !== null, game.allows({ type: "difficulty", id: "hard" })]).toEqual([
      true,
      false,
    ]);
    game.apply({ type: "difficulty", id: "story" });
    expect(edited(game, {}).state.difficulty).toBe("story");
    expect(() => start({ seed: 1, world: tartaria, difficulty: "easy" as never })).toThrow(
      /story, normal/,
    );
    expect(() => createBot(game, { skill: "good" as never })).toThrow(/novice, fair/);
  });
});

describe("a world of one's own", () => {
  const mistakes = (drawing: string[], legend: Legend, kinds = {}) =>
    checkWorld(arenaFiles(drawing, legend, kinds))
      .filter(({ path, kind }) => kind !== "untranslated" && !path.includes("quests.none"))
      .map(({ kind, message }) => `${kind}: ${message.en}`);

  test.each([
    [{ type: "chest", stays: 60 }, {}, /^ignored: stays does nothing here/],
    [{ type: "zone", lags: 5 }, {}, /^ignored: lags does nothing here/],
    [
      foe("k"),
      { k: shielded({ until: "light", daze: 9 }) },
      /^dead-end: its shield lasts until "light"/,
    ],
    [
      foe("k"),
      { k: { ...snake, phases: [{ attacks: [], shield: { until: "crash", daze: 9 } }] } },
      /^dead-end: .*"crash"/,
    ],
    [
      foe("k"),
      {
        k: { ...snake, phases: [{ attacks: [{ ...charge, kind: "summon", enemy: "h" }] }] },
        h: shielded({ until: "light", daze: 9 }),
      },
      /^dead-end: .*"light"/,
    ],
    [
      foe("k"),
      { k: shielded({ until: "alone", keeper: "nobody" }) },
      /^dangling: there is no enemy "nobody"/,
    ],
  ])("the checker finds %j", (object, kinds, finding) => {
    expect(mistakes(["@.x#"], { x: object }, kinds)).toEqual([expect.stringMatching(finding)]);
  });

  test("the checker finds a switch of a group that no arrow can reach", () => {
    const legend = { o: { type: "prop", stays: 60, sets: "rung" } };
    expect(mistakes(["@.o#o"], legend)).toEqual([expect.stringMatching(/^unreachable/)]);
  });

  test("the bot finishes one that has every mechanic", () => {
    const files = arenaFiles(
      [
        "######################",
        "#o......#............#",
        "#.......#...L...h....#",
        "#@...T..G............#",
        "#.......#.......b..k.#",
        "#o......#...c........#",
        "######################",
      ],
      {
        o: { type: "prop", stays: 300, sets: "rung" },
        G: { type: "prop", unless: "rung" },
        T: { type: "zone", strikes: 120 },
        L: { type: "prop", stays: 400, shines: 48 },
        h: foe("shade", { sets: "won" }),
        b: foe("bark", { sets: "won" }),
        k: foe("kept", { sets: "won" }),
      },
      {
        shade: shielded({ until: "light", daze: 150 }),
        bark: shielded({ until: "crash", daze: 150 }),
        kept: shielded({ until: "alone", keeper: "crab" }),
      },
    );
    const quests = { none: { stages: [{ id: "win", until: [{ flag: "won" }] }] } };
    const game = begin({ ...files, "world.json": { ...(files["world.json"] as object), quests } });
    expect(progressOf(autoplay(game, {})).finished).toBe(true);
  });
});
