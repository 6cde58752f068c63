import { type Localized, TartariaError } from "@tartaria/core";
import {
  type Deal,
  type Match,
  parseSetup,
  type Rules,
  type SetupInput,
  start,
} from "@tartaria/domino";
import { BOTS } from "@tartaria/domino/bots";
import type { HostedGame } from "@tartaria/online/server";
import { readSettings } from "../settings.js";
import { linger } from "./pace.js";
import { nameSeats, USUAL_BOT } from "./seats.js";

/** What a table of dominoes plays. With neither `hands` nor `target`, the rules say how long. */
export interface DominoSettings {
  readonly rules: Rules;
  readonly hands: number | null;
  readonly target: number | null;
}

type Hosted = HostedGame<Match, DominoSettings>;

const LIMITS = { hands: 1000, target: 10_000, tiles: 220 };

/** Dominoes for a table server, whose bots think with the given function. */
export function hostDomino(think: Hosted["think"]): Hosted {
  return {
    settle,
    start: (settings, players, seed) => start({ ...settings, players, seed }),
    restart: (setup) => start(setup as SetupInput),
    winners: ({ teams, outcome }) => teams[outcome.winner ?? -1] ?? [],
    bots: () => [USUAL_BOT, ...BOTS.filter((bot) => bot !== USUAL_BOT)],
    think,
    advance: dealSecurely,
    linger,
    immutableViews: true,
    nameSeats,
  };
}

function settle(asked: unknown): DominoSettings {
  const given = readSettings(asked, ["rules", "hands", "target"]);
  const { rules } = parseSetup({ ...given, seed: 0 });
  const { hands = null, target = null } = given as Partial<DominoSettings>;
  checkSize(hands ?? 0, LIMITS.hands, { en: "hands in a match", es: "manos por partida" });
  const highestTarget = Math.max(rules.score.target, ...Object.values(rules.score.targets ?? {}));
  checkSize(target ?? highestTarget, LIMITS.target, {
    en: "points to win",
    es: "puntos para ganar",
  });
  const tiles = countTiles(rules.set.highest, rules.set.heads);
  checkSize(tiles, LIMITS.tiles, { en: "tiles in the set", es: "fichas en el juego" });
  return { rules, hands, target };
}

// The ways to choose a tile's heads, repeats allowed.
function countTiles(highest: number, heads: number): number {
  return heads === 0 ? 1 : (countTiles(highest, heads - 1) * (highest + heads)) / heads;
}

function checkSize(found: number, most: number, what: Localized): void {
  if (found <= most) return;
  throw new TartariaError("too-large", {
    en: `An online table can have up to ${most} ${what.en}, and this one would have ${found}.`,
    es: `Una mesa en línea admite hasta ${most} ${what.es}, y esta tendría ${found}.`,
  });
}

const trialDeals = new WeakMap<Match, Required<Deal>>();

// Copying a match costs more as it grows, so one trial serves every hand, unless each sets a different centre aside.
function trialDeal(match: Match): Required<Deal> {
  const known = trialDeals.get(match);
  if (known) return known;
  const trial = match.clone();
  trial.apply({ type: "advance" });
  const deal = trial.snapshot().actions.at(-1) as Required<Deal>;
  if (!match.setup.rules.centre) trialDeals.set(match, deal);
  return deal;
}

// A seeded stream is not made to keep secrets, and every hand that ends shows some of its output.
// So the engine's own deal only says which tiles are in play and how many each seat gets.
function dealSecurely(match: Match): Deal {
  const { hands, boneyard } = trialDeal(match);
  const tiles = [...hands.flat(), ...boneyard];
  const keys = crypto.getRandomValues(new BigUint64Array(tiles.length));
  const shuffled = tiles
    .map((tile, place) => ({ tile, key: keys[place] ?? 0n }))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .map(({ tile }) => tile);
  return {
    type: "deal",
    hands: hands.map(({ length }) => shuffled.splice(0, length)),
    boneyard: shuffled,
  };
}
