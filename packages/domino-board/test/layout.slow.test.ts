import { type Event, foldEvents, narrate, play, presets } from "@tartaria/domino";
import { followTranscript, makeTranscript, parseTranscript } from "@tartaria/domino/protocol";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fitInto, type Laid, type Layout, layOut } from "../src/board/layout/layout.js";

type Box = Layout["bounds"];

const PHONE = { width: 338, height: 300 };
const screens = fc.oneof(
  fc.constant(PHONE),
  fc.record({
    width: fc.integer({ min: 300, max: 1000 }),
    height: fc.integer({ min: 160, max: 700 }),
  }),
);
const seeds = fc.nat();
const names = Object.entries(presets).flatMap(([name, { centre }]) => (centre ? [] : name));

const hand = (seed: number, rules: unknown) =>
  play({ seed, rules: rules as string, hands: 1 }).events;
const laidIn = (events: readonly Event[]) => events.filter((event) => event.type === "play");
const isEngines = (event: { type: string }): event is Event => !/-(shown|joined)$/.test(event.type);
const aspectOf = ({ width, height }: typeof PHONE) => Math.max(0.5, width / height);
const shared = (a: number, aSize: number, b: number, bSize: number) =>
  Math.min(a + aSize, b + bSize) - Math.max(a, b);
const overlap = (a: Box, b: Box) =>
  shared(a.x, a.width, b.x, b.width) > 0 && shared(a.y, a.height, b.y, b.height) > 0;

/** The value printed just inside a tile's edge at a point, or undefined if the point is not on its edge. */
function headAt(
  { x, y, width, height, heads }: Layout["tiles"][number],
  point: { x: number; y: number },
) {
  if (point.x < x || point.x > x + width || point.y < y || point.y > y + height) return undefined;
  const along = width > height ? point.x - x : point.y - y;
  return heads[Math.min(heads.length - 1, Math.floor(along / 2))];
}

function expectSound(table: readonly Laid[], screen: typeof PHONE) {
  const { tiles, spots, bounds } = layOut(table, aspectOf(screen));
  const { x, y, scale } = fitInto(bounds, screen.width, screen.height);
  const outside = [...tiles, ...spots.flatMap((spot) => spot ?? [])].filter(
    (box) =>
      x + scale * box.x < 0 ||
      y + scale * box.y < 0 ||
      x + scale * (box.x + box.width) > screen.width ||
      y + scale * (box.y + box.height) > screen.height,
  );
  const covered = tiles.filter((tile, at) =>
    tiles.slice(at + 1).some((other) => overlap(tile, other)),
  );
  const misprinted = tiles.filter(({ number, heads, joint, width, height }) => {
    const { tile, head, face } = table[number]!;
    const parent = tiles.find((other) => other.number === face?.on);
    const joined =
      !joint ||
      (headAt(tiles[number - tiles[0]!.number]!, joint) === head &&
        headAt(parent!, joint) === face?.value);
    return (
      !joined ||
      String(heads.toSorted()) !== String(tile.toSorted()) ||
      width * height !== 4 * tile.length
    );
  });
  expect({ outside, covered, misprinted }).toEqual({ outside: [], covered: [], misprinted: [] });
  return { tiles, spots, scale };
}

test.each(names)(
  "under %s no tiles overlap or leave the table, and each meets its face",
  (rules) => {
    fc.assert(
      fc.property(seeds, screens, fc.nat(), (seed, screen, cut) => {
        const table = laidIn(hand(seed, rules));
        expect(expectSound(table, screen).tiles).toHaveLength(table.length);
        const part = table.slice(0, 1 + (cut % table.length));
        expect(expectSound(part, screen).spots.filter(Boolean)).toHaveLength(
          part.at(-1)!.faces.length,
        );
      }),
      { numRuns: 60 },
    );
  },
);

