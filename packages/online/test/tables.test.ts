import { TartariaError } from "@tartaria/core";
import { listTables, parseInvitation, parseSite, playAtTable, TableClient } from "@tartaria/online";
import { createMemoryStore } from "@tartaria/online/server";
import { expect, onTestFinished, test, vi } from "vitest";
import { presets, redact, replay, start } from "../../domino/src/index.js";
import { code, domino, firstLegal, serve, sit, startPair, visit } from "./hosting.js";

const names = (client: TableClient) => client.state.table?.seats.map(({ name }) => name);
const playOut = (clients: TableClient[], match = 1) =>
  Promise.all(clients.map((client) => playAtTable(client, firstLegal, { match })));

test("people on two servers, a bot and a late onlooker each get their events of one match", async () => {
  const first = await serve();
  const second = await serve({ store: first.store });
  const { url } = await first.open({
    settings: { rules: "shuffle", hands: 12 },
    seats: [null, "greedy", null, "random"],
  });
  const people = [await sit(url, "Ana"), await sit(url.replace(first.site, second.site), "Beto")];
  const [ended, same] = await playOut(people);
  expect(same).toEqual(ended);
  expect(ended!.setup).toMatchObject({ seed: expect.stringMatching(/^\w{26}_secret$/) });
  const { events } = replay(ended);
  expect(events.length).toBeGreaterThan(500);
  for (const [index, client] of [...people, await visit(url)].entries()) {
    const seat = [0, 2, -1][index]!;
    expect(client.state.matches[0]!.events).toEqual(events.map((event) => redact(event, seat)));
  }
});

test.each(Object.keys(presets))(
  "in %s, each turn that a client is asked is the engine's own",
  async (rules) => {
    const { open } = await serve();
    const { url } = await open({
      settings: { rules, hands: 2 },
      seats: [null, "greedy", "greedy", "greedy"],
    });
    const asked: unknown[] = [];
    const ended = await playAtTable(await sit(url, "Ana"), {
      choose: (turn) => asked.push(turn) && turn.legal[0],
    });
    const match = start(ended.setup);
    const turns = ended.actions.flatMap((action) => {
      const turn =
        match.turn === 0
          ? structuredClone({ seat: 0, view: match.view(0), legal: match.legal() })
          : [];
      match.apply(action);
      return turn;
    });
    expect(asked).toEqual(turns);
  },
);

test("the card game is played too, but not under rules with no choice", async () => {
  const { open } = await serve();
  const { url } = await open({ game: "combat", settings: {}, seats: [null, "random"] });
  const [ended] = await playOut([await sit(url, "Ana")]);
  expect(ended).toMatchObject({ game: "combat", outcome: { winner: expect.any(Number) } });
  const classic = open({ game: "combat", settings: { rules: "classic" } });
  await expect(classic).rejects.toEqual(code("invalid-settings"));
});

test("the host swaps, frees and fills seats, and nobody else does", async () => {
  const { open } = await serve();
  const { url, token } = await open({ settings: {}, seats: [null, null, null, null] }, "Ana");
  const [ana, beto] = [await visit(url, { token }), await sit(url, "Beto")];
  await expect(beto.ask({ type: "free", seat: 0 })).rejects.toEqual(code("not-host"));
  await ana.ask({ type: "swap", seat: 1, other: 2 });
  await ana.ask({ type: "seat-bot", seat: 3, bot: "expert" });
  expect(names(ana)).toEqual(["Ana", null, "Beto", "Dani"]);
  expect(await beto.until(({ seat }) => seat !== 1 && seat)).toBe(2);

  await ana.ask({ type: "free", seat: 2 });
  await expect(beto.until(() => false)).rejects.toThrow("The host has freed your seat.");
  const carla = await sit(url, "Carla");
  await expect(ana.ask({ type: "free", seat: 0 })).rejects.toThrow("You have left your seat.");
  await carla.until(({ table }) => table?.host === 1);
});

