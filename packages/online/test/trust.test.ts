import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { listTables, playAtTable } from "@tartaria/online";
import { expect, test } from "vitest";
import { start } from "../../domino/src/index.js";
import { code, dial, domino, firstLegal, serve, sit, startPair, visit } from "./hosting.js";

const TOKENS = ["a", "b", "c", "d"].map((letter) => letter.repeat(26));
const hello = (table: string, token?: string, guest = true) => ({
  type: "hello",
  protocol: 1,
  table,
  token,
  guest,
});
const tiles = (text: string) => text.split(" ").map((tile) => [...tile].map(Number));

// Every frame that Ana and an onlooker get in a hand of `draw`, in which Beto plays the same tiles.
async function framesOf(betos: string, boneyard: string, views: boolean) {
  const greet = (table: string, token?: string) => ({ ...hello(table, token), views });
  const hands = [tiles("66 56 45 34 23 12 05"), tiles(betos)];
  const advance = () => ({ type: "deal", hands, boneyard: tiles(boneyard), leader: 0 });
  const { open, site } = await serve({ games: { domino: { ...domino, advance } } });
  const { table } = await open({ settings: { rules: "draw", hands: 1 }, clock: 600, public: true });
  const call = () => dial(site, {}, views ? ["tartaria.recall"] : []);
  const [onlooker, ana, beto] = [await call(), await call(), await call()];
  await onlooker.ask(greet(table));
  for (const [seat, player] of [ana, beto].entries()) {
    await player.ask(greet(table, TOKENS[seat]));
    await player.ask({ type: "sit", id: `sit${seat}`, name: `P${seat}` });
  }
  // Beto has no 5, and must draw twice for one.
  const script = [
    [ana, "66", null],
    [beto, "46", 6],
    [ana, "56", 6],
    [beto, "44", 4],
    [ana, "45", 4],
    [beto, "55", 5],
  ] as const;
  let seen = 5;
  for (const [player, tile, face] of script) {
    const { now } = await player.wait(({ now }) => now?.turn && now.length === seen);
    const action = now.turn.legal.find((one) => one.tile.join("") === tile && one.face === face);
    // What a refusal says could give a tile away too.
    await ana.ask({ type: "move", id: `probe${seen}`, seen, action: { ...action, tile: [0, 0] } });
    expect(await player.ask({ type: "move", id: `move${seen}`, seen: seen++, action })).toBe(
      "done",
    );
  }
  const late = await dial(site);
  await late.ask(greet(table));
  const listed = JSON.stringify(await listTables(site));
  for (const { send, wait } of [ana, onlooker, beto]) {
    send({ type: "ping" });
    await wait(({ type }) => type === "pong");
  }
  const masked = (frames: string[]) =>
    frames
      .join("\n")
      .replaceAll(table, "TABLE")
      .replace(/"time":\d+/g, '"time":0');
  return {
    outsiders: [ana.frames, onlooker.frames, late.frames, [listed]].map(masked),
    beto: masked(beto.frames),
  };
}

test.each([false, true])(
  "twin games that differ only in hidden tiles send a seat and an onlooker the same bytes (views: %s)",
  async (views) => {
    const one = await framesOf(
      "46 44 00 11 22 33 02",
      "03 55 04 01 06 13 14 15 16 24 25 26 35 36",
      views,
    );
    const twin = await framesOf(
      "46 44 03 04 13 14 24",
      "00 55 36 35 26 25 22 33 16 15 11 06 01 02",
      views,
    );
    expect(twin.outsiders).toEqual(one.outsiders);
    expect(one.outsiders[0]).toContain('"drawn":[null,null]');
    for (const frames of one.outsiders.slice(0, 3)) expect(frames.includes('"sight"')).toBe(views);
    expect(one.outsiders[0]!.includes('"recalled"')).toBe(views);
    expect(twin.beto).not.toEqual(one.beto);
  },
);

test("the seed comes only with the replay, and no token is stored", async () => {
  const { open, site, store } = await serve();
  const { url, table } = await open({ settings: { rules: "block", hands: 3 } });
  const onlooker = await dial(site);
  await onlooker.ask(hello(table));
  const { pair } = await startPair(url);
  const [ended] = await Promise.all(pair.map((client) => playAtTable(client, firstLegal)));
  await onlooker.wait(({ replay }) => replay);
  const telling = onlooker.frames.filter((frame) => frame.includes(ended!.setup.seed));
  expect(telling).toEqual([expect.stringContaining('"match-ended"')]);
  const stored = (await store.read(table, 0)).join();
  for (const { token } of pair) expect(stored).not.toContain(token);
});

