import { foldEvents, narrate, play } from "@tartaria/domino";
import { followTranscript, makeTranscript, parseTranscript } from "@tartaria/domino/protocol";
import { expect, test } from "vitest";

/** A hand, and its transcript from the first `Turno` as followed. */
function followed(rules: string, seed: number, extended = false) {
  const { game, events } = play({ seed, rules, hands: 1 });
  const text = makeTranscript(events, { extended });
  const seen = followTranscript(parseTranscript(text.slice(text.indexOf("Turno"))));
  return { game, events, seen };
}

function scoresByPlayer(events) {
  const { players, teams, scores } = foldEvents(events);
  return Object.fromEntries(
    teams.flatMap((seats, team) =>
      seats.map((seat) => [players[seat].replaceAll(" ", "_"), scores[team]]),
    ),
  );
}

test.each([
  ["partnership", false],
  ["draw", false],
  ["all-fives", true],
])("a transcript of %s with no Equipos gives each player their score", (rules, extended) => {
  let proven = 0;
  for (let seed = 0; seed < 20; seed++) {
    const { game, events, seen } = followed(rules, seed, extended);
    expect(seen.at(-1).scores).toEqual(game.outcome.scores);
    if (seen.at(-1).assumed) continue;
    expect(scoresByPlayer(seen)).toEqual(scoresByPlayer(events));
    proven++;
  }
  expect(proven).toBeGreaterThan(10);
});

test("scores that could be either team's are shown, with a word of doubt", () => {
  const text = "Turno Ana\nAna pase\nTurno Beto\nBeto pase\nGameOver\nEquipo_1 15\nEquipo_2 5\n";
  expect(narrate(followTranscript(parseTranscript(text)), "en")).toMatch(
    /may belong the other way round.*Ana 15.*Beto 5/s,
  );
});
