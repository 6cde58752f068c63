import { once } from "node:events";
import { get } from "node:http";
import { type AddressInfo, createServer } from "node:net";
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

test("says so when its port is taken", async () => {
  const holder = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void holder.close());
  await once(holder, "listening");
  const { port } = holder.address() as AddressInfo;
  expect(await user().run(`web --port ${port}`)).toEqual({
    code: 1,
    stdout: "",
    stderr: `Port ${port} is taken by another program. Stop it, or choose another port with --port.\n`,
  });
});

test("the menu's entry serves it until the menu is left", async () => {
  const { url, child, ended } = await serve("", "7\n");
  expect(await (await fetch(url)).text()).toContain("<title>Tartaria</title>");
  child.stdin.end("7\n");
  expect((await ended).code).toBe(0);
});
