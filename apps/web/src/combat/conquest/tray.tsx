import skull from "icon:death-skull";
import {
  type Action,
  describeAction,
  describeEffect,
  preview,
  type SpendRoll,
  type TableState,
} from "@tartaria/combat";
import type { JSX } from "preact";
import { takeFocus } from "../../shell/focus.js";
import { Icon } from "../../shell/icon.js";
import { say } from "../../shell/language.js";
import { type Asking, Cover, useAsking } from "./prompt.js";
import { rollsInView, type Seating } from "./seating.js";

interface TrayProps {
  readonly state: TableState;
  readonly seating: Seating;
}

interface ChoiceProps<Choice extends Action> {
  readonly asking: Asking;
  readonly action: Choice;
}

/** The player's rolls in a round. On their turn each shows what it would do, beside their other choices. */
export function Tray({ state, seating }: TrayProps): JSX.Element {
  const asking = useAsking(seating);
  const rolls = rollsInView(seating, state) ?? [];
  const legal = asking?.turn.legal ?? [];
  return (
    <div class="tray" data-keep-clear>
      <Cover seating={seating} state={state} />
      <div class="rolls">
        {rolls.map((roll, place) => {
          const action = legal.find((one): one is SpendRoll => "roll" in one && one.roll === roll);
          return asking && action ? (
            <Roll key={place} asking={asking} action={action} />
          ) : (
            <span key={place} class="roll">
              <b>{roll}</b>
            </span>
          );
        })}
      </div>
      <div class="other-moves">
        {asking &&
          legal
            .filter((action) => !("roll" in action))
            .map((action) => <OtherMove key={action.type} asking={asking} action={action} />)}
      </div>
    </div>
  );
}

function Roll({ asking: { turn, settled, act }, action }: ChoiceProps<SpendRoll>): JSX.Element {
  const { deals, takes, forgoes, kills, dies } = preview(turn.view, action);
  const words = `${say(describeAction(turn.view, action))}: ${say(describeEffect(turn.view, action))}`;
  const isStrike = action.type === "strike";
  const note = isStrike
    ? { en: "deals", es: "hace" }
    : { en: `worth ${forgoes}`, es: `vale ${forgoes}` };
  return (
    <button
      ref={action === turn.legal[0] ? takeFocus : undefined}
      type="button"
      class={`roll ${action.type}`}
      title={words}
      aria-disabled={!settled}
      onClick={() => act(action)}
    >
      <span class="unseen">{words}</span>
      <b aria-hidden="true">{action.roll}</b>
      <small aria-hidden="true">{say(note)}</small>
      <span class="outcome" aria-hidden="true">
        {(kills || dies) && <Icon shape={skull} />}
        {isStrike ? deals : `−${takes}`}
      </span>
    </button>
  );
}

function OtherMove({ asking: { turn, settled, act }, action }: ChoiceProps<Action>): JSX.Element {
  return (
    <button
      ref={action === turn.legal[0] ? takeFocus : undefined}
      type="button"
      class={`other-move ${action.type}`}
      aria-disabled={!settled}
      onClick={() => act(action)}
    >
      <b>{say(describeAction(turn.view, action))}</b>{" "}
      <small>{say(describeEffect(turn.view, action))}</small>
    </button>
  );
}
