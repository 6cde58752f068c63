import type { Reward, RoundStarted } from "../events.js";

/** Ways to say the same thing about two cards. */
export type Variants = readonly ((one: string, other: string) => string)[];

/** How hard a blow was, which decides the words for it. */
export type Force = "graze" | "hit" | "heavy" | "crushing";

/** All that the narration says, in one language. */
export interface Phrases {
  readonly title: string;
  readonly opening: (date: string, seed: string | undefined) => string;
  readonly player: (number: number, name: string) => string;
  readonly life: (birthDate: string, age: number) => string;
  readonly pool: string;
  readonly drafter: (player: string) => string;
  readonly drafted: (player: string, card: string) => string;
  readonly dealt: (player: string, count: number) => string;
  readonly drew: (player: string, count: number) => string;
  readonly picked: (player: string) => string;
  readonly strike: (card: string, roll: number, damage: number) => string;
  /** A slight blow with dealt rolls, where the usual words would tell of parries that were not made. */
  readonly scratch: Variants;
  readonly parry: (card: string, roll: number, blocked: number) => string;
  readonly ability: (card: string, name: string, effect: string) => string;
  readonly round: (number: number) => string;
  readonly pairing: Variants;
  readonly starter: Readonly<Record<RoundStarted["reason"], (player: string) => string>>;
  readonly blow: Readonly<Record<Force, Variants>>;
  readonly wound: (damage: number, defender: string, health: number) => string;
  readonly critical: string;
  readonly dodge: Variants;
  readonly counter: Variants;
  readonly heal: (card: string, amount: number, health: number, trait: string) => string;
  readonly death: readonly ((card: string) => string)[];
  readonly reward: Readonly<
    Record<Reward["stat"], (card: string, amount: number, value: number) => string>
  >;
  readonly drawn: Variants;
  readonly throne: (player: string) => string;
  readonly honours: (rounds: number) => string;
  readonly alive: string;
  readonly dead: string;
}
