import type { Localized } from "@tartaria/core";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../../shell/language.js";
import type { Director } from "../director.js";
import { ACTION_NAMES, ACTIONS, type Action, DEFAULT_KEYS } from "../input/actions.js";
import { BUTTON_NAMES } from "../input/gamepad.js";
import { keyName, rebinding } from "../input/keyboard.js";
import { changeSettings, settings } from "../settings.js";

/** Volumes, the pointer, and the keys. */
export function SettingsPage({ director }: { readonly director: Director }): JSX.Element {
  const { guide, keys } = settings.value;
  const listen = (action: Action | undefined): void => {
    rebinding.value = action;
  };
  useEffect(() => () => listen(undefined), []);
  const slider = (volume: "music" | "sounds", name: Localized): JSX.Element => (
    <label class="setting">
      {say(name)}
      <input
        type="range"
        max={10}
        value={settings.value[volume]}
        onInput={({ currentTarget }) => {
          changeSettings({ [volume]: currentTarget.valueAsNumber });
          if (volume === "sounds") director.mixer.play("coins");
        }}
      />
    </label>
  );
  const buttons = ACTIONS.flatMap((action) =>
    BUTTON_NAMES[action] ? `${say(ACTION_NAMES[action])} ${BUTTON_NAMES[action]}` : [],
  );
  return (
    <>
      <div class="columns">
        {slider("music", { en: "Music", es: "Música" })}
        {slider("sounds", { en: "Sounds", es: "Sonidos" })}
        <button type="button" class="setting" onClick={() => changeSettings({ guide: !guide })}>
          {say({ en: "Point the way", es: "Señalar el camino" })}
          <b>{say(guide ? { en: "Yes", es: "Sí" } : { en: "No", es: "No" })}</b>
        </button>
      </div>
      <h2>{say({ en: "Keys", es: "Teclas" })}</h2>
      <div class="columns">
        {ACTIONS.map((action) => (
          <button type="button" class="setting" key={action} onClick={() => listen(action)}>
            {say(ACTION_NAMES[action])}{" "}
            <b>
              {rebinding.value === action
                ? say({ en: "Press a key…", es: "Pulsa una tecla…" })
                : keys[action].map(keyName).join(" / ")}
            </b>
          </button>
        ))}
      </div>
      <p class="faint">
        {say({ en: "Gamepad:", es: "Mando:" })} {buttons.join(" · ")}
      </p>
      <button type="button" onClick={() => changeSettings({ keys: DEFAULT_KEYS })}>
        {say({ en: "Back to the usual keys", es: "Volver a las teclas de siempre" })}
      </button>
    </>
  );
}
