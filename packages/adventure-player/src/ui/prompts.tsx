// Small panels that ask one thing.

import { isUpgrade } from "@tartaria/adventure/front-end";
import { Button } from "@tartaria/element-kit";
import type { JSX } from "preact";
import type { Question } from "../director.js";
import { useDirector, useSession, useWords } from "./context.js";
import { Panel, Sprite } from "./parts.js";

/** Offers to put on equipment that has just been gained, so that none is forgotten in the bag. */
export function Find(): JSX.Element {
  const director = useDirector();
  const { play } = useSession();
  const { say, text } = useWords();
  const id = director.find ?? "";
  // The answer that is ready to press never leaves the hero worse off.
  const isBetter = isUpgrade(play.game, id);
  const { state, world } = play.game;
  const worn = state.worn[world.content.items[id]?.slot ?? ""];
  const decide = (equip: boolean): void => {
    director.dismissFind();
    if (equip) play.give({ type: "equip", id });
  };
  return (
    <Panel key={id} class="prompt frame find" label={text(`item.${id}`)}>
      <Sprite name={`item-${id}`} />
      <h2>{text(`item.${id}`)}</h2>
      <p>{text(`item.${id}.about`)}</p>
      {worn && (
        <p class="faint">
          {say({ en: "In use:", es: "En uso:" })} {text(`item.${worn}`)}.{" "}
          {text(`item.${worn}.about`)}
        </p>
      )}
      <div class="choices" data-keep-clear>
        <Button class={isBetter ? "gold" : ""} onClick={() => decide(true)}>
          {say({ en: "Equip", es: "Equipar" })}
        </Button>
        <Button
          class={isBetter ? "" : "gold"}
          data-first={!isBetter || undefined}
          onClick={() => decide(false)}
        >
          {say({ en: "Put in the bag", es: "A la bolsa" })}
        </Button>
      </div>
    </Panel>
  );
}

/** Asks before a save is lost. */
export function Query({ question }: { readonly question: Question }): JSX.Element {
  const director = useDirector();
  const { say } = useWords();
  const answer = (yes: boolean): void => {
    director.question.value = undefined;
    if (yes) question.proceed();
  };
  return (
    <Panel class="prompt frame" label={say({ en: "Are you sure?", es: "¿Seguro?" })}>
      <p>{say(question.text)}</p>
      <div class="choices" data-keep-clear>
        <Button onClick={() => answer(true)} en="Replace it" es="Sustituir" />
        <Button data-first onClick={() => answer(false)} en="Cancel" es="Cancelar" />
      </div>
    </Panel>
  );
}
