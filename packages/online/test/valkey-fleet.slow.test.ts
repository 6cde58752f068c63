// A real cluster, and a real primary with its replica, all on loopback.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { createServer as createTlsServer } from "node:tls";
import { playAtTable } from "@tartaria/online";
import { openValkeyStore } from "@tartaria/online/valkey";
import { Redis } from "ioredis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { freePort } from "../../../tools/checks/src/release/shell.js";
import { VALKEY } from "../../../tools/checks/src/soak/processes.js";
import { replay } from "../../domino/src/index.js";
import { closing, conform, ONE, valkey, watcher } from "./conformance.js";
import { code, serve, sit, startPair, visit } from "./hosting.js";

const SOON = { timeout: 30_000 };
const QUIET = { onWarning: () => {} };
const SYNC_AT_ONCE = ["--repl-diskless-sync-delay", "0"];

async function node(...settings: string[]) {
  const started = await valkey(true, [...SYNC_AT_ONCE, ...settings]);
  const admin = new Redis(started.url).on("error", () => {});
  onTestFinished(() => admin.disconnect());
  return { ...started, admin };
}

const isFollowing = ({ admin }) =>
  expect.poll(() => admin.info("replication"), SOON).toContain("master_link_status:up");

/** Three primaries, and a replica of the first if it is wanted. */
async function cluster(withReplica = false) {
  const nodes = [];
  for (let place = 0; place < 3 + Number(withReplica); place++) {
    const bus = `${await freePort()}`;
    const one = await node(
      "--cluster-enabled",
      "yes",
      "--cluster-port",
      bus,
      "--cluster-node-timeout",
      "1000",
    );
    await one.admin.call("CLUSTER", "SET-CONFIG-EPOCH", place + 1);
    if (place < 3)
      await one.admin.call(
        "CLUSTER",
        "ADDSLOTSRANGE",
        place * 5462,
        Math.min(16383, place * 5462 + 5461),
      );
    for (const other of nodes)
      await other.admin.call("CLUSTER", "MEET", "127.0.0.1", one.port, bus);
    nodes.push({ ...one, id: await one.admin.cluster("MYID") });
  }
  for (const { admin } of nodes)
    await expect.poll(() => admin.cluster("INFO"), SOON).toContain("cluster_state:ok");
  if (withReplica) {
    await nodes[3].admin.cluster("REPLICATE", nodes[0].id);
    await isFollowing(nodes[3]);
    for (const { admin } of nodes)
      await expect.poll(() => admin.cluster("NODES"), SOON).toContain("slave");
  }
  return { nodes, url: `redis+cluster://${nodes.map(({ port }) => `127.0.0.1:${port}`)}` };
}

