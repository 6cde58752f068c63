import { playTime, progressOf } from "@tartaria/adventure";
import { Button, useSettled } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useDirector, useSession, useWords } from "./context.js";
import { Panel, Sprite, shrinkToFit } from "./parts.js";

/** A player who is pressing on through the last lines must not close the honours unseen. */
const LEAST_SHOWN_MS = 1500;

/** How much of the world has been done. */
export function Tally(): JSX.Element {
  const { say } = useWords();
  const { ticks, quests, chests, secrets } = progressOf(useSession().play.game);
  const figures = [
    [{ en: "Time", es: "Tiempo" }, playTime(ticks)],
    [{ en: "Quests", es: "Misiones" }, `${quests.done}/${quests.total}`],
    [{ en: "Chests", es: "Cofres" }, `${chests.done}/${chests.total}`],
    [{ en: "Secrets", es: "Secretos" }, `${secrets.done}/${secrets.total}`],
  ] as const;
  return (
    <dl class="tally">
      {figures
        .filter(([, figure]) => figure !== "0/0")
        .map(([name, figure]) => (
          <div key={name.en}>
            <dt>{say(name)}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
    </dl>
  );
}

/** The honours, once the story is over. */
export function Ending(): JSX.Element {
  const director = useDirector();
  const { say, text } = useWords();
  const { cast = [], emblem } = director.world.content.presentation?.ending ?? {};
  const company = cast.map((person) => `person-${person}`);
  company.splice(cast.length >> 1, 0, "hero-down");
  const hasTitle = Object.values(director.world.text).some(
    (catalogue) => catalogue["ending.title"],
  );
  const title = hasTitle ? text("ending.title") : say({ en: "The end", es: "Fin" });
  const settled = useSettled(undefined, LEAST_SHOWN_MS);
  const goOn = (): void => {
    director.ending.value = false;
  };
  return (
    <Panel class="ending" label={title}>
      {emblem && <Sprite name={`item-${emblem}`} />}
      <h1 style={shrinkToFit(title)}>{title}</h1>
      <p>{text("ending")}</p>
      <div class="company">
        {company.map((name) => (
          <Sprite key={name} name={name} />
        ))}
      </div>
      <Tally />
      <Button class="gold" aria-disabled={!settled} onClick={settled ? goOn : undefined}>
        {say({ en: "Keep exploring", es: "Seguir explorando" })}
      </Button>
    </Panel>
  );
}
