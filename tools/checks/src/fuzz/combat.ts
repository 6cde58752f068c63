import {
  FIELDS,
  makeRoster,
  narrate,
  parseField,
  parseRoster,
  parseRules,
  presets,
  replay,
  start,
} from "@tartaria/combat";
import { parseJson } from "@tartaria/core";
import { DATE } from "../frozen/open.js";
import { listFixtures, readFixture } from "../places.js";
import { mustWork, type Target } from "./case.js";
import { jsonFixtures, playSome, rulesSamples } from "./shared.js";

/** Roster files. One that is read must start a match, and be written and read back the same. */
export function rosters(): Target {
  return {
    samples: [
      ...listFixtures(/\.roster\./).map((name) => readFixture(name)),
      ...jsonFixtures(/\.roster\.json/),
    ],
    run: (input, random) => {
      const dateOrder = random.pick([undefined, "dmy", "mdy"] as const);
      const { characters } = parseRoster(input, { date: DATE, dateOrder });
      mustWork(() => {
        start({ seed: 1, date: DATE, characters });
        const again = parseRoster(makeRoster(characters), { date: DATE }).characters;
        if (JSON.stringify(again) !== JSON.stringify(characters)) throw new Error("It changed");
      });
    },
  };
}

/** Answers typed at a prompt or into a form. */
export function fields(): Target {
  const answers = ["Elfos", "Begoña", "7,0", "7.00E+00", "martes, 25 de marzo de 1990 a las 10:30"];
  return {
    samples: [...answers, "1990-03-25T10:30:00Z", "03/25/1990"].map((text) => Buffer.from(text)),
    run: (input, random) => {
      const field = random.pick([...FIELDS, "birthDate", "birthDate", "birthDate"] as const);
      return parseField(field, input.toString(), { date: DATE });
    },
  };
}

/** Combat's rules files. */
export function combatRules(): Target {
  return {
    samples: rulesSamples("combat", presets),
    run: (input, random) => {
      const match = start({ seed: 1, date: DATE, rules: parseRules(parseJson(input)) });
      mustWork(() => narrate(playSome(match, 12, random)) + replay(match.snapshot()).events.length);
    },
  };
}

/** Combat's replays. */
export function combatReplays(): Target {
  return {
    samples: jsonFixtures(/^combat-/),
    run: (input) => narrate(replay(parseJson(input)).events),
  };
}