/** One address for whichever server is the primary, as a hosted service has. Open connections stay where they are. */
async function frontOf(first) {
  const front = { primary: first, url: "" };
  const server = createServer((socket) => {
    const inner = connect(front.primary.port, "127.0.0.1");
    socket.pipe(inner).pipe(socket);
    for (const [one, other] of [
      [socket, inner],
      [inner, socket],
    ])
      one!.on("error", () => {}).on("close", () => other!.destroy());
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  front.url = `redis://127.0.0.1:${server.address().port}`;
  return front;
}

/** Plays matches between two servers while something happens, and checks that each ends whole and is delivered. */
async function playThrough(url: string, mishap: (tables: string[]) => Promise<void>) {
  const onMatchEnd = vi.fn();
  const [first, second] = [
    await serve({ store: await closing(openValkeyStore(url, QUIET)), onMatchEnd }),
    await serve({ store: await closing(openValkeyStore(url, QUIET)), onMatchEnd }),
  ];
  let [moves, pause] = [0, 100];
  const choose = ({ legal }) => sleep(pause).then(() => ++moves && legal[0]);
  const opened = await Promise.all(
    Array.from({ length: 12 }, () => first.open({ settings: { rules: "draw", hands: 12 } })),
  );
  const pairs = await Promise.all(
    opened.map(({ url, table }) => startPair(url, second.link(table))),
  );
  const played = Promise.all(
    pairs.map(({ pair }) => Promise.all(pair.map((one) => playAtTable(one, { choose })))),
  );
  await expect.poll(() => moves, SOON).toBeGreaterThan(30);
  await mishap(opened.map(({ table }) => table));
  expect(onMatchEnd).not.toHaveBeenCalled();
  pause = 0;
  for (const [place, [ended, same]] of (await played).entries()) {
    expect([same, replay(ended).game.over]).toEqual([ended, true]);
    const log = await second.log(opened[place]!.table);
    expect(log.filter(({ type }) => type === "action")).toHaveLength(ended!.actions.length);
  }
  await expect.poll(() => new Set(onMatchEnd.mock.calls.map(([{ id }]) => id)).size, SOON).toBe(12);
  for (const { store } of [first, second]) await store.check();
}

describe.skipIf(!VALKEY && !process.env.CI)("a cluster of Valkeys", { timeout: 120_000 }, () => {
  conform(async (options) => closing(openValkeyStore((await cluster()).url, options)));

  test("named as one server stops the start, and so does one server named as a cluster", async () => {
    const { nodes } = await cluster();
    await expect(openValkeyStore(nodes[0].url)).rejects.toThrow("redis+cluster://");
    const lone = (await node()).url.replace("redis", "redis+cluster");
    await expect(openValkeyStore(lone, QUIET)).rejects.toEqual(code("invalid-address"));
  });

  test("lets matches go on while their slots move", async () => {
    const { nodes, url } = await cluster();
    await playThrough(url, async (tables) => {
      const slots = await Promise.all(
        [...tables, "all"].map((tag) => nodes[0].admin.cluster("KEYSLOT", `{${tag}}`)),
      );
      for (const slot of new Set(slots)) {
        const owner = Math.floor(slot / 5462);
        const [from, to] = [nodes[owner], nodes[(owner + 1) % 3]];
        await to.admin.cluster("SETSLOT", slot, "IMPORTING", from.id);
        await from.admin.cluster("SETSLOT", slot, "MIGRATING", to.id);
        const keys = await from.admin.cluster("GETKEYSINSLOT", slot, 100);
        await from.admin.call("MIGRATE", "127.0.0.1", to.port, "", 0, 5000, "KEYS", ...keys);
        // Moves are made while the slot is half way.
        await sleep(250);
        for (const { admin } of [to, from]) await admin.cluster("SETSLOT", slot, "NODE", to.id);
      }
    });
  });

  test("lets matches go on when a primary is killed and its replica takes over", async () => {
    const { nodes, url } = await cluster(true);
    await playThrough(url, async () => {
      await nodes[0].service.kill();
      await expect.poll(() => nodes[3].admin.info("replication"), SOON).toContain("role:master");
    });
  });
});

describe.skipIf(!VALKEY && !process.env.CI)(
  "a primary with a replica",
  { timeout: 120_000 },
  () => {
    async function couple() {
      const primary = await node();
      const replica = await node("--replicaof", "127.0.0.1", `${primary.port}`);
      await isFollowing(replica);
      return { primary, replica, front: await frontOf(primary) };
    }

    test("lets matches go on when they change places, with every connection left open", async () => {
      const { primary, replica, front } = await couple();
      await playThrough(front.url, async () => {
        front.primary = replica;
        await primary.admin.call("FAILOVER");
        await isFollowing(primary);
      });
    });

    test("lets matches go on when the primary is killed with moves that its replica lacks", async () => {
      const { primary, replica, front } = await couple();
      await playThrough(front.url, async ([table]) => {
        await replica.admin.replicaof("NO", "ONE");
        const length = ({ admin }) => admin.llen(`tartaria:{${table}}:log`);
        await expect.poll(() => length(primary), SOON).toBeGreaterThan((await length(replica)) + 1);
        front.primary = replica;
        await primary.service.kill();
      });
    });

    test("that has lost more than a server remembers tells the players, who can go on from what is left", async () => {
      const { primary, replica, front } = await couple();
      const { open } = await serve({ store: await closing(openValkeyStore(front.url, QUIET)) });
      const { url } = await open({
        settings: { rules: "draw", hands: 4 },
        seats: [null, "greedy"],
      });
      const ana = await sit(url, "Ana");
      await ana.until(({ turn }) => turn);
      await sleep(100);
      await replica.admin.replicaof("NO", "ONE");
      await playAtTable(ana, { choose: ({ legal }) => legal[0] });
      front.primary = replica;
      await primary.service.kill();
      await expect(ana.until(() => false)).rejects.toEqual(code("table-lost"));
      const back = await visit(url, { token: ana.token });
      expect(back.state.table!.stage).toBe("playing");
      await playAtTable(back, { choose: ({ legal }) => legal[0] });
    });
  },
);

describe.skipIf(!VALKEY && !process.env.CI)("a hosted Valkey", { timeout: 120_000 }, () => {
  test.each(["one server", "a cluster"])(
    "needs no more than the manual's ACL line, as %s",
    async (kind) => {
      const manual = readFileSync(
        new URL("../../../docs/online-hosting.md", import.meta.url),
        "utf8",
      );
      const rule = /^ACL SETUSER .*/m.exec(manual)![0].split(" ");
      const { nodes, url } =
        kind === "a cluster"
          ? await cluster()
          : await node().then((one) => ({ nodes: [one], url: `${one.url}/3` }));
      for (const { admin } of nodes) await admin.call(...rule);
      const onWarning = vi.fn();
      const store = await closing(
        openValkeyStore(url.replace("//", "//tartaria:PASSWORD@"), { onWarning }),
      );
      const [watching, { outbox }] = [watcher(), store];
      const unwatch = await store.watch(ONE, watching);
      await store.append(ONE, 0, "first");
      await store.append(ONE, 1, "second", "first");
      store.advertise(ONE, "listed");
      store.tell(ONE, "note");
      await expect.poll(() => store.listings()).toEqual(["listed"]);
      await expect.poll(() => watching.told).toHaveBeenCalled();
      await outbox.put("id", "text", 0);
      await outbox.postpone("id", 1);
      expect([await outbox.claim(2), await outbox.get("id"), await store.tables()]).toEqual([
        ["id"],
        "text",
        [ONE],
      ]);
      await outbox.delete("id");
      unwatch();
      await store.remove(ONE);
      expect(onWarning.mock.calls).toEqual([]);
      for (const { admin } of nodes) expect(await admin.call("ACL", "LOG")).toEqual([]);
      const wrong = openValkeyStore(url.replace("//", "//tartaria:wrong@"), QUIET);
      await expect(wrong).rejects.toEqual(code("invalid-address"));
    },
  );

  test.each(["rediss", "rediss+cluster"])("is told the server's name by %s://", async (scheme) => {
    const names = new Set();
    const SNICallback = (name, done) => names.add(name) && done(new Error("No certificate"));
    const server = createTlsServer({ SNICallback }).listen(0, "127.0.0.1");
    onTestFinished(() => void server.close());
    await once(server, "listening");
    await closing(openValkeyStore(`${scheme}://localhost:${server.address().port}`, QUIET));
    expect([...names]).toEqual(["localhost"]);
  });
});
