import { decodeText, parseJson } from "@tartaria/core";
import {
  howToPlay,
  narrate,
  parseRules,
  play,
  presets,
  type RecordedHand,
  readHands,
  referee,
  replay,
  solve,
  start,
} from "@tartaria/domino";
import {
  followTranscript,
  hostMatch,
  makeMessage,
  makeTranscript,
  parseTranscript,
} from "@tartaria/domino/protocol";
import { mustWork, type Target } from "./case.js";
import { jsonFixtures, playSome, rulesSamples } from "./shared.js";

const SPOKEN = ["partnership", "all-fives", "tri", "shuffle", "dominican", "mexican-train"];

/** Domino rules files. */
export function dominoRules(): Target {
  return {
    samples: rulesSamples("domino", presets),
    run: (input, random) => {
      const match = start({ seed: 1, rules: parseRules(parseJson(input)), hands: 1 });
      mustWork(() => howToPlay(match.setup.rules));
      mustWork(() => narrate(playSome(match, 60, random)) + replay(match.snapshot()).events.length);
    },
  };
}

/** Domino replays. */
export function dominoReplays(): Target {
  return {
    samples: jsonFixtures(/^domino-/),
    run: (input) => narrate(replay(parseJson(input)).events),
  };
}

/** Transcripts of the protocol. What is read must be written and read again, and shown on a table. */
export function transcripts(): Target {
  const samples = SPOKEN.flatMap((rules) => {
    const { events } = play({ seed: 1, rules, hands: 1 });
    const lines = makeTranscript(events, { extended: true }).split("\n");
    // The start and the end have every kind of line between them.
    const ends = [
      lines.slice(0, 80),
      lines.slice(lines.findLastIndex((l) => l.startsWith("Turno"))),
    ];
    return ends.map((part) => Buffer.from(part.join("\n")));
  });
  return {
    samples,
    run: (input) => {
      const messages = parseTranscript(input);
      mustWork(() => parseTranscript(messages.map(makeMessage).join("")));
      return followTranscript(messages);
    },
  };
}

/** A front end's answers at every seat. The first line picks the rules. */
export function answers(): Target {
  return {
    samples: SPOKEN.map((rules) => Buffer.from([rules, ...answersFor(rules), ""].join("\n"))),
    run: async (input) => {
      const [name = "", ...lines] = decodeText(input).split(/\r\n?|\n/);
      const match = start({ seed: 1, rules: SPOKEN.includes(name) ? name : "draw", hands: 1 });
      let [next, spoken] = [0, ""];
      const write = (text: string): void => {
        spoken += text;
      };
      try {
        const read = (): string | undefined => (next < 600 ? lines[next++] : undefined);
        await hostMatch(match, { bots: [], extended: true, read, write });
      } finally {
        mustWork(() => parseTranscript(spoken).length + replay(match.snapshot()).events.length);
      }
    },
  };
}

/** Hands that someone wrote down, for the referee. */
export function recordedHands(): Target {
  return {
    samples: [1, 2, 3].map(recordHand),
    run: (input) => referee(parseJson(input), { rules: "partnership-all" }),
  };
}

/** Hands in the short notation. What is read must replay. */
export function typedHands(): Target {
  const samples = [1, 2, 3].map((seed) => {
    const { events } = play({ seed, rules: "partnership-all", hands: 1 });
    const moves = events.flatMap((event) =>
      event.type === "play"
        ? event.tile.join(seed > 1 ? "-" : "")
        : event.type === "pass"
          ? "pase"
          : [],
    );
    return Buffer.from(`players: Ana, Beto, Carla, Dani\n${moves.join(", ")}\nleft 2:\n`);
  });
  return {
    samples,
    run: (input, random) => {
      const rules = random.pick(["partnership", "cuban", "block", "fives-and-threes"]);
      const hands = readHands(input, { rules });
      mustWork(() => hands.map(({ snapshot }) => replay(snapshot)));
    },
  };
}

/** Positions for the solver. */
export function positions(): Target {
  const samples = [1, 2, 3].flatMap((seed) => {
    const hands = recordHand(seed).hands.map((tiles) => tiles.slice(0, 3));
    return [null, [5, 4]].map((ends) => ({ hands, ends, turn: seed, boneyard: [] }));
  });
  return {
    samples,
    run: (input, random) => {
      const rules = random.pick(["partnership", "partnership", "cuban", "draw", "all-fives"]);
      return solve(parseJson(input), { rules, budget: 10_000 });
    },
  };
}

function recordHand(seed: number): RecordedHand {
  const [deal, ...plays] = play({ seed, rules: "partnership-all", hands: 1 }).events.filter(
    ({ type }) => type === "hand-started" || type === "play",
  );
  if (deal?.type !== "hand-started") throw new Error("A hand starts with its deal");
  const moves = plays.flatMap((move) =>
    move.type === "play" ? { seat: move.seat, tile: move.tile, face: move.face?.value } : [],
  );
  return { hands: deal.hands, starter: deal.order[0] ?? 0, moves, result: { won: true } };
}

// The lines that play a hand to its end: the first legal play, and the fewest discards.
function answersFor(rules: string): string[] {
  const match = start({ seed: 1, rules, hands: 1 });
  const lines: string[] = [];
  match.apply({ type: "advance" });
  while (match.turn !== null) {
    const { tiles, swap } = match.view(match.turn);
    const [action] = match.legal();
    if (swap) {
      const given = tiles.slice(0, swap.required);
      lines.push([...given.keys()].join(", "));
      for (const tile of given) match.apply({ type: "discard", tile });
      if (swap.required < swap.permitted) match.apply({ type: "keep" });
    } else if (action?.type === "play") {
      const face = action.face === null ? "-1" : `${action.face}@${action.index}`;
      lines.push(`${tiles.indexOf(action.tile)}`, `${action.head}`, face);
      match.apply(action);
    }
  }
  return lines;
}
