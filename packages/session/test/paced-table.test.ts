import { PacedTable } from "@tartaria/session/online";
import { expect, onTestFinished, test, vi } from "vitest";
import { code, serve, sit, visit } from "../../online/test/hosting.js";

const SLOW = { linger: () => 60_000, asksToAdvance: false };
const WITH_BOTS = { settings: { hands: 1 }, seats: [null, "greedy", "greedy", "greedy"] };

function pace(client, options = {}) {
  const paced = new PacedTable(SLOW, client, options);
  onTestFinished(() => paced.close());
  return () =>
    expect
      .poll(() => paced.shown.value)
      .toBeDefined()
      .then(() => paced.shown.value!.screen);
}

test("three bots' moves are shown one at a time, and only then is the person asked", async () => {
  const { url } = await (await serve()).open(WITH_BOTS);
  const ana = await visit(url);
  const shown = pace(ana);
  await ana.ask({ type: "sit", name: "Ana" });
  const screen = await shown();
  const turn = await ana.until(({ turn }) => turn);
  const { playback } = screen;
  await expect.poll(() => screen.asked.value).toBe(turn);
  for (let count = 1; count < playback.events.value.length; count++) {
    expect([playback.shown.value, screen.turn.value]).toEqual([count, undefined]);
    playback.step();
  }
  expect(screen.turn.value).toBe(turn);
  screen.act(turn, turn.legal[0]);
  await ana.until((state) => state.turn !== turn);
});

test("a match that began before the client came is shown as it stands", async () => {
  const { url } = await (await serve()).open(WITH_BOTS);
  const ana = await sit(url, "Ana");
  await ana.until(({ turn }) => turn);
  const screen = await pace(await visit(url, { token: ana.token }))();
  expect(screen.playback.shown.value).toBe(ana.state.matches[0]!.events.length);
});

test("a move that the product does not allow is told of, and the person is asked again", async () => {
  const [allow, onError] = [vi.fn(() => true), vi.fn()];
  const ana = await sit((await (await serve({ allow })).open(WITH_BOTS)).url, "Ana");
  const turn = await ana.until(({ turn }) => turn);
  const screen = await pace(ana, { onError })();
  await expect.poll(() => screen.turn.value).toBe(turn);
  allow.mockReturnValueOnce(false);
  screen.act(turn, turn.legal[0]);
  await expect.poll(() => screen.turn.value).toBe(turn);
  expect(onError.mock.calls).toEqual([[code("not-allowed")]]);
});