test("a game that only passes on the server's seed draws its deal from SHA-256", async () => {
  const plain = {
    ...domino,
    start: (settings, players, seed) => start({ ...settings, players, seed }),
  };
  const { url } = await (await serve({ games: { domino: plain } })).open({
    seats: [null, "greedy"],
  });
  const { setup, actions } = await playAtTable(await sit(url, "Ana"), firstLegal);
  const hash = createHash("sha256").update(`0 ["domino deal 1","${setup.seed}"]`).digest();
  const set = [0, 1, 2, 3, 4, 5, 6].flatMap((low) =>
    [0, 1, 2, 3, 4, 5, 6].slice(low).map((high) => [low, high]),
  );
  // A shuffle's first draw picks its last tile.
  expect(actions[0].boneyard.at(-1)).toEqual(set[Math.floor((hash.readUint32BE() * 28) / 2 ** 32)]);
});

test("what a client may not do gets a coded refusal, and changes nothing", async () => {
  const { open, site, log } = await serve();
  const { url, table } = await open();
  const { mover, other } = await startPair(url);
  const before = await log(table);
  const [own, rival, stranger] = [await dial(site), await dial(site), await dial(site)];
  await own.ask(hello(table, mover.token, false));
  await rival.ask(hello(table, other.token, false));
  await stranger.ask(hello(table, TOKENS[0]));
  const move = { type: "move", id: "m", seen: before.length, action: mover.state.turn!.legal[0] };
  const cases = [
    [rival, move, "not-your-turn"],
    [stranger, move, "not-seated"],
    [own, { ...move, seen: move.seen - 1 }, "stale-move"],
    [own, { ...move, seen: move.seen + 1 }, "stale-move"],
    [own, { ...move, action: { type: "advance" } }, "illegal-action"],
    [own, { ...move, action: before.at(-1).action }, "illegal-action"],
    [own, { ...move, action: null }, "illegal-action"],
    [own, { ...move, seed: "7" }, "invalid-message"],
    [own, { type: "free", id: "f", seat: other.state.seat }, "match-in-play"],
    [own, { type: "rematch", id: "r" }, "match-in-play"],
    [own, { type: "say", id: "s", phrase: "I have the 6" }, "invalid-message"],
    [stranger, { type: "sit", id: "s", name: "Eve", seat: 0 }, "seat-taken"],
    [stranger, { type: "sit", id: "s", name: "Eve" }, "no-free-seat"],
    [stranger, { type: "say", id: "s", phrase: "hello" }, "not-seated"],
    [await dial(site), move, "out-of-order"],
    [await dial(site), hello(table, TOKENS[1], false), "wrong-token"],
    [await dial(site), { ...hello(table, TOKENS[1]), replaces: table }, "wrong-token"],
    [await dial(site), hello(TOKENS[2]!), "unknown-table"],
    [await dial(site), { ...hello(table), protocol: 2 }, "newer-protocol"],
    [await dial(site), { ...hello(table), events: 99 }, "table-lost"],
    [await dial(site), "{", "invalid-message"],
  ] as const;
  for (const [socket, message, refusal] of cases) {
    expect([message, await socket.ask(message)]).toEqual([message, refusal]);
  }
  expect(await log(table)).toEqual(before);

  const padded = { ...move, action: { ...move.action, note: "x" } };
  expect([await own.ask(padded), await own.ask(padded)]).toEqual(["done", "done"]);
  expect((await log(table)).slice(before.length).map(({ action }) => action)).toEqual([
    move.action,
  ]);
});

test("of two claims on one seat through two servers, one is refused", async () => {
  const first = await serve();
  const second = await serve({ store: first.store });
  const { url } = await first.open();
  const rivals = [await visit(url), await visit(url.replace(first.site, second.site))];
  const claims = rivals.map((one, index) => one.ask({ type: "sit", name: `P${index}`, seat: 0 }));
  const refusals = (await Promise.allSettled(claims)).flatMap((result) => result.reason ?? []);
  expect(refusals).toEqual([code("seat-taken")]);
});

