import { type Action, type Match, type TableState, turnPrompt } from "@tartaria/combat";
import type { Turn } from "@tartaria/core";
import { useSettled } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useKeys } from "../../shell/keys.js";
import { say } from "../../shell/language.js";
import { SettledButton } from "../../shell/settled-button.js";
import type { Seating } from "./seating.js";

/** A turn that a person can answer now. */
export interface Asking {
  readonly turn: Turn<Match>;
  /** False for a moment at first, during which it takes no answer. */
  readonly settled: boolean;
  readonly act: (action: Action) => void;
}

/** Long enough to drop a press that was meant for the last turn, and too short to be waited for. */
const SETTLING_MS = 250;
const PASS_THE_SCREEN = { en: "Pass the screen.", es: "Pasa la pantalla." };

/**
 * The turn to answer, if there is one. It also takes the keys: a digit
 * for each card or roll in order, 0 to take a blow, and A for the ability.
 */
export function useAsking(seating: Seating | undefined): Asking | undefined {
  const turn = seating?.turn.value;
  const settled = useSettled(turn, SETTLING_MS);
  const act = (action: Action): void => {
    if (turn && settled) seating?.act(turn, action);
  };
  let listed = 0;
  const keyOf = ({ type }: Action): string =>
    type === "take" ? "0" : type === "ability" ? "a" : String(++listed);
  useKeys(
    Object.fromEntries(turn?.legal.map((action) => [keyOf(action), () => act(action)]) ?? []),
  );
  return turn && { turn, settled, act };
}

interface PromptProps {
  readonly seating: Seating | undefined;
  /** What to say while nobody here is asked anything. */
  readonly otherwise: string;
}

/** The question of the moment, over what a newcomer needs to answer it. */
export function Prompt({ seating, otherwise }: PromptProps): JSX.Element {
  const turn = seating?.turn.value;
  const idle = seating?.coveredFor.value === undefined ? otherwise : say(PASS_THE_SCREEN);
  const lesson = turn && turnPrompt(turn).lesson;
  return (
    <div class="asking" data-keep-clear>
      <p class={turn ? "question" : "question muted"} role="status">
        {turn ? say(turnPrompt(turn).question) : idle}
      </p>
      <p class="lesson">{lesson && say(lesson)}</p>
    </div>
  );
}

interface CoverProps {
  readonly seating: Seating | undefined;
  readonly state: TableState;
}

/** What stands in place of a turn until its player has the shared screen. */
export function Cover({ seating, state }: CoverProps): JSX.Element | null {
  const seat = seating?.coveredFor.value;
  if (seat === undefined) return null;
  const name = state.players[seat]?.name;
  return (
    <SettledButton key={seat} settlingMs={SETTLING_MS} onClick={() => seating?.uncover()}>
      {say(
        state.hands?.[seat]?.count
          ? { en: `I am ${name}: show my rolls`, es: `Soy ${name}: ver mis tiradas` }
          : { en: `I am ${name}: show my turn`, es: `Soy ${name}: ver mi turno` },
      )}
    </SettledButton>
  );
}
