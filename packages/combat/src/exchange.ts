// A round with dealt rolls. The match, the previews and the bots' search all play it through this class.
import type { Random } from "@tartaria/core";
import { at } from "@tartaria/core/engine";
import {
  canUseAbility,
  DEFLECT_PERCENT,
  FURY_PERCENT,
  mendable,
  RALLY_ROLLS,
} from "./abilities.js";
import type { ExchangeAction } from "./actions.js";
import type { Event, Seat } from "./events.js";
import { type Fighter, isCriticalHit, isDodged, land } from "./round.js";
import { type Impact, impactOf, type Ruleset, scaleImpact } from "./traits.js";
import { type Fight, rival, type View } from "./view.js";

/** Something for each player, by seat. */
export type Pair<Value> = [Value, Value];

/** Draws some rolls into a hand, and returns it from the highest down. */
export function drawRolls(count: number, random: Random, held: readonly number[] = []): number[] {
  const rolls = [...held];
  for (let drawn = 0; drawn < count; drawn++) rolls.push(random.between(1, 100));
  return highestFirst(rolls);
}

/** Sorts rolls in place, as a hand holds them. */
export function highestFirst(rolls: number[]): number[] {
  return rolls.sort((one, other) => other - one);
}

/** Two cards strike in turn, each blow may be answered, and it ends with a death or the last roll. */
export class Exchange {
  readonly ruleset: Ruleset;
  readonly fighters: Pair<Fighter>;
  readonly hands: Pair<number[]>;
  attacker: Seat;
  /** Whether the attacker's next blow has its `fury` or `bolt` behind it. */
  charged = false;
  /** The blow that waits for an answer. */
  threat: { readonly roll: number; readonly critical: boolean; readonly impact: Impact } | null =
    null;
  /** What each seat's rolls do, worked out when first asked for, and shared with copies. */
  private readonly impacts: Pair<Impact[]>;

  /** It writes on the cards and the hands that it is given. */
  constructor(
    ruleset: Ruleset,
    fighters: Pair<Fighter>,
    hands: Pair<number[]>,
    attacker: Seat,
    impacts: Pair<Impact[]> = [new Array(101), new Array(101)],
  ) {
    this.ruleset = ruleset;
    this.fighters = fighters;
    this.hands = hands;
    this.attacker = attacker;
    this.impacts = impacts;
  }

  /** The round that a seat sees, on copies of its cards. A hidden hand is left empty. */
  static of(view: View, fight: Fight, ruleset: Ruleset): Exchange {
    const fighter = (seat: Seat): Fighter => {
      const { cards } = view.players[seat];
      const place = cards.findIndex(({ id }) => id === fight.cards[seat]);
      return { ...at(cards, place) };
    };
    const hand = (seat: Seat): number[] => [...(view.hands?.[seat].rolls ?? [])];
    const fighters: Pair<Fighter> = [fighter(0), fighter(1)];
    const exchange = new Exchange(ruleset, fighters, [hand(0), hand(1)], fight.attacker);
    exchange.charged = fight.charged;
    if (fight.threat) exchange.threaten(fight.threat.roll, fight.threat.critical);
    return exchange;
  }

  /** The player who must act. */
  get turn(): Seat {
    return this.threat ? rival(this.attacker) : this.attacker;
  }

  get over(): boolean {
    const { fighters, hands } = this;
    if (fighters[0].health === 0 || fighters[1].health === 0) return true;
    return !this.threat && hands[0].length === 0 && hands[1].length === 0;
  }

  /** Whether the player who must act can use their card's ability. */
  get abilityIsOpen(): boolean {
    return canUseAbility(this.fighters[this.turn], this.threat ? "defence" : "attack");
  }

  /** What all may know of the round. */
  get fight(): Fight {
    const { fighters, attacker, charged, threat } = this;
    return {
      cards: [fighters[0].id, fighters[1].id],
      attacker,
      charged,
      threat: threat && {
        roll: threat.roll,
        damage: threat.impact.damage,
        critical: threat.critical,
      },
    };
  }

  legal(): ExchangeAction[] {
    const type = this.threat ? "parry" : "strike";
    const rolls = [...new Set(this.hands[this.turn])];
    const actions = rolls.map((roll): ExchangeAction => ({ type, roll }));
    if (this.threat) actions.unshift({ type: "take" });
    if (this.abilityIsOpen) actions.push({ type: "ability" });
    return actions;
  }

  /** Does a legal action, and adds what happens to `events`, if anyone is listening. */
  apply(action: ExchangeAction, random: Random, events?: Event[]): void {
    if (action.type === "strike") this.strike(action.roll, random, events);
    else if (action.type === "parry") this.parry(action.roll, events);
    else if (action.type === "ability") this.useAbility(random, events);
    else this.resolve(this.threat?.impact, events);
  }

