import { start } from "@tartaria/adventure";
import { newSeed } from "@tartaria/core";
import type { JSX } from "preact";
import { REPLACES_AUTOSAVE } from "../director.js";
import { useDirector, useWords } from "./context.js";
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
  const begin = (): void =>
    director.begin({ game: start({ seed: newSeed(), world }), bookmarks: {} });
  return (
    <Panel class="title" label={text("title")}>
      <h1 data-keep-clear style={shrinkToFit(name)}>
        {series && <small>{series}</small>}
        <span>{name}</span>
      </h1>
      <div class="title-choices" data-keep-clear>
        {saved && (
          <button type="button" class="gold" onClick={resume}>
            <Sprite name="hero-down" />
            {say({ en: "Continue", es: "Continuar" })}
          </button>
        )}
        <button
          type="button"
          class={saved ? "" : "gold"}
          onClick={() => director.ask(saves.isAutosaveAlone(), REPLACES_AUTOSAVE, begin)}
        >
          {!saved && <Sprite name="hero-down" />}
          {say({ en: "New game", es: "Nueva partida" })}
        </button>
        <button type="button" onClick={() => director.open("saves")}>
          {say({ en: "Saves", es: "Partidas" })}
        </button>
        <button type="button" onClick={() => director.open("settings")}>
          {say({ en: "Settings", es: "Ajustes" })}
        </button>
        <button type="button" onClick={() => host.watchBot(newSeed())}>
          {say({ en: "Watch the bot", es: "Ver al bot" })}
        </button>
        {host.exit.value && (
          <button type="button" onClick={() => host.tell("adventure-exit", null)}>
            {host.exit.value}
          </button>
        )}
      </div>
    </Panel>
  );
}
