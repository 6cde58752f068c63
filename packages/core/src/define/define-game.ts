import * as z from "zod/mini";
import { completeGame, type GameParts, readFields } from "../complete-game.js";
import type { GameDefinition } from "../definition.js";
import { ErrorKind, INVALID_SETUP } from "../error-kind.js";
import { parseSeed } from "../random.js";
import { runReplay } from "../replay.js";
import { checkShape } from "../shape.js";
import { DefinedMatch } from "./match.js";
import { plainWords } from "./plain-words.js";
import type { GameRules, SettingChoices, SettingsOf } from "./rules.js";

const MOST_SEATS = 64;
const LONGEST_NAME = 40;

/**
 * Makes a game from its rules alone. It supplies copies, snapshots, replays, the check of actions,
 * events, secrecy, a `random` bot and plain words. Throws `invalid-game`.
 *
 * @example
 * ```js
 * const highCard = defineGame({
 *   name: "high-card",
 *   seats: [2, 4],
 *   setup: ({ seats, random }) => ({ cards: random.shuffle([1, 2, 3, 4, 5]).slice(0, seats), bets: [] }),
 *   turn: ({ cards, bets }) => (bets.length < cards.length ? bets.length : null),
 *   legal: () => [{ type: "bet" }, { type: "fold" }],
 *   apply: (state, action) => void state.bets.push(action.type),
 *   view: ({ cards, bets }, seat) => ({ card: cards[seat] ?? null, bets }),
 *   winners: ({ cards }) => [cards.indexOf(Math.max(...cards))],
 * });
 * ```
 */
export function defineGame<
  State,
  Action extends { readonly type: string },
  View,
  const Choices extends SettingChoices = Record<never, never>,
>(
  rules: GameRules<State, Action, View, Choices>,
): GameDefinition<DefinedMatch<State, Action, View>, SettingsOf<Choices>> {
  const summary = { en: "The game is not valid.", es: "El juego no es válido." };
  checkShape(rulesShape(), rules, new ErrorKind("invalid-game", summary));
  const parts = partsOf(rules);
  const { bots = {} } = rules;
  const game = completeGame(() => ({ ...parts, usualBot: Object.keys(bots).at(-1) ?? "random" }));
  return game.extend({ bots }) as GameDefinition<
    DefinedMatch<State, Action, View>,
    SettingsOf<Choices>
  >;
}

function partsOf(
  rules: Omit<GameRules, "bots">,
): Omit<GameParts<DefinedMatch, unknown>, "usualBot"> {
  const { name, seats, settings: choices = {} } = rules;
  const [least, most] = typeof seats === "number" ? [seats, seats] : seats;
  const settingsShape = z.strictObject(
    Object.fromEntries(
      Object.entries(choices).map(([key, values]) => [
        key,
        z._default(z.literal(values), () => values[0] ?? ""),
      ]),
    ),
  );
  const nameShape = z.string().check(z.minLength(1), z.maxLength(LONGEST_NAME));
  const setupShape = z.strictObject({
    seed: z.unknown(),
    players: z.array(nameShape).check(z.minLength(least), z.maxLength(most)),
    settings: settingsShape,
  });
  const restart = (input: unknown): DefinedMatch => {
    const setup = checkShape(setupShape, input, INVALID_SETUP);
    return new DefinedMatch(rules, { ...setup, seed: parseSeed(setup.seed) });
  };
  return {
    ...plainWords(name, rules.words),
    readSettings: (asked) => {
      const summary = { en: "The settings are not valid.", es: "Los ajustes no son válidos." };
      const invalid = new ErrorKind("invalid-settings", summary);
      return checkShape(settingsShape, readFields(asked, Object.keys(choices)), invalid);
    },
    seats: () => ({
      counts: Array.from({ length: most - least + 1 }, (_, more) => least + more),
      usual: least,
    }),
    start: (settings, players, seed) => restart({ seed, players, settings: settings ?? {} }),
    restart,
    replay: (snapshot) => runReplay(snapshot, name, restart, ["over", "winners"]),
    winners: ({ outcome }) => outcome.winners,
    botCosts: new Map([["random", "instant"]]),
    loadBot: () => (_view, legal, random) => random.pick(legal),
  };
}

function rulesShape(): z.ZodMiniType {
  const rule = z.function();
  const count = z.int().check(z.gte(1), z.lte(MOST_SEATS));
  const text = z.union([z.string(), z.strictObject({ en: z.string(), es: z.string() })]);
  const choice = z.union([z.string(), z.number(), z.boolean()]);
  return z.strictObject({
    name: z.string().check(z.regex(/^[a-z0-9][a-z0-9-]{0,63}$/, "id")),
    seats: z.union([
      count,
      z.tuple([count, count]).check(z.refine(([least, most]) => least <= most)),
    ]),
    settings: z.optional(z.record(z.string(), z.array(choice).check(z.minLength(1)))),
    setup: rule,
    turn: rule,
    legal: rule,
    apply: rule,
    view: rule,
    winners: rule,
    isPublic: z.optional(rule),
    bots: z.optional(z.record(z.string(), rule)),
    words: z.optional(
      z.partial(z.strictObject({ title: text, rules: text, action: rule, view: rule })),
    ),
  });
}
