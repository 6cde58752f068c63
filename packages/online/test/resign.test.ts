import { describeResignation, playAtTable } from "@tartaria/online";
import { expect, test, vi } from "vitest";
import { replay } from "../../domino/src/index.js";
import { code, dial, domino, firstLegal, serve, sit, startPair, visit } from "./hosting.js";

const PAIRS = { settings: { rules: "partnership" } };
const THREE = { settings: { rules: "block", hands: 2 } };
const playing = (client) => client.until(({ mover }) => mover !== null);

test.each(["domino", "combat"])(
  "in %s, one of two who resigns has lost, and a rematch follows",
  async (game) => {
    const { open, site, store } = await serve();
    const { url, table } = await open(game === "combat" ? { game, settings: {} } : {});
    const { mover, other, pair } = await startPair(url);
    const waiting = playAtTable(mover, { choose: () => new Promise(() => {}) });
    await other.ask({ type: "resign" });
    const [seats, winners] = [[other.state.seat], [mover.state.seat]];
    expect((await waiting).resigned).toEqual({ seats, winners });
    expect(mover.state).toMatchObject({ turn: undefined, mover: null, matches: [{ winners }] });
    await expect(mover.ask({ type: "resign" })).rejects.toEqual(code("no-match-in-play"));

    const again = await visit((await serve({ store })).link(table));
    expect(again.state.table).toMatchObject({ stage: "over" });
    expect(again.state.table!.seats.map(({ wins }) => wins)).toEqual(
      pair.map((one) => Number(one === mover)),
    );

    await Promise.all(pair.map((one) => one.ask({ type: "rematch" })));
    await playing(other);
    const late = await dial(site);
    await late.ask({ type: "hello", protocol: 1, table, token: other.token });
    expect(await late.ask({ type: "resign", id: "late", match: 1 })).toBe("no-match-in-play");
    const [second] = await Promise.all(
      pair.map((one) => playAtTable(one, firstLegal, { match: 2 })),
    );
    expect(second!.resigned).toBeUndefined();
  },
);

test("a pair loses only once both have resigned, and until then each can take it back once", async () => {
  const { url } = await (await serve()).open({ ...PAIRS, seats: [null, "greedy", null, "greedy"] });
  const [ana, carla] = [await sit(url, "Ana"), await sit(url, "Carla")];
  await playing(ana);
  await ana.ask({ type: "resign" });
  const reloaded = await visit(url, { token: ana.token });
  expect(reloaded.state.table).toMatchObject({
    stage: "playing",
    seats: { 0: { away: true, conceded: false } },
  });
  await ana.ask({ type: "return" });
  await carla.ask({ type: "resign" });
  expect(carla.state.table!.stage).toBe("playing");
  await carla.ask({ type: "return" });
  await carla.ask({ type: "resign" });
  await expect(carla.ask({ type: "return" })).rejects.toEqual(code("resigned-for-good"));
  await ana.ask({ type: "resign" });
  const ended = ana.state.matches[0]!.replay!;
  expect(describeResignation(ended)).toEqual({
    en: "Ana and Carla resigned. Beto and Dani win.",
    es: "Ana y Carla se han rendido. Ganan Beto y Dani.",
  });
  expect(replay(ended).game.over).toBe(false);
});

test.each([
  [[0, 1], [1]],
  [[0], [1, 2]],
])(
  "with three sides a bot plays on, and cannot win for whoever resigned: %j",
  async (best, winners) => {
    const { open } = await serve({ games: { domino: { ...domino, winners: () => best } } });
    const { url } = await open({ ...THREE, seats: [null, null, "greedy"] });
    const [ana, beto] = [await sit(url, "Ana"), await sit(url, "Beto")];
    await playing(ana);
    await ana.ask({ type: "resign" });
    expect(ana.state.table!.seats[0]).toMatchObject({ conceded: true });
    await expect(ana.ask({ type: "return" })).rejects.toEqual(code("resigned-for-good"));
    expect(await playAtTable(beto, firstLegal)).toMatchObject({
      outcome: { over: true },
      resigned: { seats: [0], winners },
    });
  },
);

test("the last side that has not resigned wins", async () => {
  const { url } = await (await serve()).open({ ...THREE, seats: [null, null, null] });
  const people = [await sit(url, "Ana"), await sit(url, "Beto"), await sit(url, "Carla")];
  await playing(people[0]);
  for (const one of [people[0]!, people[2]!]) await one.ask({ type: "resign" });
  expect(people[2]!.state.matches[0]!.winners).toEqual([1]);
});

test("a match that all its people have resigned from is played out, even after a restart", async () => {
  const stuck = { ...domino, think: () => new Promise(() => {}) };
  const before = await serve({ games: { domino: stuck }, onMatchEnd() {} });
  const { url, table } = await before.open({ ...THREE, seats: [null, "greedy", "greedy"] });
  const ana = await sit(url, "Ana");
  await playing(ana);
  await ana.ask({ type: "resign" });
  ana.close();
  before.stop();
  await before.store.outbox.postpone(`${table}-1`, 0);
  const onMatchEnd = vi.fn();
  await serve({ store: before.store, onMatchEnd });
  await expect
    .poll(() => onMatchEnd.mock.calls[0], { timeout: 10_000 })
    .toMatchObject([{ table, replay: { outcome: { over: true } } }]);
});
