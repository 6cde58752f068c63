import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { play } from "@tartaria/combat";
import { expect, onTestFinished, test } from "vitest";
import { jsonLines, user } from "./cli.js";

const OFFLINE = play({ seed: 7, date: "2026-12-25" }).events;
const people = (...names: unknown[]) =>
  names.map((first, index) => ({ name: { first }, login: { username: `user${index}` } }));
const reply =
  (body: unknown, status = 200): RequestListener =>
  (_, response) =>
    response.writeHead(status).end(typeof body === "string" ? body : JSON.stringify(body));

async function playWith(listener: RequestListener, names = "online") {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/api/`;
  const { code, stdout, stderr } = await user({ TARTARIA_NAMES_URL: address }).run(
    `combat play --seed 7 --date 2026-12-25 --json --names ${names}`,
  );
  return { code, stderr, events: jsonLines(stdout) };
}

test("good names replace the offline ones, and change nothing else", async () => {
  const results = people("Ana", "Ana", "\x1b[2J", "Éloïse", "محمد", "Bo", null, "Cy", "Di");
  const { code, stderr, events } = await playWith(reply({ results }));
  const cards = events[0].players.flatMap((player: { cards: unknown[] }) => player.cards);
  expect([code, stderr]).toEqual([0, ""]);
  expect(cards).toMatchObject(
    ["Ana", "Éloïse", "محمد", "Bo", "Cy", "Di"].map((name) => ({ name })),
  );
  expect(cards[0].nickname).toBe("user0");
  expect(events.slice(1)).toEqual(OFFLINE.slice(1));
});

test.each<[string, RequestListener, string]>([
  ["slow", () => {}, "no answer within 3 s"],
  ["stalled in mid-reply", (_, response) => response.write("{"), "no answer within 3 s"],
  ["failing", reply("down", 503), "HTTP 503"],
  ["an error", reply({ error: "Uh oh" }), 'it said "Uh oh"'],
  ["cut off", (request) => request.socket.destroy(), "cannot be reached"],
  ["short", reply({ results: people("Ana", "Bo") }), "too few usable names: 2/6"],
  ["not JSON", reply("<html>"), "not JSON"],
  ["of another shape", reply({ results: [null, 1, { name: "x" }] }), "too few usable names"],
  ["null", reply("null"), "no results"],
  ["huge", reply(" ".repeat(3_000_000)), "too long"],
])("a reply that is %s brings a warning and the offline names", async (_, listener, cause) => {
  expect(await playWith(listener)).toEqual({
    code: 0,
    stderr: expect.stringContaining(cause),
    events: OFFLINE,
  });
});

test("offline names ask nothing", async () => {
  let asked = 0;
  const { events } = await playWith((_, response) => response.end(String(asked++)), "offline");
  expect([asked, events]).toEqual([0, OFFLINE]);
});
