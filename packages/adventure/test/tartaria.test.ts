// One whole game by the bot's inputs, and what it must have met on the way.
import {
  checkWorld,
  createRecorder,
  type Event,
  type Input,
  makeJournal,
  narrate,
  progressOf,
  replay,
  type State,
  start,
  TILE,
} from "@tartaria/adventure";
import { createBot } from "@tartaria/adventure/bots";
import { describe, expect, test } from "vitest";
import { edited, hold, move, only, tartaria } from "./games.js";

const game = start({ seed: 1, world: tartaria });
const recorder = createRecorder(game);
const trace: { event: Event; map: string; place: string; dark: boolean; after: boolean }[] = [];
const inputs: Input[] = [];
/** The game as each line, and each shop, first came up. */
const moments = new Map<string, State>();
for (const input of createBot(game, { complete: true })) {
  inputs.push(input);
  const events = recorder.apply(input);
  if (events.length === 0 && !game.state.shop) continue;
  const { map, place, light, talk } = game.view();
  const moment = talk?.text ?? game.state.shop;
  if (moment && !moments.has(moment)) moments.set(moment, game.snapshot());
  trace.push(
    ...events.map((event) => ({
      event,
      map,
      place,
      dark: light !== null,
      after: game.state.ended,
    })),
  );
}
const events = trace.map(({ event }) => event);
const texts = events.flatMap((event) => ("text" in event ? event.text : []));
const { things, content } = tartaria;
const placesOf = (type: Event["type"], enemy?: string) =>
  new Set(
    trace
      .filter(({ event }) => event.type === type && (!enemy || Object(event).enemy === enemy))
      .map(({ place }) => place),
  );
const at = (moment: string, changes: Partial<State> = {}) =>
  edited(game, { ...moments.get(moment)!, ...changes });

test("the world has no mistakes", () => {
  expect(checkWorld(tartaria.files)).toEqual([]);
});

test("the bot does every quest, chest and secret, and its recording gives the same events", () => {
  const all = (total: number) => ({ done: total, total });
  expect(progressOf(game)).toMatchObject({
    finished: true,
    knighted: true,
    enemiesLeft: 0,
    quests: all(12),
    chests: all(32),
    secrets: all(11),
  });
  const recording = JSON.parse(JSON.stringify(recorder.recording()));
  expect(recording.actions.length).toBeLessThan(inputs.length / 4);
  expect(replay(recording).events).toEqual(events);
  expect(() => replay({ ...recording, actions: recording.actions.slice(0, 9) })).toThrow(
    /outcome\.tick/,
  );
  expect(() => replay({ ...recording, actions: [[inputs[0], 1e9]] })).toThrow(/limit of 10 hours/);
});

test.each(["en", "es"] as const)(
  "the narration in %s has no key or placeholder left in it",
  (language) => {
    expect(narrate(events, language, tartaria) + makeJournal(game, language)).not.toMatch(
      /\b[a-z]+\.[a-z-]+|[{}]|undefined/,
    );
  },
);

describe("enemies live where they should", () => {
  test.each([
    ["monster", ["zone.greenwood", "zone.hollow"]],
    ["crab", ["zone.lake"]],
    ["snake", ["zone.thickets"]],
    ["ghost", ["map.echo-cave", "map.ruins", "map.west-cellar"]],
    ["watcher", ["map.sluice"]],
  ])("%s", (enemy, places) => {
    const { look } = content.enemies[enemy]!;
    const kin = Object.keys(content.enemies).filter((kind) => content.enemies[kind]!.look === look);
    const slainIn = kin.flatMap((kind) => [...placesOf("enemy-died", kind)]);
    expect(slainIn).toEqual(expect.arrayContaining(places));
  });
});

test("each forest and cave has an idea of its own, and the boss asks for three of them in turn", () => {
  const shieldsIn = (place: string) =>
    new Set(
      trace.flatMap((one) =>
        one.place === place && one.event.type === "shield-broken"
          ? content.enemies[one.event.enemy]!.phases[0]!.shield!.until
          : [],
      ),
    );
  expect(["zone.greenwood", "map.echo-cave", "zone.hollow"].map(shieldsIn)).toEqual(
    ["crash", "switches", "light"].map((until) => new Set([until])),
  );
  expect(placesOf("trap-struck")).toContain("map.root-cave");
  expect(placesOf("enemy-died", "matron")).toContain("zone.thickets");
  expect(content.enemies.watcher!.phases.map(({ shield }) => shield?.until)).toEqual([
    "crash",
    "switches",
    "light",
  ]);
  const openings = only(events, "shield-broken").filter(({ enemy }) => enemy === "watcher");
  expect(openings.length).toBeGreaterThanOrEqual(9);
});

