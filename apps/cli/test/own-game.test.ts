// The manual's whist, which no package and no app knows of.
import { fileURLToPath } from "node:url";
import { ONLOOKER } from "@tartaria/core";
import { expect, test } from "vitest";
import { games } from "../../../docs/examples/whist.mjs";
import { FIRST_OPTION, jsonLines, user } from "./cli.js";

const PLUGIN = [
  "--plugin",
  fileURLToPath(new URL("../../../docs/examples/whist.mjs", import.meta.url)),
];
const withWhist = (line: string) => [...line.split(" "), ...PLUGIN];
const [whist] = games;
const cardsIn = (text: string) => new Set(text.match(/\d[♣♦♥♠]/g));

/** Checks that what a seat was told, up to each event, has no card that another still holds. */
function expectSecretsKept(told: unknown[], snapshot: unknown, seat: number) {
  const { events } = whist.replay(snapshot);
  expect(told).toHaveLength(events.length);
  for (const [index, { state }] of events.entries()) {
    const known = cardsIn(JSON.stringify(told.slice(0, index + 1)));
    const shown = state.hands.map((hand) => hand.filter((card) => known.has(card)));
    expect(shown).toEqual(state.hands.map((hand, holder) => (holder === seat ? hand : [])));
  }
}

test("it is played, left, resumed, logged, verified and replayed", async () => {
  const { run, records } = user();
  const left = await run(withWhist("game play whist --seed 3 --lang es"), "1\nq\ns\n");
  expect(left.stderr).toMatch(/Max, te toca:\n +1 +7♣\n +2 +9♠/);
  expect(await run(withWhist("game play whist --resume"), FIRST_OPTION)).toMatchObject({ code: 0 });

  const { id, replay } = records().at(-1);
  expect([replay.actions.length, replay.outcome.over]).toEqual([22, true]);
  const [listed, checked, replayed, bare] = await Promise.all([
    run("logs list"),
    run(withWhist("logs verify --json")),
    run(withWhist(`replay ${id}`)),
    run(`replay ${id}`),
  ]);
  expect(listed.stdout).toMatch(/whist +Max wins/);
  expect(JSON.parse(checked.stdout)).toMatchObject({ ok: true, skipped: 0 });
  expect(replayed.stdout).toMatch(/^whist: Max, Beto and Carla\..*Max: 7♣.*Max wins\./s);
  expect(bare).toMatchObject({ code: 2, stderr: expect.stringContaining("--plugin") });
});

test("a seat's JSON has no card of another's hand", async () => {
  const { run, records } = user();
  const line = "game play whist --players random,Ana:human,random --json";
  const { stdout } = await run(withWhist(line), FIRST_OPTION);
  expectSecretsKept(jsonLines(stdout), records()[0].replay, 1);
});

test("it is hosted with its secrets kept, and joined with or without its code", async () => {
  const [host, ana, beto] = [user(), user(), user()];
  const { seen } = host.start(withWhist("web --json --port 0"));
  await expect.poll(() => seen.stdout, { timeout: 30_000 }).toContain("\n");
  const open = `online new --server ${JSON.parse(seen.stdout).url} --json --game whist`;
  const { url } = JSON.parse((await host.run(`${open} --players human,random,human`)).stdout);

  const anas = ana.start(withWhist(`online join ${url} --name Ana --as random --pace 0 --json`));
  await expect.poll(() => anas.seen.stderr, { timeout: 30_000 }).toContain("seated as Ana");
  const results = await Promise.all([
    anas.ended,
    beto.run(`online join ${url} --name Beto --pace 0 --json`, FIRST_OPTION),
    user().run(`online watch ${url} --json`),
  ]);
  const [{ replay }] = ana.records();
  expect(beto.records()).toMatchObject([{ game: "whist", replay }]);
  for (const [index, seat] of [0, 2, ONLOOKER].entries()) {
    expectSecretsKept(jsonLines(results[index]!.stdout), replay, seat);
  }
});
