import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { listTables, openTable, playAtTable } from "@tartaria/online";
import { expect, test } from "vitest";
import { code, dial, firstLegal, sit, visit } from "../../../packages/online/test/hosting.js";
import { jsonLines, user } from "./cli.js";
import { eventually, serve } from "./hosting.js";

const HAND = { game: "domino", settings: { rules: "draw", hands: 1 }, seats: [null, "greedy"] };

test("the log and the metrics tell of tables, matches, limits and faults, and give no secret away", async () => {
  const host = user();
  host.write(
    "bad.mjs",
    `export const domino = { bots: { bad: (view) => { throw new Error("I hold " + JSON.stringify(view.tiles)); } } };`,
  );
  const flags =
    "--server-log log.jsonl --metrics-port 0 --limits tablesPerAddress=1 --plugin bad.mjs";
  const { site, metrics, seen } = await serve(host, `--port 0 ${flags}`);
  const { url, table } = await openTable(site, { ...HAND, seats: [null, "bad"] });
  await expect(openTable(site, HAND)).rejects.toEqual(code("too-many-tables"));
  const ana = await sit(url, "Ana");
  const { actions, setup } = await playAtTable(ana, firstLegal);
  await expect(ana.ask({ type: "resign" })).rejects.toEqual(code("no-match-in-play"));

  const text = readFileSync(join(host.home, "log.jsonl"), "utf8");
  const lines = jsonLines(text);
  const faults = lines.filter(({ event }) => event === "fault");
  expect(lines.filter(({ event }) => event !== "fault")).toMatchObject([
    { event: "table-opened", table: table.slice(0, 8), game: "domino", address: "127.0.0.1" },
    { event: "refused", code: "too-many-tables", level: "warn", time: expect.stringMatching(/Z$/) },
    { event: "match-ended", table: table.slice(0, 8), winners: ana.state.matches[0]!.winners },
  ]);
  expect([faults[0].code, seen.stderr]).toEqual([
    "plugin-failed",
    expect.stringContaining("I hold"),
  ]);
  for (const secret of [table, ana.token, setup.seed, "I hold"]) expect(text).not.toContain(secret);

  expect(new URL(metrics).hostname).toBe("127.0.0.1");
  const shown = (await (await fetch(metrics)).text()).split("\n");
  const counts = [
    `moves_total ${actions.length - 1}`,
    `move_seconds_count ${actions.length - 1}`,
    `sync_seconds_count ${actions.length + 2}`,
    `bot_seconds_count ${faults.length}`,
    `faults_total ${faults.length}`,
    'refusals_total{code="too-many-tables"} 1',
    ...["tables", "tables_stored", "sockets", "matches_ended_total"].map((name) => `${name} 1`),
  ];
  expect(shown).toEqual(expect.arrayContaining(counts.map((line) => `tartaria_${line}`)));
  expect((await fetch(`${site}metrics`)).status).toBe(404);
});

test("with the log on stdout, all that is there is JSON, and a flood is not all logged", async () => {
  const { seen } = user().start("web --port 0 --server-log -");
  await eventually(() => seen.stdout).toContain("\n");
  await openTable(JSON.parse(seen.stdout).url, HAND);
  await eventually(() => jsonLines(seen.stdout)[1]).toMatchObject({ event: "table-opened" });
  const flood = await dial(JSON.parse(seen.stdout.split("\n")[0]!).url);
  for (let count = 0; count < 1000; count++) flood.send({ type: "return", id: `r${count}` });
  await flood.closed;
  await openTable(jsonLines(seen.stdout)[0].url, HAND);
  await eventually(() => jsonLines(seen.stdout).at(-1)).toMatchObject({ event: "table-opened" });
  expect(jsonLines(seen.stdout).filter(({ code }) => code === "too-fast")).toHaveLength(60);
});

test("the environment names the store and the public address, and a flag wins", async () => {
  const host = user({ TARTARIA_STORE: "by-env", TARTARIA_PUBLIC_URL: "https://env.example/" });
  for (const [flags, folder, name] of [
    ["", "by-env", "env"],
    ["--store by-flag --public-url https://flag.example", "by-flag", "flag"],
  ]) {
    const { url, table } = await openTable((await serve(host, `--port 0 ${flags}`)).site, HAND);
    expect(url).toBe(`https://${name}.example/#/online/${table}`);
    expect(existsSync(join(host.home, folder!, `${table}.log`))).toBe(true);
  }
});

