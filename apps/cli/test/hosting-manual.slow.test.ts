// Runs the hosting page's own nginx file and backup commands, with only their ports and paths changed.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { makeInvitation, openTable, playAtTable } from "@tartaria/online";
import { expect, onTestFinished, test } from "vitest";
import { valkey } from "../../../packages/online/test/conformance.js";
import { dial, firstLegal, startPair, visit } from "../../../packages/online/test/hosting.js";
import { freePort } from "../../../tools/checks/src/release/shell.js";
import { user } from "./cli.js";
import { eventually, serve } from "./hosting.js";

const MANUAL = readFileSync(new URL("../../../docs/online-hosting.md", import.meta.url), "utf8");
const HANDS = { game: "domino", settings: { rules: "draw", hands: 12 }, seats: [null, null] };
const lacks = (program: string) => {
  try {
    return !execFileSync("sh", ["-c", `command -v ${program}`]);
  } catch {
    return !process.env.CI;
  }
};

async function behindNginx(path: string, stripped = false) {
  const [host, port] = [user(), await freePort()];
  const front = `https://127.0.0.1:${port}${path}`;
  const { site } = await serve(host, `--port 0 --public-url ${front}`);
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test";
  const files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", `${request} ${files}`.split(" "), { cwd: host.home, stdio: "ignore" });
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const file = /```text\n(worker_rlimit_nofile.*?)```/s
    .exec(MANUAL)![1]!
    .replace("127.0.0.1:8277", new URL(site).host)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/games", host.home)
    .replace("location /", `location ${path}`)
    .replace("http://tartaria", `http://tartaria${stripped ? "/" : ""}`)
    .replace("http {", `http { access_log off; ${folders.join(" ")}`);
  host.write("nginx.conf", file);
  // The usual limit of a service, which the file itself must raise.
  const command =
    "ulimit -Sn 1024; exec nginx -p . -c nginx.conf -e stderr -g 'daemon off; pid nginx.pid;'";
  const nginx = spawn("sh", ["-c", command], { cwd: host.home, stdio: "inherit" });
  onTestFinished(async () => void (nginx.kill() && (await once(nginx, "exit"))));
  const ca = readFileSync(`${host.home}/fullchain.pem`);
  const status = (address: string) =>
    once(get(address, { ca }), "response").then(
      ([response]) => response.resume().statusCode,
      () => 0,
    );
  await eventually(() => status(`${front}healthz`)).toBe(200);
  return { site, front, ca, status };
}

test.skipIf(lacks("nginx"))(
  "the nginx file carries the sockets that the page says",
  { timeout: 300_000 },
  async () => {
    const promised = Number(/It carries ([\d,]+) sockets/.exec(MANUAL)![1]!.replace(",", ""));
    const { site, front, ca } = await behindNginx("/");
    const sockets = [];
    while (sockets.length < promised) {
      const { table } = await openTable(site, HANDS);
      const headers = { "x-forwarded-for": `198.51.100.${sockets.length / 100}` };
      const watch = async () => {
        const socket = await dial(front, { ca, headers });
        expect(await socket.ask({ type: "hello", protocol: 1, table })).toBe("done");
        return socket;
      };
      sockets.push(...(await Promise.all(Array.from({ length: 100 }, watch))));
    }
    for (const { send } of sockets) send({ type: "ping" });
    expect(sockets.filter(({ socket }) => socket.readyState === socket.OPEN)).toHaveLength(
      promised,
    );
    await Promise.all(sockets.map(({ wait }) => wait(({ type }) => type === "pong")));
  },
);

test.skipIf(lacks("nginx")).each([false, true])(
  "the nginx file works under a path (stripped: %s)",
  async (stripped) => {
    const { front, ca, status } = await behindNginx("/games/", stripped);
    expect([await status(front), await status(`${front}licenses.txt`)]).toEqual([200, 200]);
    const { send, wait } = await dial(front, { ca, origin: new URL(front).origin });
    send({ type: "open", protocol: 1, ...HANDS });
    expect(await wait(() => true)).toMatchObject({ type: "opened", site: front });
  },
);

test.for(["a folder", "Valkey"])(
  "a backup of %s that is taken during play is restored",
  async (kind, { skip }) => {
    skip(kind === "Valkey" && lacks("valkey-server"));
    const host = user();
    const first = kind === "Valkey" ? await valkey() : undefined;
    const port = `${await freePort()}`;
    const shell = (script: string) =>
      promisify(execFile)("sh", ["-ec", script], { cwd: host.home });
    const follow = (title: string) =>
      shell(
        new RegExp(`# ${title} ${kind}\n(.*?)\n(\n|\`)`, "s")
          .exec(MANUAL)![1]!
          .replaceAll("6379", `${first?.port}`)
          .replaceAll("6380", port),
      );
    const live = await serve(host, `--port 0 --store ${first?.url ?? "tables"}`);
    const tables = await Promise.all(
      Array.from({ length: 8 }, async () => {
        const { url, table } = await openTable(live.site, HANDS);
        return { table, pair: (await startPair(url)).pair };
      }),
    );
    const slow = { choose: ({ legal }) => sleep(50, legal[0]) };
    for (const one of tables.flatMap(({ pair }) => pair)) playAtTable(one, slow).catch(() => {});
    const eventsOf = (client) => client.state.matches[0].events;
    await eventually(() => eventsOf(tables[0]!.pair[0]).length).toBeGreaterThan(20);
    const before = tables.map(({ pair }) => eventsOf(pair[0]).length);
    await follow("Back up");
    await eventually(() => eventsOf(tables[0]!.pair[0]).length).toBeGreaterThan(before[0]!);
    live.child.kill("SIGKILL");
    await first?.service.kill();

    if (first)
      onTestFinished(async () => void (await shell(`valkey-cli -p ${port} shutdown nosave force`)));
    await follow("Restore");
    const { site, seen } = await serve(
      host,
      `--port 0 --store ${first ? `redis://127.0.0.1:${port}` : "restored"}`,
    );
    for (const [place, { table, pair }] of tables.entries()) {
      for (const one of pair) one.close();
      const back = await Promise.all(
        pair.map(({ token }) => visit(makeInvitation({ site, table }), { token })),
      );
      expect(eventsOf(back[0]).slice(0, before[place])).toEqual(
        eventsOf(pair[0]).slice(0, before[place]),
      );
      await Promise.all(back.map((one) => playAtTable(one, firstLegal)));
    }
    expect(seen.stderr).not.toContain("appendonly");
  },
);
