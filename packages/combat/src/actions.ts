import { type Advance, quote, TartariaError } from "@tartaria/core";

/** A player takes a card from those that lie face up, under rules with a draft. */
export interface DraftCard {
  /** The kind of action. */
  readonly type: "draft";
  /** One of the cards that nobody has taken. */
  readonly card: number;
}

/** A player sends a card into the round, under rules that let them choose. */
export interface PickCard {
  /** The kind of action. */
  readonly type: "pick";
  /** One of their living cards. */
  readonly card: number;
}

/** A player spends a roll from their hand, under rules that deal the rolls. */
export interface SpendRoll {
  /** To attack with it, or to stop that percentage of the rival's blow. */
  readonly type: "strike" | "parry";
  /** One of their rolls. */
  readonly roll: number;
}

/** A player lets a blow land, and keeps their rolls. */
export interface TakeBlow {
  /** The kind of action. */
  readonly type: "take";
}

/** A player uses the ability of their card in the round. */
export interface UseAbility {
  /** The kind of action. */
  readonly type: "ability";
}

/** What a player can do in a round that is fought with dealt rolls. */
export type ExchangeAction = SpendRoll | TakeBlow | UseAbility;

/** The first `advance` opens the match. Where nobody picks cards, each later one starts a round. */
export type Action = Advance | DraftCard | PickCard | ExchangeAction;

/** The legal action that someone means, free of any other fields. Throws `illegal-action`. */
export function acceptAction(action: Action, legal: readonly Action[]): Action {
  const accepted = legal.find((option) => isSameAction(option, action));
  if (accepted) return accepted;
  const options = legal.map(quote).join(", ");
  const summary =
    legal.length === 0
      ? { en: "The match is over.", es: "La partida ha terminado." }
      : {
          en: `${quote(action)} is not legal now. These are: ${options}.`,
          es: `${quote(action)} no es legal ahora. Lo son: ${options}.`,
        };
  throw new TartariaError("illegal-action", summary);
}

/** Whether an unchecked action is a given legal one. */
export function isSameAction(legal: Action, action: Action): boolean {
  if (action?.type !== legal.type) return false;
  if ("card" in legal) return "card" in action && action.card === legal.card;
  return !("roll" in legal) || ("roll" in action && action.roll === legal.roll);
}
