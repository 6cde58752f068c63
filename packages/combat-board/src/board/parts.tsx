// What several scenes have: a house under its name, a choice, and the question of the moment.
import { type Action, type Seat, turnPrompt } from "@tartaria/combat";
import type { Localized } from "@tartaria/core";
import { Onward, useAttention, useWords } from "@tartaria/element-kit";
import type { ComponentChildren, JSX } from "preact";
import { useTable } from "./table.js";

interface PartProps {
  readonly class: string;
  readonly children?: ComponentChildren;
}

/** A house in its colour and under its name, which is marked if it is the player's. */
export function House({
  seat,
  class: look,
  children,
}: PartProps & { readonly seat: Seat }): JSX.Element {
  const { say } = useWords();
  const table = useTable();
  return (
    <div class={`${look} side-${seat}`}>
      <h2>
        {table.state.players[seat].name}
        {seat === table.seat && <span class="own-house"> {say({ en: "(you)", es: "(tú)" })}</span>}
      </h2>
      {children}
    </div>
  );
}

/** The button of a legal action. The first takes the focus. */
export function Choice({
  action,
  ...button
}: PartProps & { readonly action: Action; readonly title?: string }): JSX.Element {
  const { turn, act } = useTable();
  const { takeFocus } = useAttention();
  return (
    <button
      {...button}
      ref={action === turn?.legal[0] ? takeFocus : undefined}
      type="button"
      aria-disabled={!act}
      data-keep-clear
      onClick={() => act?.(action)}
    />
  );
}

/** The question of the moment, over what a newcomer needs to answer it. It says `otherwise` while nobody here is asked. */
export function Prompt({ otherwise }: { readonly otherwise?: Localized }): JSX.Element {
  const { say } = useWords();
  const { turn, coveredFor } = useTable();
  const idle =
    coveredFor === undefined ? otherwise : { en: "Pass the screen.", es: "Pasa la pantalla." };
  const { question, lesson } = turn ? turnPrompt(turn) : { question: idle, lesson: undefined };
  return (
    <div class="asking" data-keep-clear>
      <p class={turn ? "question" : "question muted"} role="status">
        {question && say(question)}
      </p>
      <p class="lesson muted">{lesson && say(lesson)}</p>
    </div>
  );
}

/** What stands in place of a turn until its player has the shared screen. */
export function Cover(): JSX.Element | null {
  const { say } = useWords();
  const { state, coveredFor: seat, uncover } = useTable();
  if (seat === undefined) return null;
  const name = state.players[seat]?.name;
  const words = state.hands?.[seat]?.count
    ? { en: `I am ${name}: show my rolls`, es: `Soy ${name}: ver mis tiradas` }
    : { en: `I am ${name}: show my turn`, es: `Soy ${name}: ver mi turno` };
  return (
    <Onward key={seat} settlingMs={250} onClick={uncover}>
      {say(words)}
    </Onward>
  );
}
