import { TartariaError } from "@tartaria/core";
import { playAtTable, TableClient } from "@tartaria/online";
import { expect, test } from "vitest";
import { code, dial, domino, firstLegal, serve, sit, startPair, visit } from "./hosting.js";

const hello = (table: string, token?: string) => ({
  type: "hello",
  protocol: 1,
  table,
  token,
  guest: true,
});
const tokenOf = (number: number) => String(number).padStart(26, "0");
const playOut = (clients) => Promise.all(clients.map((client) => playAtTable(client, firstLegal)));

test("a request's id is its sender's own", async () => {
  const { open, site, log } = await serve();
  const { table } = await open({ seats: [null, null, null] });
  const sitting = async (name: string, token?: string) => {
    const client = await dial(site);
    await client.ask(hello(table, token));
    return client.ask({ type: "sit", id: "a1", name });
  };
  expect(await sitting("Ana", tokenOf(1))).toBe("done");
  expect(await sitting("Beto", tokenOf(2))).toBe("done");
  expect(await sitting("Beto", tokenOf(2))).toBe("done");
  expect(await sitting("Nobody")).toBe("wrong-token");
  expect((await log(table)).slice(1).map(({ name }) => name)).toEqual(["Ana", "Beto"]);
});

test.each([
  ["A\u200bna", "name-taken"],
  ["ＡＮＡ", "name-taken"],
  ["Ana\u3164", "name-taken"],
  ["\u3164", "invalid-name"],
  ["\u2800\u115f", "invalid-name"],
])("beside Ana, the name %j is refused", async (name, refusal) => {
  const { url } = await (await serve()).open({}, "Ana");
  await expect(sit(url, name)).rejects.toEqual(code(refusal));
});

test("after a timeout the bot makes the move, even if its player returns at once, and all are told", async () => {
  const { open, log, site } = await serve();
  const { url, table } = await open({ clock: 1 });
  const { mover, other } = await startPair(url);
  const seat = mover.state.seat!;
  const before = mover.state.matches[0]!.events.length;
  await mover.until(({ table }) => table?.seats[seat]?.away);
  await mover.ask({ type: "return" });
  await other.until(({ turn }) => turn);
  expect((await log(table)).filter(({ by }) => by === "bot")).toHaveLength(1);

  const reloaded = await dial(site);
  await reloaded.ask(hello(table, mover.token));
  const { standIns, now } = await reloaded.wait(({ now }) => now);
  expect(standIns).toEqual([{ event: before, seat }]);
  expect(now.table.seats[seat]).toMatchObject({
    away: false,
    absence: { cause: "timed-out", moves: 1 },
  });
});

test("a player whose seat was freed still gets the match that they played", async () => {
  const { url } = await (await serve()).open();
  const { pair } = await startPair(url);
  const [ended] = await playOut(pair);
  const [ana, beto] = pair;
  beto!.close();
  await ana!.ask({ type: "free", seat: 1 });
  await ana!.ask({ type: "seat-bot", seat: 1, bot: "greedy" });
  await ana!.ask({ type: "rematch" });
  await ana!.until(({ matches }) => matches.length === 2);

  const back = new TableClient(url, { token: beto!.token });
  await expect(back.until(() => false)).rejects.toEqual(code("revoked-token"));
  expect(back.state.matches).toMatchObject([{ number: 1, seat: 1, replay: ended }]);
});

test("while the host is away, another player fills the seats, but sends nobody away", async () => {
  const { url } = await (await serve()).open({ seats: [null, null, null] }, "Ana");
  const beto = await sit(url, "Beto");
  await expect(beto.ask({ type: "free", seat: 0 })).rejects.toEqual(code("not-host"));
  await beto.ask({ type: "seat-bot", seat: 2, bot: "greedy" });
  await beto.until(({ table }) => table?.stage === "playing");
});

test("a rematch does not wait for someone who has left", async () => {
  const { url } = await (await serve()).open();
  const { pair } = await startPair(url);
  await playOut(pair);
  pair[1]!.close();
  await pair[0]!.ask({ type: "rematch" });
  await pair[0]!.until(({ matches }) => matches.length === 2);
  expect(pair[0]!.state.table?.seats[1]).toMatchObject({
    away: true,
    absence: { cause: "handed-over" },
  });
});

test("a rematch waits for someone who timed out and is still there", async () => {
  const { open, log } = await serve();
  const rules = { extends: "block", set: { hand: 1 } };
  const { url, table } = await open({ settings: { rules, hands: 1 }, clock: 1 });
  const { mover, other } = await startPair(url);
  await playOut([other]);
  await other.ask({ type: "rematch" });
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect((await log(table)).at(-1)).toMatchObject({ type: "ready" });
  await mover.ask({ type: "rematch" });
  await other.until(({ matches }) => matches.length === 2);
});

test("a table that cannot start says why, and starts once it can", async () => {
  let isBroken = false;
  const start = (...args) => {
    if (isBroken) throw new TartariaError("no-luck", { en: "No luck.", es: "Sin suerte." });
    return domino.start(...args);
  };
  const { open } = await serve({ games: { domino: { ...domino, start } } });
  const { url, token } = await open({}, "Ana");
  const ana = await visit(url, { token });
  isBroken = true;
  await ana.ask({ type: "seat-bot", seat: 1, bot: "greedy" });
  expect(await ana.until(({ table }) => table?.fault ?? undefined)).toEqual({
    code: "no-luck",
    summary: { en: "No luck.", es: "Sin suerte." },
  });
  isBroken = false;
  await ana.until(({ table }) => table?.stage === "playing");
  expect(ana.state.table?.fault).toBeNull();
});

test("a crowd costs a few messages each, and keeps nobody from a free seat", async () => {
  const { open, site } = await serve();
  const { url, table, token } = await open({}, "Ana");
  const ana = await visit(url, { token });
  const crowd = [];
  for (let number = 0; number < 230; number++) {
    crowd.push(await dial(site));
    expect(await crowd.at(-1).ask(hello(table, tokenOf(number)))).toBe("done");
  }
  expect(await (await dial(site)).ask(hello(table))).toBe("too-many-onlookers");
  await ana.until(({ table }) => table?.onlookers === 216);
  expect(crowd.flatMap(({ frames }) => frames).length).toBeLessThan(6 * crowd.length);
  expect((await sit(url, "Beto")).state.seat).toBe(1);
});

test("a table too full for a rematch still gives a player who timed out their match", async () => {
  const { open } = await serve({ limits: { tableSize: 20 } });
  const rules = { extends: "block", set: { hand: 1 } };
  const { url } = await open({ settings: { rules, hands: 1 }, clock: 1 });
  const { mover, other } = await startPair(url);
  mover.close();
  const [ended] = await playOut([other]);
  await expect(other.ask({ type: "rematch" })).rejects.toEqual(code("table-full"));
  expect(await playOut([await visit(url, { token: mover.token })])).toEqual([ended]);
});
