import { start } from "@tartaria/adventure";
import { newSeed } from "@tartaria/core";
import { Button } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { REPLACES_AUTOSAVE } from "../director.js";
import { useDirector, useWords } from "./context.js";
import { DifficultyChoice } from "./difficulty.js";
import { Panel, Sprite, shrinkToFit } from "./parts.js";

/** The title, and the ways into a game. */
export function Title(): JSX.Element {
  const director = useDirector();
  const { say, text } = useWords();
  const { world, saves, host } = director;
  // What comes before a colon is the name of a series, and is set smaller.
  const [, series, name = ""] = /^(?:(.*?): )?(.*)$/s.exec(text("title")) ?? [];
  const saved = saves.read("auto");
  // Saves tells what is wrong with a damaged autosave, beside the other games that could be loaded.
  const resume = (): void => (saved?.game ? director.begin(saved) : director.open("saves"));
  const begin = (): void => {
    const { difficulty } = director;
    director.begin({ game: start({ seed: newSeed(), world, difficulty }), bookmarks: {} });
  };
  return (
    <Panel class="title" label={text("title")}>
      <h1 data-keep-clear style={shrinkToFit(name)}>
        {series && <small>{series}</small>}
        <span>{name}</span>
      </h1>
      <div class="title-choices" data-keep-clear>
        {saved && (
          <Button class="gold" onClick={resume}>
            <Sprite name="hero-down" />
            {say({ en: "Continue", es: "Continuar" })}
          </Button>
        )}
        <Button
          class={saved ? "" : "gold"}
          onClick={() => director.ask(saves.isAutosaveAlone(), REPLACES_AUTOSAVE, begin)}
        >
          {!saved && <Sprite name="hero-down" />}
          {say({ en: "New game", es: "Nueva partida" })}
        </Button>
        <Button onClick={() => director.open("saves")} en="Saves" es="Partidas" />
        <Button onClick={() => director.open("settings")} en="Settings" es="Ajustes" />
        <Button onClick={() => host.watchBot(newSeed())} en="Watch the bot" es="Ver al bot" />
        {host.exit.value && (
          <Button onClick={() => host.tell("adventure-exit", null)}>{host.exit.value}</Button>
        )}
        <DifficultyChoice />
      </div>
    </Panel>
  );
}
