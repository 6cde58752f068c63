import { defineGame } from "@tartaria/core";
import { playAtTable } from "@tartaria/online";
import { expect, test } from "vitest";
import { presets } from "../../domino/src/index.js";
import { combat, dial, domino, firstLegal, serve, sit, visit } from "./hosting.js";

const CASES = [
  ...Object.keys(presets).map((rules) => ["domino", { rules, hands: 2 }, 4] as const),
  ["combat", { rules: "conquest" }, 2] as const,
];

test.each(CASES)(
  "in %s with %j, a seat and an onlooker have the engine's view after every action",
  async (game, settings, count) => {
    const { open } = await serve();
    const { url } = await open({
      game,
      settings,
      seats: [null, ...Array(count - 1).fill("greedy")],
    });
    const clients = [await visit(url, { views: true }), await visit(url, { views: true })];
    const had = clients.map((client) => {
      const views = new Set();
      client.subscribe(() => client.state.view && views.add(client.state.view));
      return views;
    });
    await clients[0]!.ask({ type: "sit", name: "Ana" });
    const [ended] = await Promise.all(clients.map((client) => playAtTable(client, firstLegal)));
    for (const [place, seat] of [0, -1].entries()) {
      const match = { domino, combat }[game].restart(ended!.setup);
      const view = () => JSON.parse(JSON.stringify(match.view(seat)));
      const views = [view(), ...ended!.actions.map((action) => match.apply(action) && view())];
      expect([...had[place]!]).toEqual(views);
    }
    expect((await visit(url, { views: true })).state.view).toEqual(clients[1]!.state.view);
  },
);

test("a client that has not asked for views is sent none", async () => {
  const { url } = await (await serve()).open({ seats: [null, "greedy"] });
  const ana = await sit(url, "Ana");
  await playAtTable(ana, firstLegal);
  expect(ana.state.view).toBeUndefined();
});

const highCard = (cards: number[]) =>
  defineGame({
    name: "high-card",
    seats: 3,
    setup: () => ({ cards, bets: [] }),
    turn: ({ bets }) => (bets.length < 3 ? bets.length : null),
    legal: () => [{ type: "bet" }, { type: "fold" }],
    apply: (state, action) => void state.bets.push(action.type),
    view: ({ cards, bets }, seat) => ({ card: cards[seat] ?? null, bets: bets.length }),
    winners: () => [0],
  });

// What each of the seats, and then an onlooker, is sent while the first move is made.
async function framesOf(game, settings, count: number, choose) {
  const { open, site } = await serve({ games: { [game.name]: game } });
  const { table } = await open({ game: game.name, settings, seats: Array(count).fill(null) });
  const sockets = [];
  for (let seat = 0; seat <= count; seat++) {
    const socket = await dial(site);
    await socket.ask({
      type: "hello",
      protocol: 1,
      table,
      token: `${seat}`.repeat(26),
      guest: true,
      views: true,
    });
    sockets.push(socket);
  }
  for (const [seat, socket] of sockets.slice(0, count).entries()) {
    await socket.ask({ type: "sit", id: "s", name: `P${seat}` });
  }
  const { mover, length: seen } = (await sockets[0]!.wait(({ now }) => now?.mover != null)).now;
  const { turn } = (await sockets[mover]!.wait(({ now }) => now?.turn)).now;
  await sockets[mover]!.ask({ type: "move", id: "m", seen, action: choose(turn.legal) });
  await Promise.all(sockets.map(({ wait }) => wait(({ now }) => now?.length > seen)));
  return { mover, frames: sockets.map(({ frames }) => frames.join("\n")) };
}

test("twin games of one's own send a waiting seat and an onlooker the same views", async () => {
  const one = await framesOf(highCard([1, 2, 3]), {}, 3, (legal) => legal[0]);
  const twin = await framesOf(highCard([5, 4, 3]), {}, 3, (legal) => legal[1]);
  expect(one.frames.map((frames, seat) => frames === twin.frames[seat])).toEqual([
    false,
    false,
    true,
    true,
  ]);
  expect(one.frames[2]).toContain('"sight":{"view":{"card":3,"bets":1}}');
});

test("twin duels that differ only in a secret pick send the rival and an onlooker the same views", async () => {
  const fixed = { ...combat, start: (settings, players) => combat.start(settings, players, "7") };
  const settings = { rules: { extends: "tactical", pick: "secret" } };
  const one = await framesOf(fixed, settings, 2, (legal) => legal[0]);
  const twin = await framesOf(fixed, settings, 2, (legal) => legal[1]);
  const isSame = one.frames.map((frames, seat) => frames === twin.frames[seat]);
  expect(isSame).toEqual([0, 1, 2].map((seat) => seat !== one.mover));
  expect(one.frames[2]).toContain('"sight"');
});