test.each(names.filter((name) => name !== "tri"))(
  "under %s the chain is unbroken, and readable on a phone",
  (rules) => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const { tiles, scale } = expectSound(laidIn(hand(seed, rules)), PHONE);
        expect(tiles.filter(({ cord }) => cord)).toEqual([]);
        // A head, in pixels. A spinner leaves each end only a quarter of the table to wind in.
        expect(2 * scale).toBeGreaterThan(rules === "all-fives" ? 10 : 16);
      }),
      { numRuns: 40 },
    );
  },
);

test("a transcript with its lines and numbers muddled is refused with a code, or else laid out", () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(30)), { minLength: 1, maxLength: 12 });
  let shown = 0;
  fc.assert(
    fc.property(seeds, fc.constantFrom(...names), edits, (seed, rules, changes) => {
      const lines = makeTranscript(hand(seed, rules), { extended: true }).split(/^(?=[A-Z])/m);
      for (const [one, other, value] of changes) {
        const [at, line] = [one % lines.length, lines[other % lines.length]!];
        if (value % 3 === 0) lines.splice(at, 1);
        else if (value % 3 === 1) lines.splice(at, 0, line);
        else lines[at] = lines[at]!.replace(/ \d+/, ` ${value}`);
      }
      let events: ReturnType<typeof followTranscript>;
      try {
        events = followTranscript(parseTranscript(lines.join("")));
      } catch (error) {
        return void expect(error).toMatchObject({ code: "invalid-transcript" });
      }
      expect(narrate(events.filter(isEngines))).toContain("DOMINOES");
      const { tiles } = layOut(foldEvents(events).table, 1);
      expect(
        tiles.filter((tile, at) => tiles.slice(at + 1).some((other) => overlap(tile, other))),
      ).toEqual([]);
      shown++;
    }),
    { numRuns: 200 },
  );
  expect(shown).toBeGreaterThan(50);
});

test("a tile stays where it was laid", () => {
  fc.assert(
    fc.property(seeds, fc.constantFrom("partnership", "all-fives", "tri"), (seed, rules) => {
      const table = laidIn(hand(seed, rules)).slice(0, 30);
      expect(layOut(table, 2).tiles.slice(0, 8)).toEqual(layOut(table.slice(0, 8), 2).tiles);
    }),
    { numRuns: 30 },
  );
});

test("the same holds under house rules with many heads and spinners", () => {
  const rules = fc.record({
    extends: fc.constant("draw"),
    set: fc.record({ highest: fc.constant(6), heads: fc.integer({ min: 2, max: 4 }) }),
    table: fc.record({
      spinners: fc.constantFrom("first", "all"),
      faces: fc.constantFrom(null, 2, 5),
    }),
  });
  fc.assert(
    fc.property(
      seeds,
      rules,
      screens,
      (seed, house, screen) => void expectSound(laidIn(hand(seed, house)), screen),
    ),
    { numRuns: 40 },
  );
});

test.each(names)(
  "a transcript of %s ends with the engine's table and scores, from any turn on",
  (rules) => {
    fc.assert(
      fc.property(seeds, fc.boolean(), fc.nat(), (seed, extended, cut) => {
        const events = hand(seed, rules);
        const text = makeTranscript(events, { extended });
        const [real, followed] = [
          foldEvents(events),
          foldEvents(followTranscript(parseTranscript(text))),
        ];
        const plays = (state: typeof real) =>
          state.table.map(({ seat, tile, head, face }) => [
            state.players[seat!],
            tile,
            head,
            face?.value,
          ]);
        expect(plays(followed)).toEqual(plays(real));
        expect(followed.scores).toEqual(real.scores);
        expect(followed.table.filter(({ face }) => face?.on === -1)).toEqual([]);
        expectSound(followed.table, PHONE);

        const turns = text.split(/^(?=Turno )/m).slice(1);
        const rest = turns.slice(cut % turns.length).join("");
        expectSound(foldEvents(followTranscript(parseTranscript(rest))).table, PHONE);
      }),
      { numRuns: 15 },
    );
  },
);
