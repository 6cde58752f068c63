// Rules of thumb, with no look ahead: the best of the fixed policies that `bench:bots` compares.
// The expert's playouts follow them too.
import { at } from "@tartaria/core/engine";
import { DEFLECT_PERCENT, mendable } from "../abilities.js";
import type { Action, ExchangeAction } from "../actions.js";
import { Exchange } from "../exchange.js";
import type { Bot } from "../play.js";
import { type Extensions, makeRuleset, scaleDamage } from "../traits.js";
import type { View } from "../view.js";
import { worthOf } from "./worth.js";

/** The share of a roll's damage that is given up by parrying with it: the round may end before its turn. */
const PARRY_COST = 0.55;
/** The share of a card's full health that an ability must save to be worth using. */
const WORTH_SAVING = 0.3;

const TAKE: ExchangeAction = { type: "take" };
const ABILITY: ExchangeAction = { type: "ability" };

/** A player that drafts the card of most worth, sends in that of least, and fights by {@link ruleOfThumb}. */
export function createGreedy(extensions?: Extensions): Bot {
  return (view, legal) => {
    if (!view.fight) return chooseCard(view, legal);
    return ruleOfThumb(Exchange.of(view, view.fight, makeRuleset(view.rules, extensions)));
  };
}

/** Strikes with the highest roll, and parries when that saves its card, or saves more than it costs. */
export function ruleOfThumb(exchange: Exchange): ExchangeAction {
  return exchange.threat ? defend(exchange, exchange.threat.impact.damage) : attack(exchange);
}

function chooseCard({ players, pool = [], rules }: View, legal: readonly Action[]): Action {
  const cards = [...players[0].cards, ...players[1].cards, ...pool];
  const worths = legal.map((action) => {
    const chosen = cards.filter(({ id }) => "card" in action && id === action.card);
    return worthOf(chosen, rules);
  });
  const wanted = legal[0]?.type === "draft" ? Math.max(...worths) : Math.min(...worths);
  return at(legal, worths.indexOf(wanted));
}

function attack(exchange: Exchange): ExchangeAction {
  const card = exchange.fighters[exchange.attacker];
  const waits = card.ability === "mend" && mendable(card) < WORTH_SAVING * (card.fullHealth ?? 0);
  if (exchange.abilityIsOpen && !waits) return ABILITY;
  return { type: "strike", roll: at(exchange.hands[exchange.attacker], 0) };
}

function defend(exchange: Exchange, damage: number): ExchangeAction {
  const { turn, ruleset } = exchange;
  const { health, fullHealth = health, ability } = exchange.fighters[turn];
  const isLethal = damage >= health;
  if (exchange.abilityIsOpen && (isLethal || damage >= WORTH_SAVING * fullHealth)) {
    const left =
      ability === "evade" ? 0 : scaleDamage(damage, 100 - DEFLECT_PERCENT, ruleset.rules);
    if (left < health) return ABILITY;
  }
  let best = TAKE;
  let bestGain = isLethal ? Number.NEGATIVE_INFINITY : 0;
  for (const roll of exchange.hands[turn]) {
    const left = scaleDamage(damage, 100 - roll, ruleset.rules);
    if (left >= health) break;
    const gain = damage - left - PARRY_COST * exchange.plainImpact(turn, roll).damage;
    if (gain <= bestGain) continue;
    best = { type: "parry", roll };
    bestGain = gain;
  }
  return best;
}
