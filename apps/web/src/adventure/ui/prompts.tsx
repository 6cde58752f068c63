// Small panels that ask one thing.
import type { JSX } from "preact";
import { say } from "../../shell/language.js";
import type { Director, Question } from "../director.js";
import type { Play } from "../play.js";
import { text } from "../words.js";
import { Panel, Sprite } from "./parts.js";

/** Offers to put on equipment that has just been gained, so that none is forgotten in the bag. */
export function Find({
  director,
  play,
}: {
  readonly director: Director;
  readonly play: Play;
}): JSX.Element {
  const [id = "", ...rest] = director.finds.value;
  const { state, world } = play.game;
  const worn = state.worn[world.content.items[id]?.slot ?? ""];
  const decide = (equip: boolean): void => {
    if (equip) play.give({ type: "equip", id });
    director.finds.value = rest;
  };
  return (
    <Panel key={id} class="prompt frame find" label={text(`item.${id}`)}>
      <Sprite name={`icon-${id}`} />
      <h2>{text(`item.${id}`)}</h2>
      <p>{text(`item.${id}.about`)}</p>
      {worn && (
        <p class="faint">
          {say({ en: "In use:", es: "En uso:" })} {text(`item.${worn}`)}.{" "}
          {text(`item.${worn}.about`)}
        </p>
      )}
      <div class="choices">
        <button type="button" class="gold" onClick={() => decide(true)}>
          {say({ en: "Equip", es: "Equipar" })}
        </button>
        <button type="button" onClick={() => decide(false)}>
          {say({ en: "Put in the bag", es: "A la bolsa" })}
        </button>
      </div>
    </Panel>
  );
}

/** Asks before a save is lost. */
export function Query({
  director,
  question,
}: {
  readonly director: Director;
  readonly question: Question;
}): JSX.Element {
  const answer = (yes: boolean): void => {
    director.question.value = undefined;
    if (yes) question.proceed();
  };
  return (
    <Panel class="prompt frame" label={say({ en: "Are you sure?", es: "¿Seguro?" })}>
      <p>{say(question.text)}</p>
      <div class="choices">
        <button type="button" onClick={() => answer(true)}>
          {say({ en: "Replace it", es: "Sustituir" })}
        </button>
        <button type="button" data-first onClick={() => answer(false)}>
          {say({ en: "Cancel", es: "Cancelar" })}
        </button>
      </div>
    </Panel>
  );
}
