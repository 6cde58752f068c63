import { expected, type Problem } from "@tartaria/core";
import { ANY, badExtension, checkOptions, INVALID_RULES } from "@tartaria/core/engine";
import { type Attacker, type Defender, damage } from "./damage.js";
import type { Rules } from "./rules.js";

/** A card as a trait sees it. Health is left out, which is what keeps the odds exact. */
export type Duellist = Attacker & Defender;

/** A blow that is landing. */
export interface Blow {
  /** Which of the two has the trait. The attacker's acts first. */
  readonly role: "attacker" | "defender";
  /** The card that strikes. */
  readonly attacker: Duellist;
  /** The card that is struck. */
  readonly defender: Duellist;
  /** From 1 to 100. */
  readonly roll: number;
  /** What it is about to deal, before a critical hit multiplies that. */
  readonly damage: number;
  /** The rules in force. */
  readonly rules: Rules;
}

/** What a trait does to a blow. Each amount is rounded down. */
export interface Effect {
  /** What the blow deals instead; never less than the rules' minimum. */
  readonly damage?: number;
  /** What a defender that survives regains; always less than the blow dealt, so that matches end. */
  readonly heal?: number;
  /** What the attacker regains. Together with `heal`, it is always less than the blow dealt. */
  readonly drain?: number;
  /** What a defender that survives deals back. It can kill. */
  readonly counter?: number;
}

/** A race's gift. It is asked of every blow that the race deals or takes, and must be deterministic. */
export type Trait = (blow: Blow) => Effect | undefined;

/** Functions of your own, by kind and then by the name that rules call them. */
export interface Extensions {
  /** For a race's `trait`. */
  readonly trait?: Readonly<Record<string, Trait>>;
}

/** Rules, with the function of each race that has a trait. */
export interface Ruleset {
  readonly rules: Rules;
  readonly traits: ReadonlyMap<string, { readonly name: string; readonly act: Trait }>;
}

/** All that a blow does, with the trait behind each part. */
export interface Impact {
  damage: number;
  heal: number;
  drain: number;
  counter: number;
  readonly causes: { -readonly [Part in keyof Effect]?: string };
}

const WEAK_ROLL = 25;
const LARGEST_EFFECT = 1_000_000_000;

const BUILT_IN: Readonly<Record<string, Trait>> = {
  regeneration: (blow) => (blow.role === "defender" ? { heal: blow.damage / 5 } : undefined),
  piercing: ({ role, attacker, roll, rules }) =>
    role === "attacker"
      ? { damage: damage(attacker, { armor: 0, speed: 0 }, roll, rules) }
      : undefined,
  counter: ({ role, defender, roll }) =>
    role === "defender" && roll <= WEAK_ROLL ? { counter: defender.strength } : undefined,
  drain: (blow) => (blow.role === "attacker" ? { drain: blow.damage / 4 } : undefined),
};

/** Looks up every trait that rules name. Throws `invalid-rules` for those that nothing defines. */
export function makeRuleset(rules: Rules, extensions?: Extensions): Ruleset {
  if (extensions) checkOptions(extensions, ["trait"], "extensions");
  const known = extensions?.trait ? { ...BUILT_IN, ...extensions.trait } : BUILT_IN;
  const traits = new Map<string, { name: string; act: Trait }>();
  const problems: Problem[] = [];
  for (const race in rules.races) {
    const name = rules.races[race]?.trait;
    if (name == null) continue;
    const act = Object.hasOwn(known, name) ? known[name] : undefined;
    if (typeof act === "function") traits.set(race, { name, act });
    else problems.push(unknownTrait(race, name, Object.keys(known).join(", ")));
  }
  if (problems.length === 0) return { rules, traits };
  throw INVALID_RULES.with(problems);
}

/** What a blow that is not dodged does. The match and the odds both ask here. */
export function impactOf(
  ruleset: Ruleset,
  attacker: Duellist,
  defender: Duellist,
  roll: number,
  critical: boolean,
): Impact {
  const { rules, traits } = ruleset;
  const dealt = damage(attacker, defender, roll, rules);
  const impact: Impact = { damage: dealt, heal: 0, drain: 0, counter: 0, causes: {} };
  if (traits.size > 0) {
    applyTrait(impact, "attacker", attacker, defender, roll, ruleset);
    applyTrait(impact, "defender", attacker, defender, roll, ruleset);
  }
  if (critical) impact.damage = Math.ceil((impact.damage * rules.critical.percent) / 100);
  return limitHealing(impact);
}

/** A percentage of a blow, as after a parry. What it heals and drains changes in step. */
export function scaleImpact(impact: Impact, percent: number, rules: Rules): Impact {
  return limitHealing({
    damage: scaleDamage(impact.damage, percent, rules),
    heal: Math.floor((impact.heal * percent) / 100),
    drain: Math.floor((impact.drain * percent) / 100),
    counter: impact.counter,
    causes: impact.causes,
  });
}

/** A percentage of some damage, rounded up, and never less than the rules' minimum. */
export function scaleDamage(dealt: number, percent: number, rules: Rules): number {
  return Math.max(rules.minimumDamage, Math.ceil((dealt * percent) / 100));
}

// Every blow leaves the two cards less health between them, which is why every match ends.
function limitHealing(impact: Impact): Impact {
  impact.heal = Math.min(impact.heal, impact.damage - 1);
  impact.drain = Math.min(impact.drain, impact.damage - 1 - impact.heal);
  return impact;
}

function applyTrait(
  impact: Impact,
  role: Blow["role"],
  attacker: Duellist,
  defender: Duellist,
  roll: number,
  { rules, traits }: Ruleset,
): void {
  const trait = traits.get((role === "attacker" ? attacker : defender).race);
  if (!trait) return;
  const effect = trait.act({
    role,
    attacker: withoutHealth(attacker),
    defender: withoutHealth(defender),
    roll,
    damage: impact.damage,
    rules,
  });
  if (!effect) return;
  // Each part by its name, since a loop over the names would be much of a simulation's time.
  const { damage: dealt, heal, drain, counter } = effect;
  if (dealt !== undefined) setPart(impact, "damage", dealt, rules.minimumDamage, trait.name);
  if (heal !== undefined) setPart(impact, "heal", heal, 0, trait.name);
  if (drain !== undefined) setPart(impact, "drain", drain, 0, trait.name);
  if (counter !== undefined) setPart(impact, "counter", counter, 0, trait.name);
}

function setPart(
  impact: Impact,
  part: keyof Effect,
  amount: number,
  least: number,
  trait: string,
): void {
  if (!Number.isFinite(amount)) {
    throw badExtension(`trait.${trait}.${part}`, ANY.number, amount);
  }
  const whole = Math.min(Math.max(least, Math.floor(amount)), LARGEST_EFFECT);
  if (whole !== impact[part]) impact.causes[part] = trait;
  impact[part] = whole;
}

function withoutHealth({ race, speed, dexterity, strength, level, armor }: Duellist): Duellist {
  return { race, speed, dexterity, strength, level, armor };
}

function unknownTrait(race: string, name: string, known: string): Problem {
  const allowed = { en: `null, or one of: ${known}`, es: `null, o uno de estos: ${known}` };
  return { path: `races.${race}.trait`, extension: `trait.${name}`, ...expected(allowed, name) };
}
