import { arena, summarizeArena } from "@tartaria/combat/bots";
import { describe, expect, test } from "vitest";
import { jsonLines, user } from "./cli.js";

describe("conquest", () => {
  test("a person plays to the end, is taught, sees no secret, and is told of their slips", async () => {
    const { run, records } = user();
    // Whichever of these keys is on the list is taken, and the others are refused.
    const input = "0\n1\n2\n3\n".repeat(150);
    const line = "combat play --rules conquest --seed 7 --players Ana:human,greedy";
    const { code, stdout, stderr } = await run(line, input);
    expect(code).toBe(0);
    expect(stderr.match(/A parry with 40 stops 40%/g)).toHaveLength(1);
    expect(stderr).toMatch(/parry with \d+ +you take \d+/);
    expect(stdout).toMatch(/takes the Iron Throne.*cost most\n- [^-]*Ana\schose/s);
    expect(records()).toHaveLength(1);
    const events = jsonLines((await run(`${line} --json`, input)).stdout);
    const dealt = events.filter(({ type }) => type === "rolls-dealt");
    expect(dealt.slice(0, 2).map(({ rolls }) => rolls?.length)).toEqual([7, undefined]);
  });

  test("combat arena gives the library's result", async () => {
    const { stdout } = await user().run("combat arena --bots greedy,random -n 10 --seed 1 --json");
    const summary = summarizeArena(arena({ seed: 1, bots: ["greedy", "random"] }, 10));
    expect(JSON.parse(stdout)).toMatchObject(summary);
  });
});
