import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { replay } from "@tartaria/domino";
import { parseTranscript } from "@tartaria/domino/protocol";
import { describe, expect, test } from "vitest";
import { CLI, jsonLines, user } from "./cli.js";

const FRONT_END = fileURLToPath(new URL("front-end.mjs", import.meta.url));
const PLAYERS = "--players Ana:human,Beto:greedy,Carla:human,Dani:blocker";
const BOTS = "domino protocol --players A:greedy,B:random,C:blocker,D:greedy --seed 1";

async function frontEnd({ env }: ReturnType<typeof user>, flags: string, answers = Infinity) {
  const engine = [process.execPath, CLI, "domino", "protocol", ...flags.split(" ")];
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    [FRONT_END, String(answers), ...engine],
    { env },
  );
  const report = JSON.parse(stdout);
  return { ...report, stderr, text: `${report.lines.join("\n")}\n` };
}

describe.each(["partnership", "draw", "tri", "shuffle"])("a front end under %s", (rules) => {
  const flags = `${PLAYERS} --rules ${rules} --seed 5 --hands 3`;

  test("plays two seats to the end, past wrong answers, and the log has it all", async () => {
    const player = user();
    const { code, text, wrong, wrongRefused, stderr } = await frontEnd(player, flags);
    const refusals = rules === "shuffle" ? 10 : 5;
    expect([code, stderr, wrong, wrongRefused]).toEqual([0, "", refusals, refusals]);
    expect(parseTranscript(text).filter(({ type }) => type === "game-over")).toHaveLength(3);
    expect(player.records()).toMatchObject([{ game: "domino", text }]);
    expect((await player.run("logs verify")).stdout).toContain("Replays checked: 1.");
  });

  test("gets the same game with all its answers sent ahead, and stdin left open", async () => {
    const player = user();
    await frontEnd(player, flags);
    const { game, events } = replay(player.records()[0].replay);
    const held: string[][] = [];
    const answers = events.flatMap((event) => {
      if (event.type === "hand-started")
        held.splice(0, 4, ...event.hands.map((hand) => hand.map(String)));
      if (event.type !== "play" && event.type !== "exchange") return [];
      const hand = held[event.seat]!;
      const [gone, added] =
        event.type === "play" ? [[event.tile], []] : [event.discarded, event.drawn];
      const indices = gone.map((tile) => hand.indexOf(String(tile)));
      held[event.seat] = [
        ...hand.filter((_, index) => !indices.includes(index)),
        ...added.map(String),
      ];
      if (event.seat % 2 === 1 || gone.length === 0) return [];
      return event.type === "play" ? [indices, event.head, event.face?.value ?? -1] : [indices];
    });
    const { child, ended } = player.start(`domino protocol ${flags}`);
    child.stdin.write(`${answers.join("\r\n")}\r\n`);
    const { code, stdout } = await ended;
    expect([code, stdout.includes("No Valida")]).toEqual([0, false]);
    expect(player.records()[1].replay).toEqual(JSON.parse(JSON.stringify(game.snapshot())));
  });

  test("that stops early gets a message and exit 1, and the unfinished game is logged", async () => {
    const player = user();
    const { code, text, stderr } = await frontEnd(player, flags, 40);
    expect([code, stderr]).toEqual([1, expect.stringContaining("The input ended at the prompt")]);
    expect(player.records()).toMatchObject([
      { text, summary: expect.stringContaining("unfinished") },
    ]);
    expect((await player.run("logs verify")).code).toBe(0);
  });
});

test("a human who discards in another's turn is shown their hand first", async () => {
  const { text } = await frontEnd(user(), `${PLAYERS} --rules shuffle --seed 5 --hands 3`);
  const asked = "Descartes Obligatorios 2\nDescartes Permitidos 2\nFichas_a_Descartar:\n";
  expect(text).toMatch(
    RegExp(`Intercambio \\w+ -2\nMano (\\w+)\n(\\( .*\n)+break\n${asked}Intercambio \\1 -2\n`),
  );
});

test("a face may be given with its index, and is then shown so, only with --extended", async () => {
  const { run } = user();
  // A opens with 6-6, and B holds a six.
  const line = "domino protocol --players A:greedy,B:human --rules block --seed 0";
  const hand = parseTranscript((await run(line)).stdout).findLast(
    (message) => message.type === "hand",
  );
  const answers = `${hand!.tiles.findIndex((tile) => tile.includes(6))}\n6\n6@1\n`;
  expect((await run(`${line} --extended`, answers)).stdout).toContain(" 6 6@1 6\n");
  expect((await run(line, answers)).stdout).toContain("Jugada No Valida");
});

test("one hand is the default, and a target ends with its winner", async () => {
  const { run } = user({ LANG: "es_ES" });
  expect((await run(BOTS)).stdout.match(/GameOver/g)).toHaveLength(1);
  expect((await run(`${BOTS} --hands 12`)).stdout.match(/GameOver/g)).toHaveLength(12);
  const { stdout } = await run(`${BOTS} --target 50 --extended`);
  const [, one, other, winner] = /Equipo_1 (\d+)\nEquipo_2 (\d+)\nGanador Equipo_(\d)\n$/.exec(
    stdout,
  )!;
  expect(Number(winner === "1" ? one : other)).toBeGreaterThanOrEqual(50);
});

test("an endless line of input is refused", async () => {
  const { child, ended } = user().start(`domino protocol ${PLAYERS} --seed 1`);
  child.stdin.write(Buffer.alloc(2_000_000));
  expect(await ended).toMatchObject({ code: 2, stderr: expect.stringContaining("1 MB") });
});

describe("domino parse", () => {
  test("reads a file in any encoding, or stdin", async () => {
    const { run, write } = user();
    const { stdout } = await run(BOTS);
    write("game.txt", Buffer.from(`\ufeff${stdout.replaceAll("\n", "\r\n")}`, "utf16le"));
    for (const parsed of [await run("domino parse game.txt"), await run("domino parse", stdout)]) {
      expect(jsonLines(parsed.stdout)).toEqual(parseTranscript(stdout));
    }
  });

  test("names a bad line", async () => {
    const { code, stderr } = await user().run("domino parse -", "Turno Ana\nHola\n");
    expect([code, stderr]).toEqual([2, expect.stringMatching(/^stdin: .*line 2: "Hola"/s)]);
  });
});
