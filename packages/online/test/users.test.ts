import { listTables, openTable, playAtTable } from "@tartaria/online";
import { expect, test, vi } from "vitest";
import { as, code, dial, firstLegal, identify, serve, sit, visit } from "./hosting.js";

const HAND = { game: "domino", settings: { rules: "draw", hands: 1 } };
const ANA = { user: "u1", name: "Ana" };
const BETO = { user: "u2", name: "Beto" };
const names = (client) => client.state.table.seats.map(({ name }) => name);

test("a seat belongs to its user on any device, and the result names them", async () => {
  const onMatchEnd = vi.fn();
  const { tables, link } = await serve({ identify, onMatchEnd });
  const seats = [ANA, "greedy", null];
  const { table } = await tables.open({ ...HAND, seats });
  const [phone, laptop] = [await visit(link(table), as("u1")), await visit(link(table), as("u1"))];
  const guest = await visit(link(table), as("u9", "Carla"));
  await guest.ask({ type: "sit", name: "Ana's boss" });
  expect([phone.state.seat, laptop.state.seat, names(guest)]).toEqual([
    0,
    0,
    ["Ana", "Beto", "Carla"],
  ]);
  const [replay] = await Promise.all([laptop, guest].map((one) => playAtTable(one, firstLegal)));
  const { winners } = laptop.state.matches[0]!;
  const users = ["u1", null, "u9"];
  await expect
    .poll(() => onMatchEnd.mock.calls)
    .toEqual([[{ id: expect.any(String), table, users, winners, replay }]]);
  expect(JSON.stringify(guest.state)).not.toContain("u1");
});

test("a user cannot sit, move or resign as another, and a refusal changes nothing", async () => {
  const { tables, link, site, log } = await serve({ identify });
  const { table } = await tables.open({ ...HAND, seats: [ANA, BETO] });
  const pair = [await visit(link(table), as("u1")), await visit(link(table), as("u2"))];
  const seat = await pair[0]!.until(({ mover }) => mover ?? undefined);
  const { legal } = await pair[seat]!.until(({ turn }) => turn);
  const before = await log(table);
  const move = { type: "move", id: "m", seen: before.length, action: legal[0] };
  const [eve, rival] = [await dial(site, as("u3", "Ana")), await dial(site, as(`u${2 - seat}`))];
  const { token } = pair[seat]!;
  for (const one of [eve, rival])
    await one.ask({ type: "hello", protocol: 1, table, token, replaces: token });
  const cases = [
    [eve, move, "not-seated"],
    [eve, { type: "resign", id: "r" }, "not-seated"],
    [eve, { type: "sit", id: "s", seat }, "seat-taken"],
    [eve, { type: "sit", id: "s", user: "u1" }, "invalid-message"],
    [rival, move, "not-your-turn"],
    [rival, { type: "resign", id: "r", seat }, "invalid-message"],
    [rival, { type: "sit", id: "s" }, "already-seated"],
    [
      await dial(site, as("u3")),
      { type: "open", protocol: 1, ...HAND, seats: [ANA, null] },
      "invalid-message",
    ],
  ] as const;
  for (const [socket, message, refusal] of cases) {
    expect([message, await socket.ask(message)]).toEqual([message, refusal]);
  }
  await expect(visit(link(table), { token })).rejects.toEqual(code("not-identified"));
  await expect(listTables(site)).rejects.toEqual(code("not-identified"));
  expect(await log(table)).toEqual(before);
  expect(eve.frames.join()).not.toContain('"legal"');
});

test.each(["domino", "combat"])(
  "in %s, users play under any names, even the same",
  async (game) => {
    const { tables, link } = await serve({ identify });
    const long = "María de los Ángeles Fernández de Córdoba";
    for (const name of ["Ana", long, "a // b", "", "\u001b[2J", "Max"]) {
      const asked = game === "domino" ? HAND : { game };
      const { table } = await tables.open({ ...asked, seats: [{ user: "u1", name }, null] });
      const second = await sit(link(table), "Typed", as("u2", name));
      await second.until(({ mover }) => mover !== null);
      await second.ask({ type: "resign" });
      const { players } = second.state.matches[0]!.replay!.setup;
      expect([names(second), new Set(players).size]).toEqual([[name, name], 2]);
      if (name === "Ana") expect(players).toEqual(["Ana", "Ana 2"]);
    }
  },
);

test("no rematch starts without a user, though their seat is handed to a bot", async () => {
  const { tables, link } = await serve({ identify });
  const { table } = await tables.open({ ...HAND, seats: [ANA, BETO] });
  const ana = await visit(link(table), as("u1"));
  await ana.until(({ mover }) => mover !== null);
  await ana.ask({ type: "resign" });
  await ana.ask({ type: "hand-over", seat: 1 });
  await ana.ask({ type: "rematch" });
  const beto = await visit(link(table), as("u2"));
  expect(beto.state.table!.stage).toBe("over");
  await beto.ask({ type: "rematch" });
  await ana.until(({ matches }) => matches.length === 2);
});