test("every kind of enemy keeps the figures of the one that it looks like, and signals each attack", () => {
  for (const { look, health, armor, speed, phases } of Object.values(content.enemies)) {
    expect(content.enemies[look] ?? content.enemies.watcher).toMatchObject({
      health,
      armor,
      speed,
    });
    for (const { windup } of phases.flatMap(({ attacks }) => attacks))
      expect(windup).toBeGreaterThanOrEqual(30);
  }
});

test("a hero who falls wakes where nothing can get at him, whichever wave is out", () => {
  const firstWaves = { clearing: 1, stumps: 1, echoes: 1, tangle: 1 };
  const refuges = new Set([...things.values()].flatMap(({ refuge }) => refuge ?? []));
  const unsafe = [...refuges].filter((refuge) =>
    [{}, firstWaves].some((flags) => {
      const { map, x, y } = things.get(refuge)!;
      const { hero } = moments.get("say.arrival.land")!;
      const there = { map, hero: { ...hero, x: (x + 0.5) * TILE, y: (y + 0.5) * TILE } };
      const zones = [...things.values()].filter(({ kind }) => kind === "zone").map(({ id }) => id);
      const opened = { ...flags, "lock-1": 1, "lock-2": 1, challenged: 1 };
      const woken = at("say.arrival.land", {
        ...there,
        zones,
        talk: null,
        enemies: [],
        flags: opened,
      });
      return only(hold(woken, move(), 600), "windup").length > 0;
    }),
  );
  expect(unsafe).toEqual([]);
});

test("the chimes fall silent as the boss leaves the phase that they belong to", () => {
  expect(
    at("say.watcher-darkens.call")
      .view()
      .switches.filter(({ left }) => left > 0),
  ).toEqual([]);
});

describe("magic chests", () => {
  const magic = [...things.values()].filter(({ kind, loot }) => kind === "chest" && !loot);
  /** What each holds, found by standing at it and opening it. */
  const contents = (seed: number, chests = magic) => {
    const fresh = start({ seed, world: tartaria });
    return chests.map(({ map, x, y }) => {
      const hero = { ...fresh.snapshot().hero, x: (x + 0.5) * TILE, y: (y + 1.5) * TILE };
      const there = edited(fresh, { map, hero, tick: 1, peace: true });
      const opened = there.apply({ type: "interact" });
      const again = edited(there, {}).apply({ type: "interact" });
      expect(only(again, "chest-opened")).toEqual([]);
      return opened.flatMap(
        (event) =>
          ({ item: Object(event).id, lives: Object(event).amount, "chest-empty": "nothing" })[
            event.type as string
          ] ?? [],
      )[0];
    });
  };

  test.each([1, 2, 3])(
    "of seed %i hold each reward at least once, in any order of opening",
    (seed) => {
      const found = contents(seed);
      expect(new Set(found)).toEqual(new Set(["jhonia-boots", "ragnar-boots", 1, 3, 5, "nothing"]));
      expect(contents(seed, magic.toReversed())).toEqual(found.toReversed());
      expect(contents(seed + 10)).not.toEqual(found);
    },
  );

  test("placed chests hold equipment and an artefact", () => {
    expect(game.state.items).toMatchObject({ "knight-bow": 1, "knight-crest": 1 });
  });
});

