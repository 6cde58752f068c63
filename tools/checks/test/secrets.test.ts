// Plays random matches of both games at one screen, stops some half way, and looks for any secret
// that reaches the wrong person: at the screen, or in what a replay shows of an unfinished match.
import * as combat from "@tartaria/combat";
import {
  eventsInReplay,
  eventsOnScreen,
  type Player,
  Random,
  runMatch,
  type TurnGame,
} from "@tartaria/core";
import * as domino from "@tartaria/domino";
import { expect, test } from "vitest";

const MATCHES = 60;
const CARD_RULES = ["conquest", { pick: "secret" }, { blows: "dealt" }] as const;

type Event = combat.SeatEvent | domino.SeatEvent;

/** Whose secrets some events tell. It reads the events' own fields, and does not trust `redact`. */
function ownersIn(events: readonly Event[]) {
  const owners = events.flatMap((event) => {
    if ("seed" in event) return ["everybody"];
    if (event.type === "hand-started")
      return event.hands.flatMap((tiles, seat) => (tiles.some(Boolean) ? seat : []));
    if (event.type === "exchange")
      return [...event.drawn, ...event.discarded].some(Boolean) ? event.seat : [];
    if (event.type === "card-picked") return event.card === null ? [] : event.seat;
    return "rolls" in event && event.rolls ? event.seat : [];
  });
  return [...new Set(owners)];
}

const GAMES = {
  combat: {
    start: (seed: string, random: Random) =>
      combat.start({ seed, date: "2026-12-25", rules: random.pick(CARD_RULES) }),
    replay: combat.replay,
    narrate: combat.narrate,
  },
  domino: {
    start: (seed: string, random: Random) => {
      const rules = random.pick(Object.keys(domino.presets) as domino.PresetName[]);
      return domino.start({ seed, rules, hands: 2 });
    },
    replay: domino.replay,
    narrate: domino.narrate,
  },
};

test.for(["combat", "domino"] as const)("%s shows no secret to the wrong person", async (name) => {
  const game = GAMES[name];
  const seen = { privateTurns: 0, unfinished: 0 };
  for (let index = 0; index < MATCHES; index++) {
    const seed = `hidden-${process.env.PROPERTY_SEED ?? 1}-${index}`;
    const random = new Random(seed);
    const match = game.start(seed, random);
    const seats = [...match.setup.players.keys()];
    const people = random.shuffle([...seats]).slice(0, random.between(1, seats.length));
    const mayHold = people.length === 1 ? people : [];
    const leaving = new AbortController();
    let movesLeft = random.between(1, 80);
    // Who alone is looking. Everybody looks at another's move, and at a new deal.
    let looking: number | undefined;

    const move: Player<TurnGame>["choose"] = ({ seat, legal }) => {
      if (seat !== looking) looking = undefined;
      if (--movesLeft === 0) leaving.abort();
      return random.pick(legal);
    };
    const screen: Player<TurnGame> = {
      handOver(seat) {
        looking = seat;
      },
      observe(heard) {
        const events = heard as Event[];
        expect(mayHold).toEqual(expect.arrayContaining(ownersIn(events)));
        if (events.some(({ type }) => type === "hand-started" || type === "rolls-dealt"))
          looking = undefined;
      },
      choose(turn, signal) {
        const isDraft = (turn.legal[0] as combat.Action).type === "draft";
        if (people.length > 1 && !isDraft) {
          expect(looking, `${seed}: who is looking`).toBe(turn.seat);
          seen.privateTurns++;
        }
        return move(turn, signal);
      },
    };
    await runMatch<TurnGame>(match, {
      players: seats.map((seat) => (people.includes(seat) ? screen : { choose: move })),
      signal: leaving.signal,
    }).catch((error) => {
      if (error !== leaving.signal.reason) throw error;
    });

    const played = game.replay(JSON.parse(JSON.stringify(match.snapshot())));
    const resumed = eventsOnScreen<TurnGame>(played, people) as Event[];
    expect(mayHold).toEqual(expect.arrayContaining(ownersIn(resumed)));
    const replayed = eventsInReplay<TurnGame>(played, people) as never[];
    if (match.over) {
      expect(replayed).toEqual(played.events);
      continue;
    }
    seen.unfinished++;
    expect(replayed).toEqual(resumed);
    expect(ownersIn(eventsInReplay<TurnGame>(played) as Event[])).toEqual([]);
    expect(JSON.stringify(replayed) + game.narrate(replayed)).not.toContain(seed);
  }
  expect(seen.privateTurns).toBeGreaterThan(MATCHES);
  expect(seen.unfinished).toBeGreaterThan(MATCHES / 4);
});

test("a screen that stays with one person is not covered between their moves", async () => {
  const match = combat.start({ seed: 1, date: "2026-12-25", rules: "conquest" });
  const steps: string[] = [];
  const screen: Player<combat.Match> = {
    handOver: () => void steps.push("cover"),
    choose({ legal }) {
      steps.push(legal[0]!.type);
      return legal[0]!;
    },
  };
  await runMatch(match, { players: [screen, screen] });
  expect(steps.join(" ")).toMatch(/^(draft ){6}(cover pick ){2}cover strike cover take strike/);
});