  /** A copy that goes on with these cards and hands. */
  copyWith(fighters: Pair<Fighter>, hands: Pair<number[]>): Exchange {
    const copy = new Exchange(this.ruleset, fighters, hands, this.attacker, this.impacts);
    copy.charged = this.charged;
    copy.threat = this.threat;
    return copy;
  }

  /** What a seat's roll does to the other card, with no luck, ability or answer. */
  plainImpact(seat: Seat, roll: number): Impact {
    const { ruleset, fighters } = this;
    const known = this.impacts[seat];
    known[roll] ??= impactOf(ruleset, fighters[seat], fighters[rival(seat)], roll, false);
    return known[roll];
  }

  /** What the attacker's next blow does if it is let through. */
  nextImpact(roll: number, critical: boolean): Impact {
    const { ruleset, fighters, attacker } = this;
    const impact = critical
      ? impactOf(ruleset, fighters[attacker], fighters[rival(attacker)], roll, true)
      : this.plainImpact(attacker, roll);
    const isFurious = this.charged && fighters[attacker].ability === "fury";
    return isFurious ? scaleImpact(impact, FURY_PERCENT, ruleset.rules) : impact;
  }

  private strike(roll: number, random: Random, events?: Event[]): void {
    const { rules } = this.ruleset;
    const defending = rival(this.attacker);
    const [attacker, defender] = [this.fighters[this.attacker], this.fighters[defending]];
    const isBolt = this.charged && attacker.ability === "bolt";
    const misses = !isBolt && isDodged(rules, random);
    this.spend(this.attacker, roll);
    const impact = this.threaten(roll, isCriticalHit(rules, random));
    const { damage } = impact;
    events?.push({ type: "strike", attacker: attacker.id, defender: defender.id, roll, damage });
    // Whether an answer is asked for depends on what all can see, so it gives no secret away.
    const canAnswer = this.hands[defending].length > 0 || canUseAbility(defender, "defence");
    const isScratch = damage <= rules.minimumDamage && damage < defender.health;
    if (misses) this.resolve(undefined, events);
    else if (isBolt || isScratch || !canAnswer) this.resolve(impact, events);
  }

  private threaten(roll: number, critical: boolean): Impact {
    const impact = this.nextImpact(roll, critical);
    this.threat = { roll, critical, impact };
    return impact;
  }

  private parry(roll: number, events?: Event[]): void {
    if (!this.threat) return;
    const { impact } = this.threat;
    const left = scaleImpact(impact, 100 - roll, this.ruleset.rules);
    const card = this.fighters[this.turn].id;
    this.spend(this.turn, roll);
    events?.push({ type: "parry", card, roll, blocked: impact.damage - left.damage });
    this.resolve(left, events);
  }

  private useAbility(random: Random, events?: Event[]): void {
    const seat = this.turn;
    const card = this.fighters[seat];
    const { ability } = card;
    if (!ability) return;
    card.abilityUsed = true;
    events?.push({ type: "ability", card: card.id, ability });
    switch (ability) {
      case "fury":
      case "bolt":
        this.charged = true;
        break;
      case "rally": {
        const rolls = drawRolls(RALLY_ROLLS, random, this.hands[seat]);
        this.hands[seat] = rolls;
        events?.push({ type: "rolls-drawn", seat, count: rolls.length, rolls: [...rolls] });
        break;
      }
      case "mend": {
        const amount = mendable(card);
        card.health += amount;
        events?.push({ type: "heal", card: card.id, trait: ability, amount, health: card.health });
        break;
      }
      case "evade":
        this.resolve(undefined, events);
        break;
      case "deflect":
        this.deflect(events);
    }
  }

  private deflect(events?: Event[]): void {
    if (!this.threat) return;
    const { impact } = this.threat;
    const left = scaleImpact(impact, 100 - DEFLECT_PERCENT, this.ruleset.rules);
    const counter = left.counter + impact.damage - left.damage;
    this.resolve({ ...left, counter, causes: { ...left.causes, counter: "deflect" } }, events);
  }

  // The blow in the air lands with this impact, or misses if there is none. Then the turn passes.
  private resolve(impact: Impact | undefined, events?: Event[]): void {
    if (!this.threat) return;
    const defending = rival(this.attacker);
    const [attacker, defender] = [this.fighters[this.attacker], this.fighters[defending]];
    if (impact) land(attacker, defender, this.threat.roll, this.threat.critical, impact, events);
    else events?.push({ type: "dodge", attacker: attacker.id, defender: defender.id });
    this.threat = null;
    this.charged = false;
    if (this.hands[defending].length > 0) this.attacker = defending;
  }

  private spend(seat: Seat, roll: number): void {
    const hand = this.hands[seat];
    // This is `splice`, which is too slow for the bots' search.
    for (let place = hand.indexOf(roll) + 1; place < hand.length; place++) {
      hand[place - 1] = at(hand, place);
    }
    hand.pop();
  }
}
