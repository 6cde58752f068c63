import { type Journey, playTime, progressOf } from "@tartaria/adventure";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../../shell/language.js";
import type { Director } from "../director.js";
import { text } from "../words.js";
import { Panel, Sprite } from "./parts.js";

const LEAST_SHOWN_MS = 1500;
const COMPANY = [
  "pia",
  "marela",
  "brigida",
  "robert",
  "",
  "osvaldo",
  "sabela",
  "anselmo",
  "ferran",
];

/** How much of the world has been done. */
export function Tally({ game }: { readonly game: Journey }): JSX.Element {
  const { ticks, quests, chests, secrets } = progressOf(game);
  const figures = [
    [{ en: "Time", es: "Tiempo" }, playTime(ticks)],
    [{ en: "Quests", es: "Misiones" }, `${quests.done}/${quests.total}`],
    [{ en: "Chests", es: "Cofres" }, `${chests.done}/${chests.total}`],
    [{ en: "Secrets", es: "Secretos" }, `${secrets.done}/${secrets.total}`],
  ] as const;
  return (
    <dl class="tally">
      {figures.map(([name, figure]) => (
        <div key={name.en}>
          <dt>{say(name)}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The honours, once the knighting is over. */
export function Ending({
  director,
  game,
}: {
  readonly director: Director;
  readonly game: Journey;
}): JSX.Element {
  const title = say({ en: "Sacred Knight", es: "Caballero Sagrado" });
  const [seen, setSeen] = useState(false);
  // The press that hurried the last line must not close this too.
  useEffect(() => {
    const timer = setTimeout(() => setSeen(true), LEAST_SHOWN_MS);
    return () => clearTimeout(timer);
  }, []);
  const goOn = (): void => {
    director.ending.value = false;
  };
  return (
    <Panel class="ending" label={title}>
      <Sprite name="icon-knight-crest" />
      <h1>{title}</h1>
      <p>{text("ending")}</p>
      <div class="company">
        {COMPANY.map((person) => (
          <Sprite key={person} name={person ? `person-${person}` : "hero-down"} />
        ))}
      </div>
      <Tally game={game} />
      <button type="button" class="gold" aria-disabled={!seen} onClick={seen ? goOn : undefined}>
        {say({ en: "Keep exploring", es: "Seguir explorando" })}
      </button>
    </Panel>
  );
}