test("a rematch starts when all want it, and keeps the tally with its players", async () => {
  const { open } = await serve({ games: { domino: { ...domino, winners: () => [0] } } });
  const { url } = await open();
  const { pair } = await startPair(url);
  const [ana, beto] = pair as [TableClient, TableClient];
  await playOut(pair);
  await ana.ask({ type: "swap", seat: 0, other: 1 });
  await ana.ask({ type: "rematch" });
  expect(ana.state.table).toMatchObject({
    stage: "over",
    seats: [{ wins: 0 }, { wins: 1, ready: true }],
  });
  await beto.ask({ type: "rematch" });
  await playOut(pair, 2);
  expect(ana.state.table?.seats.map(({ wins }) => wins)).toEqual([1, 1]);

  const again = await visit(url, { token: ana.token, fromMatch: 1 });
  expect(again.state.matches).toEqual(ana.state.matches);
  expect(again.state.matches.map(({ seat }) => seat)).toEqual([0, 1]);
});

test("a private link moves a seat, once", async () => {
  const { url } = await (await serve()).open();
  const { mover } = await startPair(url);
  const { privateLink, state } = mover;
  const moved = await visit(privateLink);
  expect([moved.state.seat, moved.state.turn]).toEqual([state.seat, state.turn]);
  await expect(mover.until(() => false)).rejects.toThrow("moved to another device");
  await expect(visit(privateLink)).rejects.toEqual(code("revoked-token"));
  moved.reconnect();
  await moved.until(({ status }) => status === "connected");
});

test("when time runs out the question is withdrawn, and a bot plays until the person returns", async () => {
  const { open, log } = await serve();
  const { url, table } = await open({ clock: 1 });
  const { mover, other } = await startPair(url);
  const withdrawn = vi.fn();
  const idle = {
    choose: (_, signal) => new Promise(() => signal.addEventListener("abort", withdrawn)),
  };
  playAtTable(mover, idle).catch(() => {});
  await other.until(({ turn }) => turn);
  expect(withdrawn).toHaveBeenCalledOnce();
  await mover.ask({ type: "return" });
  expect((await log(table)).slice(5, 8)).toMatchObject([
    { type: "timed-out", seat: mover.state.seat },
    { type: "action", by: "bot" },
    expect.anything(),
  ]);
  expect(mover.state.table?.seats[mover.state.seat!]?.away).toBe(false);
});

test("only an absent player's seat is handed over, and coming back takes it again", async () => {
  const first = await serve();
  const second = await serve({ store: first.store });
  const { url } = await first.open();
  const { mover, other } = await startPair(url, url.replace(first.site, second.site));
  const seat = mover.state.seat!;
  await other.until(({ table }) => table?.seats[seat]?.connected);
  await expect(other.ask({ type: "hand-over", seat })).rejects.toEqual(code("not-absent"));
  mover.close();
  await other.until(({ table }) => !table?.seats[seat]?.connected);
  await other.ask({ type: "hand-over", seat });
  await other.until(({ turn }) => turn);
  const back = await visit(url, { token: mover.token });
  expect(back.state.table?.seats[seat]).toMatchObject({ connected: true, away: false });
});

test("a move made while the server is down is done once, and nobody loses time", async () => {
  const before = await serve();
  const { url, table } = await before.open({ clock: 1 });
  const { mover, other } = await startPair(url);
  before.stop();
  await new Promise((resolve) => setTimeout(resolve, 1200));
  expect(mover.state.status).toBe("reconnecting");
  const { log } = await serve({ store: before.store }, before.port);
  await other.until(({ status, deadline }) => status === "connected" && deadline! > Date.now());
  await mover.move(mover.state.turn!.legal[0]);
  const types = (await log(table)).slice(5).map(({ type }) => type);
  expect(types).toEqual(["clock-restarted", "action"]);
});