test("a user who has stood up can watch, and sit again", async () => {
  const { site } = await serve({ identify });
  const { url } = await openTable(
    site,
    { ...HAND, seats: [null, null], ...as("u1", "Ana") },
    "Other",
  );
  const ana = await visit(url, as("u1", "Ana"));
  expect([ana.state.seat, names(ana)]).toEqual([0, ["Ana", null]]);
  await ana.ask({ type: "free", seat: 0 });
  expect(ana.state).toMatchObject({ status: "connected", seat: null });
  await ana.ask({ type: "sit", seat: 1 });
  expect(names(ana)).toEqual([null, "Ana"]);
});

test("a seat that was taken with a token is kept when the server comes to know its users", async () => {
  const before = await serve();
  const { table, token } = await before.open({}, "Ana");
  const { link } = await serve({ store: before.store, identify });
  expect((await visit(link(table), { ...as("u1"), token })).state.seat).toBe(0);
});

test("allow is asked of every request, with its table, and its refusal changes nothing", async () => {
  const allow = vi.fn(async (user, { type }) => user.id === "u1" || type === "hello");
  const { site, link, log, store } = await serve({ identify, allow });
  const asked = { ...HAND, seats: [null, null] };
  await expect(openTable(site, { ...asked, ...as("u2") })).rejects.toEqual(code("not-allowed"));
  await expect(listTables(site, as("u2"))).rejects.toEqual(code("not-allowed"));
  expect(await store.count()).toBe(0);
  const { table } = await openTable(site, { ...asked, ...as("u1") });
  await expect(sit(link(table), "B", as("u2"))).rejects.toEqual(code("not-allowed"));
  expect(allow).toHaveBeenLastCalledWith(
    { id: "u2", name: "u2" },
    expect.objectContaining({ type: "sit", table }),
  );
  expect(await log(table)).toHaveLength(1);

  const socket = await dial(site, as("u1"));
  await socket.ask({ type: "hello", protocol: 1, table });
  expect(await socket.ask({ type: "sit", id: "s" })).toBe("done");
  allow.mockResolvedValue(false);
  expect(await socket.ask({ type: "sit", id: "s" })).toBe("done");
  expect(await socket.ask({ type: "say", id: "s", phrase: "hello" })).toBe("not-allowed");
  await expect(visit(link(table), as("u1"))).rejects.toEqual(code("not-allowed"));
});

test("when the product's own checks fail, the client tries again and learns nothing of why", async () => {
  const down = new Error("The password of the database is wrong");
  const flaky = vi
    .fn(identify)
    .mockRejectedValueOnce(down)
    .mockReturnValueOnce({ id: 17, name: "Ana" });
  const [allow, onError] = [vi.fn(() => true), vi.fn()];
  const { tables, link } = await serve({ identify: flaky, allow, onError });
  const { table } = await tables.open({ ...HAND, seats: [null, null] });
  const ana = await visit(link(table), as("u1"));
  allow.mockRejectedValueOnce(down);
  const seated = ana.ask({ type: "sit" });
  expect((await ana.until(({ error }) => error)).message).not.toContain("password");
  await seated;
  expect(onError.mock.calls).toEqual([[down], [code("invalid-user")], [down]]);
});

test.each([
  [{ seats: [ANA, ANA] }, "seated-twice"],
  [{ seats: [{ user: 17, name: "Ana" }, null] }, "invalid-table"],
  [{ seats: [ANA, null], clok: 5 }, "invalid-table"],
  [{ seats: [ANA, "mine"] }, "unknown-bot"],
  [{ seats: [ANA] }, "invalid-setup"],
])("the server does not open %j", async (asked, refusal) => {
  const { tables } = await serve({ identify });
  await expect(tables.open({ ...HAND, ...asked })).rejects.toEqual(code(refusal));
  expect(await tables.list()).toEqual([]);
});

test("tables are listed, described and removed, and whoever is at one on any server is told", async () => {
  const first = await serve({ identify });
  const second = await serve({ identify, store: first.store });
  const { tables } = first;
  const shown = await tables.open({ ...HAND, seats: [ANA, "greedy", null], public: true });
  const ana = await visit(second.link(shown.table), as("u1"));
  const later = await tables.open({ ...HAND, seats: [BETO, null] });
  expect((await tables.list()).map(({ table }) => table)).toEqual([later.table, shown.table]);
  expect(await tables.list({ limit: 1 })).toMatchObject([later]);
  expect(await tables.list({ public: true })).toEqual([await tables.describe(shown.table)]);
  expect(await tables.describe(shown.table)).toMatchObject({
    game: "domino",
    stage: "waiting",
    public: true,
    seats: [ANA, { user: null, bot: "greedy" }, { user: null, name: null }],
  });

  expect([await tables.remove(shown.table), await tables.remove(shown.table)]).toEqual([
    true,
    false,
  ]);
  await expect(ana.until(() => false)).rejects.toEqual(code("table-removed"));
  await expect(visit(second.link(shown.table), as("u1"))).rejects.toEqual(code("unknown-table"));
  expect([await tables.describe(shown.table), await tables.describe("../x")]).toEqual([
    undefined,
    undefined,
  ]);
  expect(await listTables(first.site, as("u1"))).toEqual([]);
});