describe("the places", () => {
  test("the opening: Robert, the controls, and a teleporter to Tartaria", () => {
    expect(texts.slice(0, texts.indexOf("map.tartaria"))).toEqual(
      expect.arrayContaining(["say.welcome.call", "say.robert.hello-3", "say.practice.hit"]),
    );
  });

  test("Tartaria is large and bounded, and some bushes hide items", () => {
    const { width, height, terrain } = tartaria.areas.get("tartaria")!;
    const onEdge = (tile: number) =>
      [0, width - 1].includes(tile % width) || tile < width || tile >= width * (height - 1);
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(120);
    expect(terrain.filter((kind, tile) => onEdge(tile) && kind === 0)).toHaveLength(0);
    expect(
      events.some(({ type }, index) => type === "bush-cut" && events[index + 1]!.type === "coins"),
    ).toBe(true);
  });

  test.each([
    ["johto", "herbs", "pantry"],
    ["ryndal", "forge", "smugglers"],
  ])("%s has five people, houses, a shop, quests and a secret", (town, shop, secret) => {
    const there = trace.filter(({ place }) => place.includes(town));
    const speakers = new Set(
      there.flatMap(({ event }) => (event.type === "said" && event.speaker) || []),
    );
    expect(speakers.size).toBeGreaterThanOrEqual(5);
    expect(new Set(there.map(({ map }) => map)).size).toBeGreaterThanOrEqual(4);
    expect(
      there.filter(({ event }) => event.type === "quest-started").length,
    ).toBeGreaterThanOrEqual(2);
    expect(there.map(({ event }) => event)).toContainEqual({ type: "secret-found", id: secret });
    expect(moments.has(shop)).toBe(true);
  });

  test.each([-1, 1])("a door draws in a walker from the next lane (%i)", (side) => {
    const { x, y } = things.get("tartaria/from-johto-herbs")!;
    const hero = {
      ...moments.get("say.arrival.land")!.hero,
      x: (x + side + 0.5) * TILE,
      y: (y + 1.5) * TILE,
    };
    const walker = at("say.arrival.land", { hero, talk: null });
    hold(walker, move(0, -1), 45);
    expect(walker.state.map).toBe("johto-herbs");
  });

  test("beside a person, facing the water casts", () => {
    expect(texts.filter((text) => text === "say.tobias.tip")).toHaveLength(1);
  });

  test("fish swim in the lakes, and fishing gives rewards", () => {
    const swimming = (tick: number) => at("say.arrival.land", { tick }).view().fish;
    const { width, terrain } = tartaria.areas.get("tartaria")!;
    expect(swimming(100)).not.toEqual(swimming(200));
    expect(
      new Set(
        swimming(100).map(
          ({ x, y }) => terrain[Math.floor(y / TILE) * width + Math.floor(x / TILE)],
        ),
      ),
    ).toEqual(new Set([2]));
    expect(placesOf("caught").size).toBeGreaterThanOrEqual(2);
    expect(only(events, "item").map(({ id }) => id)).toContain("perch");
  });

  test("dense forests have secret routes and treasure; hollow ones are dark, with ambushes", () => {
    expect(
      [placesOf("secret-found"), placesOf("chest-opened")].map((places) =>
        places.has("zone.greenwood"),
      ),
    ).toEqual([true, true]);
    expect(
      trace.some(
        ({ event, place, dark }) => event.type === "ambush" && place === "zone.hollow" && dark,
      ),
    ).toBe(true);
  });

  test.each([
    ["echo-cave", "bruna"],
    ["root-cave", "casiano"],
  ])("%s has chests, and %s calls out directions first", (cave, guide) => {
    expect(texts.slice(0, texts.indexOf(`map.${cave}`))).toContain(`say.${guide}-calls.call`);
    expect(placesOf("chest-opened")).toContain(`map.${cave}`);
  });

  test("the ruins: nests, the house, the corridor, cellars, keys, a puzzle, and a boss with phases", () => {
    const door = things.get("tartaria/ruin-door")!;
    const way = [
      "map.gatehouse",
      "map.corridor",
      "map.ruins",
      "map.west-cellar",
      "say.lock-1.open",
      "say.bell-sun.right",
      "map.east-cellar",
      "say.lock-2.open",
      "map.sluice",
    ];
    expect(Math.min(door.x, door.y)).toBeGreaterThan(96);
    expect([...new Set(texts)].filter((text) => way.includes(text))).toEqual(way);
    expect(placesOf("ambush", "snake").size).toBeGreaterThan(0);
    expect(only(events, "phase").map(({ amount }) => amount)).toEqual([2, 3]);
  });
});

