import skull from "icon:death-skull";
import { type Action, describeAction, describeEffect, preview, type View } from "@tartaria/combat";
import { Icon, useWords } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { Choice, Cover } from "./parts.js";
import { rollsInView, useTable } from "./table.js";

/** The player's rolls in a round. On their turn each shows what it would do, beside their other choices. */
export function Tray(): JSX.Element {
  const table = useTable();
  const { turn } = table;
  return (
    <div class="tray" data-keep-clear>
      <Cover />
      <div class="rolls spread">
        {rollsInView(table)?.map((roll, place) => {
          const action = turn?.legal.find((one) => "roll" in one && one.roll === roll);
          if (turn && action) return <Move key={place} view={turn.view} action={action} />;
          return (
            <span key={place} class="roll">
              <b>{roll}</b>
            </span>
          );
        })}
      </div>
      <div class="other-moves spread">
        {turn?.legal
          .filter((action) => !("roll" in action))
          .map((action) => (
            <Move key={action.type} view={turn.view} action={action} />
          ))}
      </div>
    </div>
  );
}

function Move({ view, action }: { readonly view: View; readonly action: Action }): JSX.Element {
  const { say } = useWords();
  const { extensions } = useTable();
  const label = say(describeAction(view, action));
  const effect = say(describeEffect(view, action, extensions));
  if (!("roll" in action)) {
    return (
      <Choice class={`other-move ${action.type}`} action={action}>
        <b>{label}</b> <small>{effect}</small>
      </Choice>
    );
  }
  const { deals, takes, forgoes, kills, dies } = preview(view, action, extensions);
  const isStrike = action.type === "strike";
  const note = isStrike
    ? { en: "deals", es: "hace" }
    : { en: `worth ${forgoes}`, es: `vale ${forgoes}` };
  return (
    <Choice class={`roll ${action.type}`} action={action} title={`${label}: ${effect}`}>
      <span class="unseen">{`${label}: ${effect}`}</span>
      <b aria-hidden="true">{action.roll}</b>
      <small aria-hidden="true">{say(note)}</small>
      <span class="outcome" aria-hidden="true">
        {(kills || dies) && <Icon shape={skull} />}
        {isStrike ? deals : `−${takes}`}
      </span>
    </Choice>
  );
}
