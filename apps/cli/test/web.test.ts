import { once } from "node:events";
import { get } from "node:http";
import { type AddressInfo, connect, createServer } from "node:net";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { user } from "./cli.js";

async function serve(line: string, input = "") {
  const running = user().start(line);
  running.child.stdin.write(input);
  await expect.poll(() => running.seen.stdout, { timeout: 20_000 }).toMatch(/http:\S+\//);
  return { ...running, url: new URL(/http:\S+\//.exec(running.seen.stdout)![0]) };
}

/** Sends a path as it is, where `fetch` would tidy it first. */
async function statusOf({ hostname, port }: URL, path: string) {
  const [response] = await once(get({ hostname, port, path }), "response");
  response.resume();
  return response.statusCode;
}

test("serves the site on loopback until Ctrl-C", async () => {
  const { url, child, ended } = await serve("web --port 0");
  expect(url.hostname).toBe("127.0.0.1");
  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/src="([^"]+)"/.exec(page)![1]!, url));
  expect(script.headers.get("content-type")).toMatch(/javascript/);
  expect((await fetch(url, { method: "POST" })).status).toBe(405);
  child.kill("SIGINT");
  expect((await ended).code).toBe(130);
});

test.runIf(process.platform === "linux")(
  "listens on that address alone, or on the one that it is told",
  async () => {
    const { url } = await serve("web --port 0");
    // The port could not be taken again if the first server held it on every address.
    const other = await serve(`web --port ${url.port} --host 127.0.0.2`);
    expect(other.url.hostname).toBe("127.0.0.2");
    expect(await statusOf(other.url, "/")).toBe(200);
  },
);

test("serves nothing outside the site, and outlives bad paths", async () => {
  const { url } = await serve("web --port 0");
  const outside = [
    "/../main.js",
    "/%2e%2e/main.js",
    "/..%2fmain.js",
    "/..\\main.js",
    "/assets/../../package.json",
  ];
  for (const path of [...outside, "/assets/", "/%", "/%00", "/__proto__", "/constructor"]) {
    expect([path, await statusOf(url, path)]).toEqual([path, 404]);
  }
  expect(await statusOf(url, "/licenses.txt")).toBe(200);
});

test("gives the bytes that a range asks for", async () => {
  const address = new URL("licenses.txt", (await serve("web --port 0")).url);
  const whole = Buffer.from(await (await fetch(address)).arrayBuffer());
  const part = async (range: string) => {
    const response = await fetch(address, { headers: { range: `bytes=${range}` } });
    return [response.status, Buffer.from(await response.arrayBuffer())];
  };
  expect(await part("0-0")).toEqual([206, whole.subarray(0, 1)]);
  expect(await part("-5")).toEqual([206, whole.subarray(-5)]);
  expect((await part("5-2"))[0]).toBe(416);
});

test("outlives requests of any form", async () => {
  const { url, seen } = await serve("web --port 0 --public-url https://games.example");
  const odd = fc.oneof(
    fc.string({ unit: "binary-ascii" }),
    fc.stringMatching(/^bytes=[\d,-]{0,12}$/),
    fc.constantFrom("*", "websocket", "Upgrade", "13", "chunked", "100-continue", "-1", "::ffff:"),
  );
  const names = ["Range", "If-Range", "If-Match", "If-None-Match", "If-Modified-Since", "Host"];
  names.push("Upgrade", "Connection", "Origin", "Expect", "Content-Length", "Transfer-Encoding");
  names.push("X-Forwarded-For", "Sec-WebSocket-Protocol", "Sec-WebSocket-Extensions");
  const handshake = `Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${"A".repeat(22)}==\r\n`;
  const requests = fc.record({
    method: fc.constantFrom("GET", "GET", "GET", "GET", "HEAD", "POST", "CONNECT", "PRI", "get"),
    path: fc.oneof(
      { weight: 3, arbitrary: fc.constantFrom("/", "/licenses.txt", "/tables", "/healthz", "*") },
      fc.stringMatching(/^\/[%./\\:?#a0f]{0,12}$/),
    ),
    upgrade: fc.constantFrom("", "", handshake),
    headers: fc.array(fc.tuple(fc.constantFrom(...names), odd), { maxLength: 3 }),
    body: fc.uint8Array({ maxLength: 40 }),
    resets: fc.boolean(),
  });
  for (const { method, path, upgrade, headers, body, resets } of fc.sample(requests, 400)) {
    const lines = headers.map(([name, value]) => `${name}: ${value}\r\n`).join("");
    const socket = connect(Number(url.port), url.hostname).on("error", () => {});
    socket.write(`${method} ${path} HTTP/1.1\r\nHost: ${url.host}\r\n${upgrade}${lines}\r\n`);
    await new Promise((resolve) =>
      socket
        .on("data", resolve)
        .on("close", resolve)
        .setTimeout(200, () => resolve(0)),
    );
    if (resets) socket.resetAndDestroy();
    else socket.end(body);
  }
  expect(await statusOf(url, "/healthz")).toBe(200);
  expect(seen.stderr).toBe("Ctrl-C stops it.\n");
});

test("says so when its port is taken, unless a flag is wrong too", async () => {
  const holder = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void holder.close());
  await once(holder, "listening");
  const { port } = holder.address() as AddressInfo;
  expect(await user().run(`web --port ${port}`)).toEqual({
    code: 1,
    stdout: "",
    stderr: `Port ${port} is taken by another program. Stop it, or choose another port with --port.\n`,
  });
  for (const [flag, value] of [
    ["--store", "ftp://x"],
    ["--trust-proxy", "nobody"],
    ["--metrics-host", "127.0.0.1"],
  ] as const) {
    expect(await user().run(`web --port ${port} ${flag} ${value}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(flag),
    });
  }
});

test("the menu's entry serves it until the menu is left", async () => {
  const { url, child, ended } = await serve("", "7\n");
  expect(await (await fetch(url)).text()).toContain("<title>Tartaria</title>");
  child.stdin.end("7\n");
  expect((await ended).code).toBe(0);
});
