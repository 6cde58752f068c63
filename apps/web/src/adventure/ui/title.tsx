import { start } from "@tartaria/adventure";
import { newSeed } from "@tartaria/app-kit";
import type { JSX } from "preact";
import { say } from "../../shell/language.js";
import { warn } from "../../shell/notices.js";
import { go } from "../../shell/router.js";
import type { Director } from "../director.js";
import { isAutosaveAlone, readSlot } from "../saves.js";
import { text } from "../words.js";
import { world } from "../world.js";
import { Panel, Sprite } from "./parts.js";
import { REPLACES_AUTOSAVE } from "./saves-page.js";

/** The title, and the ways into a game. */
export function Title({ director }: { readonly director: Director }): JSX.Element {
  const [series, name] = text("title").split(": ");
  const saved = readSlot("auto");
  const resume = (): void =>
    saved?.game ? director.begin(saved.game) : saved && warn(saved.damage);
  const begin = (): void => director.begin(start({ seed: newSeed(), world }));
  return (
    <Panel class="title" label={text("title")}>
      <h1>
        <small>{series}</small>
        <span>{name}</span>
      </h1>
      <div class="title-choices">
        {saved && (
          <button type="button" class="gold" onClick={resume}>
            <Sprite name="hero-down" />
            {say({ en: "Continue", es: "Continuar" })}
          </button>
        )}
        <button
          type="button"
          class={saved ? "" : "gold"}
          onClick={() => director.ask(isAutosaveAlone(), REPLACES_AUTOSAVE, begin)}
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
        <button type="button" onClick={() => go(`adventure/demo/${newSeed()}`)}>
          {say({ en: "Watch the bot", es: "Ver al bot" })}
        </button>
      </div>
    </Panel>
  );
}