test.each([
  [{ TARTARIA_STORE: "mysql://ana:hunter2@db" }, "", /^TARTARIA_STORE: found "mysql:\/\/…@db"/],
  [{ TARTARIA_STORE: "redis://ana:hunter2%@db/x" }, "", /redis:\/\/HOST:PORT/],
  [{}, "--trust-proxy 10.0.0.0/8,cdn", /--trust-proxy: found "cdn"/],
  [{}, "--server-log no/such/log", /server's log to "no\/such\/log"/],
  [{}, "--metrics-host 0.0.0.0", /needs --metrics-port/],
])("with %j and %j the server does not start, and says why", async (env, flags, words) => {
  const { code, stderr } = await user(env).run(`web --port 0 ${flags}`);
  expect([code > 0, stderr, stderr.includes("hunter2")]).toEqual([
    true,
    expect.stringMatching(words),
    false,
  ]);
});

test("files are sent in the best encoding that a browser takes, and hashed ones are kept", async () => {
  const { site } = await serve();
  const page = await (await fetch(site)).text();
  for (const path of ["", /src="([^"]+)"/.exec(page)![1]!]) {
    const ask = async (encoding: string) => {
      const [response] = await once(
        get(new URL(path, site), { headers: { "accept-encoding": encoding } }),
        "response",
      );
      return { ...response.headers, body: Buffer.concat(await response.toArray()) };
    };
    const [plain, gzip, brotli] = [await ask(""), await ask("gzip, br;q=0"), await ask("gzip, br")];
    expect([gunzipSync(gzip.body), brotliDecompressSync(brotli.body)]).toEqual([
      plain.body,
      plain.body,
    ]);
    expect(brotli).toMatchObject({
      "content-encoding": "br",
      "content-type": plain["content-type"],
      "cache-control": path ? "max-age=31536000, immutable" : "no-cache",
      vary: "Accept-Encoding",
    });
  }
});

test("under a path, the site answers whether a proxy strips that or not", async () => {
  const { site } = await serve(user(), "--port 0 --public-url https://example.org/games/");
  for (const base of [site, `${site}games/`]) {
    for (const path of ["", "licenses.txt", "healthz"])
      expect((await fetch(base + path)).status).toBe(200);
    expect((await openTable(base, HAND)).url).toMatch(/^https:\/\/example.org\/games\/#/);
  }
  expect((await fetch(`${site}games`)).url).toBe(`${site}games/`);
});

test("behind a CDN and a gateway, limits count the player", async () => {
  const flags =
    "--public-url https://a.example --trust-proxy 203.0.113.0/24 --limits socketsPerAddress=1";
  const { site } = await serve(user(), `--port 0 ${flags}`);
  const answers = [];
  for (const forwarded of [
    "198.51.100.1:5001, 203.0.113.9, 10.0.0.5:443",
    "198.51.100.2, 203.0.113.9",
    "[2001:db8::1]:5001, 203.0.113.9",
    "198.51.100.1:5002, 203.0.113.10",
    "192.0.2.77, 198.51.100.2, 203.0.113.9",
    "2001:db8::1",
  ]) {
    const { send, wait } = await dial(site, { headers: { "x-forwarded-for": forwarded } });
    send({ type: "ping" });
    answers.push((await wait(() => true)).type);
  }
  expect(answers).toEqual(["pong", "pong", "pong", "refused", "refused", "refused"]);
});

test("tables are listed and removed while their server runs", async () => {
  const host = user();
  expect((await host.run("tables list")).stderr).toContain("There are no tables.");
  const { site } = await serve(host);
  const rude = await openTable(site, { ...HAND, seats: [null, null], public: true }, "Rude");
  const [watcher, kept] = [await visit(rude.url), await openTable(site, HAND)];
  expect((await host.run("tables list --public")).stdout).toMatch(
    new RegExp(`^ID .*\n${rude.table} .* waiting +yes +Rude, -\n$`),
  );
  expect((await host.run(`tables remove ${rude.table.slice(0, 3)}`)).stderr).toContain("Type more");
  expect((await host.run(`tables remove ${rude.table.slice(0, 8)}`)).code).toBe(0);
  expect(await listTables(site)).toEqual([]);
  await expect(watcher.until(() => false)).rejects.toEqual(code("table-removed"));
  expect((await host.run(`tables remove ${rude.url}`)).stderr).toContain("has no table");
  expect(jsonLines((await host.run("tables list --json")).stdout)).toMatchObject([
    { table: kept.table },
  ]);
});