test("a move that the store cannot take is refused in words, shown to nobody, and done later", async () => {
  const store = createMemoryStore();
  const { url } = await (await serve({ store })).open();
  const { mover, other } = await startPair(url);
  const full = new TartariaError("store-failed", { en: "Full.", es: "Lleno." });
  vi.spyOn(store, "append").mockRejectedValueOnce(full);
  const told = other.state.matches[0]!.events.length;
  const moved = mover.move(mover.state.turn!.legal[0]);
  expect(await mover.until(({ error }) => error)).toEqual(full);
  expect(other.state.matches[0]!.events).toHaveLength(told);
  await moved;
  expect(mover.state.error).toBeUndefined();
  await other.until(({ matches }) => matches[0]!.events.length > told);
});

test("a bot that fails is moved for", async () => {
  const onError = vi.fn();
  const think = () => Promise.reject(new Error("No idea"));
  const { open } = await serve({ games: { domino: { ...domino, think } }, onError });
  const [ended] = await playOut([await sit((await open({ seats: [null, "expert"] })).url, "Ana")]);
  expect(ended!.outcome).toMatchObject({ over: true });
  expect(onError).toHaveBeenCalledWith(new Error("No idea"));
});

test("phrases reach everyone, and only public tables are listed", async () => {
  const first = await serve();
  const second = await serve({ store: first.store });
  const [hidden, shown] = [await first.open(), await first.open({ public: true })];
  const onPhrase = vi.fn();
  await sit(hidden.url, "Ana");
  await visit(shown.url.replace(first.site, second.site), { onPhrase });
  const beto = await sit(shown.url, "Beto");
  await beto.ask({ type: "say", phrase: "hello" });
  await expect(beto.ask({ type: "say", phrase: "hello" })).rejects.toEqual(code("too-chatty"));
  await expect.poll(() => onPhrase.mock.calls).toEqual([[0, "hello"]]);
  expect(await listTables(second.site)).toMatchObject([
    { table: shown.table, names: ["Beto", null] },
  ]);
});

test("a client gives up on a server only when its patience ends", async () => {
  const { open, stop, site } = await serve();
  const { url } = await open();
  stop();
  await expect(visit(url, { patienceMs: 200 })).rejects.toEqual(code("server-unreachable"));
  await expect(listTables(site)).rejects.toEqual(code("server-unreachable"));
});

test("addresses and links are read as people type them", () => {
  expect(
    ["192.168.1.5:8277", " example.org/play", "http://a/index.html#/x"].map(parseSite),
  ).toEqual(["http://192.168.1.5:8277/", "https://example.org/play/", "http://a/"]);
  expect(() => parseSite("javascript://x")).toThrow(code("invalid-address"));
  const table = "a".repeat(26);
  expect(parseInvitation(`http://a/?from=chat#/online/${table}/ `)).toEqual({
    site: "http://a/",
    table,
  });
  expect(() => new TableClient(`http://a/#/online/${table.slice(1)}`)).toThrow(
    code("invalid-invitation"),
  );
});

test("a table of bots gives way while people are moving at another, and then goes on", async () => {
  const think = vi.fn(domino.think);
  const hurried = () => think.mock.calls.map(([, , isHurried]) => isHurried);
  const { open, log } = await serve({ games: { domino: { ...domino, think } } });
  const { mover } = await startPair((await open()).url);
  const bots = await open({ settings: { rules: "draw", hands: 20 }, seats: ["greedy", "greedy"] });
  await mover.move(mover.state.turn!.legal[0]);
  // The person's move stays the latest thing that has happened.
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now());
  onTestFinished(() => clock.mockRestore());
  const onlooker = await visit(bots.url);
  await expect
    .poll(async () => (await log(bots.table)).length, { timeout: 20_000 })
    .toBeGreaterThan(103);
  expect((await log(bots.table)).length).toBeLessThan(110);
  await expect.poll(() => [hurried()[0], hurried().at(-1)]).toEqual([false, true]);
  clock.mockRestore();
  await playAtTable(onlooker, { observe() {} });
  expect(hurried().at(-1)).toBe(false);
});
