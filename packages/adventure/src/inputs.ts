import { type Localized, TartariaError } from "@tartaria/core";

/** A tick of walking and archery. It is the only input under which the world moves. */
export interface Move {
  /** The kind of input. */
  readonly type: "move";
  /** -1 for left, 1 for right, or 0. */
  readonly x: number;
  /** -1 for up, 1 for down, or 0. */
  readonly y: number;
  /** Whether the bow is held drawn. Letting go shoots. */
  readonly draw: boolean;
}

/** `interact` talks, opens, cuts, casts, strikes, or goes on to the next line. `leave` leaves a shop. */
export interface Press {
  /** The kind of input. */
  readonly type: "interact" | "leave";
}

/** An answer, a trade, a use of the hero's things, or a change of difficulty. */
export interface Command {
  /** The kind of input. `buy-back` undoes a sale made since the shop opened. */
  readonly type: "answer" | "buy" | "sell" | "buy-back" | "equip" | "use" | "learn" | "difficulty";
  /** The answer, the item, the skill or the difficulty. */
  readonly id: string;
}

/** What the player does in one tick. */
export type Input = Move | Press | Command;

/** The error for an input that the rules refuse. */
export function illegal(reason: Localized): TartariaError {
  return new TartariaError("illegal-action", reason);
}