describe("the systems", () => {
  const answer = (moment: string, id: string, changes?: Partial<State>) => {
    const copy = at(moment, changes);
    const heard = copy.apply({ type: "answer", id });
    while (copy.state.talk && copy.view().talk!.answers.length === 0)
      heard.push(...copy.apply({ type: "interact" }));
    return only(heard, "said")
      .map(({ text }) => text)
      .concat(only(heard, "quest-started").map(({ id }) => id));
  };

  test("answers unlock quests and change the story", () => {
    expect(answer("say.leonor.hello", "dig")).toContain("name");
    expect(answer("say.leonor.hello", "leave")).not.toContain("name");
    expect(answer("say.robert.decide", "tell")).toContain("say.robert.told");
    expect(answer("say.robert.decide", "spare")).toContain("say.robert.spared");
  });

  test("standing changes the quests on offer, prices and the ending's lines", () => {
    const offers = (brigida: number) =>
      at("say.brigida.menu", { standing: { brigida }, quests: {} })
        .view()
        .talk!.answers.map(({ id }) => id);
    const price = (ferran: number) =>
      at("forge", { standing: { ferran }, worn: {} }).view().shop!.asks["yew-bow"];
    expect([offers(1), offers(2)].map((ids) => ids.includes("trust"))).toEqual([false, true]);
    expect([-2, 0, 2].map(price)).toEqual([99, 90, 81]);
    expect(answer("say.robert.decide", "tell", { standing: {} })).toContain(
      "say.robert.johto-cool",
    );
    expect(answer("say.robert.decide", "tell", { standing: { brigida: 2 } })).toContain(
      "say.robert.johto-warm",
    );
  });

  test.each([
    ["brigida", "truce", "johto", "johto"],
    ["osvaldo", "page", "ryndal", "ryndal"],
    ["ferran", "hammer", "forge", "forge"],
  ])(
    "%s's friendship opens a quest, brings help, and changes the epilogue",
    (person, quest, help, scene) => {
      const atThreshold = (standing: number) => {
        const { hero } = moments.get("say.arrival.land")!;
        const place = { map: "gatehouse", hero: { ...hero, x: 5.5 * TILE, y: 4.5 * TILE } };
        const there = at("say.arrival.land", {
          ...place,
          talk: null,
          standing: { [person]: standing },
        });
        return only(hold(there, move(0, -1), 20), "said").map(({ text }) => text);
      };
      const menu = (standing: number) =>
        at(`say.${person}.menu`, { standing: { [person]: standing }, quests: {} });
      expect(menu(1).allows({ type: "answer", id: "trust" })).toBe(false);
      expect(menu(2).apply({ type: "answer", id: "trust" })).toContainEqual(
        expect.objectContaining({ type: "quest-started", id: quest }),
      );
      expect([1, 2].map(atThreshold)).toEqual([[], [`say.friends.${help}`]]);
      for (const [standing, mood] of [
        [1, "cool"],
        [2, "warm"],
      ] as const) {
        const heard = answer("say.robert.decide", "tell", { standing: { [person]: standing } });
        expect(heard).toContain(`say.robert.${scene}-${mood}`);
      }
    },
  );

  test("a waystone offers only the places that have been found, and leads there", () => {
    const asked = [...moments.keys()].find((moment) => /^say\.stone-.*\.ask$/.test(moment))!;
    const stone = at(asked, {
      talk: { dialogue: "stone-johto", line: "ask" },
      flags: { "stone-ruins": 1 },
    });
    expect(stone.view().talk!.answers.map(({ id }) => id)).toEqual(["ruins", "stay"]);
    stone.apply({ type: "answer", id: "ruins" });
    expect(stone.view().place).toBe("zone.ruined");
  });

  test("things are bought and sold, but nothing that the story needs", () => {
    const items = Object.fromEntries(Object.keys(content.items).map((id) => [id, 1]));
    const shop = at("forge", { items, coins: 24, standing: {}, worn: { bow: "yew-bow" } });
    const sellable = shop.legal().flatMap((input) => (input.type === "sell" ? input.id : []));
    expect(sellable.sort()).toEqual([
      "barbed-arrows",
      "hunters-cloak",
      "lamp-oil",
      "oak-amulet",
      "pearl",
      "perch",
      "pike",
      "ring-mail",
      "salve",
      "silk-string",
      "sinew-string",
      "smuggler-ring",
      "war-bow",
    ]);
    shop.apply({ type: "buy", id: "salve" });
    shop.apply({ type: "sell", id: "pearl" });
    expect(shop.state).toMatchObject({ coins: 45, items: { salve: 2, pearl: 0 } });
  });

  test("experience brings a choice of skills, with fewer points than skills", () => {
    expect(only(events, "learnt")).toHaveLength(only(events, "level-reached").length);
    expect(game.state.skills.length).toBeLessThan(Object.keys(content.skills).length);
    expect(only(events, "equipped").length).toBeGreaterThan(0);
  });

  test("the journal always says where to go next", () => {
    const lost = [...moments.keys()].filter((moment) => {
      const { quests } = at(moment).view();
      return (
        quests[0]!.stage !== null &&
        quests[0]!.goal === null &&
        !moments.get(moment)!.flags.ceremony
      );
    });
    expect(lost).toEqual([]);
  });

  test("the ending: the truth, the boss's death, peace, and the knighting, in that order", () => {
    const marks = events.flatMap((event) =>
      event.type === "peace" || event.type === "ending"
        ? event.type
        : Object(event).text === "say.log.read-5"
          ? "truth"
          : [],
    );
    expect(marks).toEqual(["truth", "peace", "ending"]);
    expect(
      events
        .slice(events.findIndex(({ type }) => type === "peace"))
        .filter(({ type }) => type === "windup"),
    ).toEqual([]);
  });

  test("afterwards three or more secrets open", () => {
    expect(trace.filter(({ event, after }) => after && event.type === "secret-found")).toHaveLength(
      4,
    );
  });
});
