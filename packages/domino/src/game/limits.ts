// What a server will host, since a stranger chooses a table's settings.

import { type Localized, TartariaError } from "@tartaria/core";
import { checkOnTrial, LONGEST_STRETCH } from "@tartaria/core/engine";
import { MOST_PASSES } from "../match/ending.js";
import type { Match } from "../match/match.js";
import { start } from "../match/play.js";
import type { Extensions } from "../rules/choices.js";
import type { Rules } from "../rules/rules.js";
import { countTiles } from "../tiles/tile.js";
import type { Settings } from "./settings.js";

const LIMITS = { hands: 1000, target: 10_000, tiles: 220 };

/** Throws `too-large` for settings that would be too much work at an online table. */
export function checkHosted(
  { rules, hands, target }: Settings,
  seats: number,
  extensions?: Extensions,
): void {
  checkSize(hands ?? 0, LIMITS.hands, { en: "hands in a match", es: "manos por partida" });
  const highestTarget = Math.max(rules.score.target, ...Object.values(rules.score.targets ?? {}));
  checkSize(target ?? highestTarget, LIMITS.target, {
    en: "points to win",
    es: "puntos para ganar",
  });
  const tiles = countTiles(rules.set.highest, rules.set.heads);
  checkSize(tiles, LIMITS.tiles, { en: "tiles in the set", es: "fichas en el juego" });
  checkSize(mostBetweenPlays(rules, seats), LONGEST_STRETCH, {
    en: "passes, discards and other steps between one play and the next",
    es: "pases, descartes y otros pasos entre una jugada y la siguiente",
  });
  checkOnTrial(
    (seed) => start({ rules, hands, target, players: seats, seed }, extensions),
    progress,
  );
}

// The worst that can follow a play, which a trial might not meet: everyone is stuck until the hand ends.
function mostBetweenPlays({ redeal, exchange, end, bonuses = {} }: Rules, seats: number): number {
  const inATurn = (swap: Rules["redeal" | "exchange"]): number =>
    !swap ? 0 : swap.when === "stuck" ? swap.count : 1;
  const discards = redeal?.chosen ? redeal.tiles : 0;
  const swaps =
    inATurn(redeal) * (2 + seats * (2 + discards)) +
    inATurn(exchange) * (2 + (exchange?.permitted ?? 0));
  return (end.passes ?? MOST_PASSES) * (3 + Object.keys(bonuses).length + swaps);
}

// Early scores can mislead, so they count for a quarter, and for nothing where scoring can slow or go back.
function progress({ setup: { rules, hands, target }, outcome }: Match): number {
  const played = (outcome.hands - 1) / (hands ?? LIMITS.hands);
  const { exact, reset = "never" } = rules.score;
  const isSteady = !exact && reset === "never" && Object.keys(rules.bonuses ?? {}).length === 0;
  if (target === null || !isSteady || played === 0) return played;
  return Math.max(played, Math.max(...outcome.scores) / target / 4);
}

function checkSize(found: number, most: number, what: Localized): void {
  if (found <= most) return;
  throw new TartariaError("too-large", {
    en: `An online table can have up to ${most} ${what.en}, and this one could have ${found}.`,
    es: `Una mesa en línea admite hasta ${most} ${what.es}, y esta podría tener ${found}.`,
  });
}
