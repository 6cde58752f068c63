import type { Localized } from "../language.js";
import type { Random } from "../random.js";

/** A text in one language, or in each. */
export type Text = string | Localized;

/** The values that each setting may have. The first is its default. */
export type SettingChoices = Readonly<Record<string, readonly (string | number | boolean)[]>>;

/** One value for each setting. */
export type SettingsOf<Choices extends SettingChoices> = {
  readonly [Name in keyof Choices]: Choices[Name][number];
};

/** A game's own words. Without them, views and actions are told by their fields. */
export interface Words<Action, View> {
  /** What players call the game. */
  readonly title?: Text;
  /** How to play. */
  readonly rules?: Text;
  /** An action in a few words. */
  action?(action: Action): Text;
  /** A seat's view, in any number of lines. */
  view?(view: View): Text;
}

/** The rules of a game, as {@link defineGame} takes them. Actions and views are plain JSON. */
export interface GameRules<
  State = unknown,
  Action extends { readonly type: string } = { readonly type: string },
  View = unknown,
  Choices extends SettingChoices = SettingChoices,
> {
  /** What replays, logs and commands call it: small letters, digits and hyphens. */
  readonly name: string;
  /** How many can play: the least and the most, or one number. The least usually do. */
  readonly seats: number | readonly [least: number, most: number];
  /** The values that each of its settings may have. The first is the default. */
  readonly settings?: Choices;
  /** The state at the start. All chance must come from `random`, here and in `apply`. */
  setup(match: {
    readonly seats: number;
    readonly random: Random;
    readonly settings: SettingsOf<Choices>;
  }): State;
  /** The seat that must act, or null when the match is over. */
  turn(state: State): number | null;
  /** The actions open to that seat. There must be at least one. */
  legal(state: State, seat: number): readonly Action[];
  /** Does one of those actions, by changing the state in place. */
  apply(state: State, action: Action, random: Random, seat: number): void;
  /** What a seat may know. This is the only place that keeps secrets. An onlooker's seat is -1. */
  view(state: State, seat: number): View;
  /** The seats that have won a match that is over. */
  winners(state: State): readonly number[];
  /** Whether everyone is told of an action. By default only the seat that did it is. */
  isPublic?(action: Action): boolean;
  /** Bots besides `random`, from the weakest up. The last is the usual one. */
  readonly bots?: Readonly<
    Record<
      string,
      (
        view: View,
        legal: readonly Action[],
        random: Random,
        seat: number,
      ) => Action | Promise<Action>
    >
  >;
  /** Its own words. */
  readonly words?: Words<Action, View>;
}
