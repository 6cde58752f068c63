import { Random } from "@tartaria/core";
import { play, start } from "@tartaria/domino";
import { createBot } from "@tartaria/domino/bots";
import {
  createParser,
  hostMatch,
  makeMessage,
  makeTranscript,
  parseTranscript,
} from "@tartaria/domino/protocol";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { only, setups, table } from "./tables.js";

describe("the writer", () => {
  const { events, move } = table("all-fives", ["55 01", "22 23"], {
    players: ["Ana María", "Beto"],
    draws: "44 05",
    target: 20,
  });
  move("55 05 01");

  test("writes a hand exactly so", () => {
    expect(makeTranscript(events)).toMatchInlineSnapshot(`
      "Equipos
      Equipo_1: Ana_María
      Equipo_2: Beto
      break
      Turno Ana_María
      Mano Ana_María
      break
      Caras:
      Reparticion
      Intercambio Ana_María +2
      Intercambio Beto +2
      Mano Ana_María
      ( 5, 5 )
      ( 0, 1 )
      break
      Jugada Ana_María ( 5, 5 ) 5 -1 1
      EndTurn
      Turno Beto
      Mano Beto
      ( 2, 2 )
      ( 2, 3 )
      break
      Caras: 5 5
      Intercambio Beto +2
      Mano Beto
      ( 2, 2 )
      ( 2, 3 )
      ( 4, 4 )
      ( 0, 5 )
      break
      Jugada Beto ( 0, 5 ) 5 5 3
      EndTurn
      Turno Ana_María
      Mano Ana_María
      ( 0, 1 )
      break
      Caras: 5 0
      Jugada Ana_María ( 0, 1 ) 0 0 0
      EndTurn
      GameOver
      Equipo_1 25
      Equipo_2 10
      "
    `);
  });

  test("adds to it only with the extended lines", () => {
    const extended = makeTranscript(events, { extended: true });
    const added = /^(Pozo|Puntos|Ganador) .*\n/gm;
    expect(extended.replace(added, "")).toBe(makeTranscript(events));
    expect(extended.match(added)?.join("").trim().split("\n")).toMatchInlineSnapshot(`
      [
        "Pozo 28",
        "Puntos Equipo_1 10",
        "Pozo 24",
        "Puntos Equipo_2 10",
        "Pozo 22",
        "Ganador Equipo_1",
      ]
    `);
  });
});

test("the parser reads back all that the writer writes", () => {
  const awkward = ["Jugada", "Turno", "pase", "break", "No", "Equipo_1", "(1,", "+1"];
  fc.assert(
    fc.property(setups, fc.boolean(), (setup, extended) => {
      const players = awkward.slice(0, Number(setup.players ?? 4));
      const { events } = play({ ...setup, players });
      const transcript = makeTranscript(events, { extended });
      const messages = parseTranscript(transcript);
      expect(messages.map(makeMessage).join("")).toBe(transcript);
      expect(messages.filter(({ type }) => type === "play")).toMatchObject(
        only(events, "play").map(({ seat, tile, head, face, left }) => ({
          ...{ player: players[seat], tile, head, left },
          face: face?.value ?? -1,
        })),
      );
    }),
    { numRuns: 60 },
  );
});

describe("the parser", () => {
  test("accepts what other programs write", () => {
    const lines = [
      "// from another program",
      "Turno Ana  ",
      "Equipos",
      "Equipo_1: Ana Carla",
      "break",
      "",
      "Mano Ana",
      "(1, 5)",
      "( 2,3 ) // heavy",
      "Caras:",
      "Ficha_a_Descartar:",
      "Intercambio Ana -0 +2",
      "Intercambio Ana -1 +0",
      "Ana ( 2, 3 ) 3 5 6",
      "Jugada Ana se pasa",
      "Beto se pasa",
      "Mano Beto",
    ];
    expect(parseTranscript(lines.join("\r\n"))).toEqual([
      { type: "turn", player: "Ana" },
      { type: "teams", teams: [{ name: "Equipo_1", players: ["Ana", "Carla"] }] },
      {
        type: "hand",
        player: "Ana",
        tiles: [
          [1, 5],
          [2, 3],
        ],
      },
      { type: "faces", faces: [] },
      { type: "prompt", asks: "discards" },
      { type: "exchange", player: "Ana", discarded: 0, drawn: 2 },
      { type: "exchange", player: "Ana", discarded: 1, drawn: 0 },
      { type: "play", player: "Ana", tile: [2, 3], head: 3, face: 5, left: 6 },
      { type: "pass", player: "Ana" },
      { type: "pass", player: "Beto" },
      { type: "hand", player: "Beto", tiles: [] },
    ]);
  });

  test.each([
    "Hola",
    "Turno",
    "( 1, 2 )",
    "break",
    "Equipo_1 5",
    "Equipo_1: Ana",
    "Caras: x",
    "Jugada pase",
    "Jugada Ana ( 2 ) 2 2 1",
    "Jugada Ana ( 2, 3 ) 3 5",
    "Intercambio Ana 2",
  ])("refuses %j with its line's number", (line) => {
    expect(() => parseTranscript(`Turno Ana\n\n${line}\n`)).toThrow(/line 3: /);
  });

  test("gives each message as soon as it is whole", () => {
    const parser = createParser();
    const counts = ["Mano Ana", "( 1, 2 )", "break", "Cara:"].map(
      (line) => parser.push(line).length,
    );
    expect(counts).toEqual([0, 0, 1, 1]);
  });
});

describe("the host", () => {
  test("survives any answers, and its lines always parse", async () => {
    const words = [
      "0",
      "1",
      "2",
      "3",
      "0 1",
      "1,0",
      "",
      "-1",
      "x",
      "1@0",
      "2@1",
      "1e0",
      "9".repeat(400),
    ];
    await fc.assert(
      fc.asyncProperty(setups, fc.boolean(), async (setup, extended) => {
        const match = start(setup);
        const random = new Random(setup.seed);
        const parser = createParser();
        let answers = 0;
        const ending = await hostMatch(match, {
          bots: [undefined, ...Array(7).fill(createBot("random"))],
          extended,
          write: (lines) => lines.split("\n").forEach(parser.push),
          read: () => (answers++ < 300 ? random.pick(words) : undefined),
        }).catch((error) => error.code);
        expect(ending).toBe(match.over ? undefined : "input-ended");
      }),
      { numRuns: 50 },
    );
  });

  test("has bots play only what a plain value means", async () => {
    const match = start({ seed: 1, rules: "all-fives", hands: 30 });
    await hostMatch(match, {
      bots: Array(4).fill(createBot("random")),
      write() {},
      read: () => "",
    });
    const { actions, outcome } = match.snapshot();
    const byValue = start(match.setup);
    for (const action of actions)
      byValue.apply(action.type === "play" ? { ...action, index: null } : action);
    expect(byValue.snapshot().outcome).toEqual(outcome);
  });
});