test.each([
  ["ana", "name-taken"],
  ["\u200b", "invalid-name"],
  ["Eve\u001b[2J", "invalid-name"],
  ["x".repeat(25), "invalid-name"],
  ["a // b", "invalid-setup"],
])("the name %j is refused", async (name, refusal) => {
  const { url } = await (await serve()).open({}, "Ana");
  await expect(sit(url, name)).rejects.toEqual(code(refusal));
});

const HEAVY_REDEAL = JSON.parse(
  readFileSync(new URL("fixtures/heavy-redeal.json", import.meta.url), "utf8"),
);
const ENDLESS_DUEL = {
  extends: "conquest",
  attacksPerRound: 1,
  dodge: { chance: 90 },
  generator: { strength: [1, 1] },
};

test.each([
  [{ settings: { rules: HEAVY_REDEAL }, seats: Array(8).fill("random") }, "too-large"],
  [{ settings: { rules: "shuffle", hands: 1000 }, seats: Array(4).fill(null) }, "too-large"],
  [{ game: "combat", settings: { rules: ENDLESS_DUEL } }, "too-large"],
  [{ settings: { rules: "jamaican", target: 20 }, seats: Array(4).fill(null) }, "invalid-setup"],
  [{ settings: { seed: "7" } }, "invalid-settings"],
  [{ game: "combat", settings: { characters: [] } }, "invalid-settings"],
  [{ settings: { rules: "block", hands: 1001 } }, "too-large"],
  [{ settings: { rules: "block", target: 10_001 } }, "too-large"],
  [{ settings: { rules: { extends: "block", score: { targets: { 2: 10_001 } } } } }, "too-large"],
  [{ settings: { rules: { extends: "block", set: { highest: 18, heads: 4 } } } }, "too-large"],
  [{ settings: { rules: "x".repeat(20_000) } }, "too-large"],
  [{ settings: { rules: "x".repeat(70_000) } }, "too-large"],
  [{ settings: {} }, "invalid-setup"],
  [{ seats: [null, "mine"] }, "unknown-bot"],
  [{ game: "constructor" }, "unknown-game"],
])("a table that cannot be hosted is refused: %#", async (asked, refusal) => {
  const { open, store } = await serve();
  await expect(open(asked)).rejects.toEqual(code(refusal));
  expect(await store.count()).toBe(0);
});

test.each([
  ["tables", "server-full"],
  ["tablesPerAddress", "too-many-tables"],
])("past the limit on %s, no table opens", async (limit, refusal) => {
  const { open, store } = await serve({ limits: { [limit]: 1 } });
  await open();
  await expect(open()).rejects.toEqual(code(refusal));
  expect(await store.count()).toBe(1);
});

test.each([
  [{ onlookers: 1 }, "too-many-onlookers"],
  [{ socketsPerAddress: 3 }, "too-many-sockets"],
])("past %j, one more is turned away and the match goes on", async (limits, refusal) => {
  const { url } = await (await serve({ limits })).open();
  const { pair } = await startPair(url);
  await visit(url);
  await expect(visit(url)).rejects.toEqual(code(refusal));
  await Promise.all(pair.map((client) => playAtTable(client, firstLegal)));
});

test("a flood is refused and then cut off, and a full table takes no more", async () => {
  const { open, site, log } = await serve({ limits: { messagesPerSecond: 5, tableSize: 6 } });
  const flood = await dial(site);
  for (let count = 0; count < 20; count++) flood.send({ type: "return", id: `r${count}` });
  await flood.closed;
  expect(flood.messages()).toContainEqual(
    expect.objectContaining({ code: "too-fast", again: true }),
  );

  const { url, table } = await open();
  const { mover } = await startPair(url);
  await expect(mover.move(mover.state.turn!.legal[0])).rejects.toEqual(code("table-full"));
  expect(await log(table)).toHaveLength(5);
  const ofBots = await visit((await open({ seats: ["greedy", "greedy"] })).url);
  await expect(ofBots.until(() => false)).rejects.toEqual(code("table-full"));
});

test("a page of another origin is turned away", async () => {
  const { site } = await serve({ origins: ["https://games.example"] });
  const answer = async (origin: string) => {
    const { send, wait } = await dial(site, { origin });
    send({ type: "ping" });
    const { type, code } = await wait(() => true);
    return code ?? type;
  };
  const origins = [site.slice(0, -1), "https://games.example", "https://other.example", "null"];
  expect(await Promise.all(origins.map(answer))).toEqual([
    "pong",
    "pong",
    "wrong-origin",
    "wrong-origin",
  ]);
});
