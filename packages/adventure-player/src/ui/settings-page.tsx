import type { Localized } from "@tartaria/core";
import { Button } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ACTIONS, type Action, BINDINGS } from "../input/actions.js";
import { DEFAULT_KEYS } from "../storage/settings.js";
import { useDirector, useWords } from "./context.js";
import { DifficultyChoice } from "./difficulty.js";

/** Volumes, the pointer, the difficulty, and the keys. */
export function SettingsPage(): JSX.Element {
  const { say, keyName } = useWords();
  const { rebinding, host, session } = useDirector();
  const { preferences, notices, mixer } = host;
  const { settings } = preferences;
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
          preferences.change({ [volume]: currentTarget.valueAsNumber });
          if (volume === "sounds") mixer.play("coins");
        }}
      />
    </label>
  );
  const resetKeys = (): void => {
    preferences.change({ keys: DEFAULT_KEYS });
    notices.offerUndo(
      { en: "The keys are the usual ones.", es: "Las teclas son las de siempre." },
      () => preferences.change({ keys }),
    );
  };
  const buttons = Object.values(BINDINGS).flatMap(({ name, padName }) =>
    padName ? `${say(name)} ${padName}` : [],
  );
  return (
    <>
      <div class="columns">
        {slider("music", { en: "Music", es: "Música" })}
        {slider("sounds", { en: "Sounds", es: "Sonidos" })}
        <Button class="setting" data-repeats onClick={() => preferences.change({ guide: !guide })}>
          {say({ en: "Point the way", es: "Señalar el camino" })}
          <b>{say(guide ? { en: "Yes", es: "Sí" } : { en: "No", es: "No" })}</b>
        </Button>
      </div>
      {!session.value?.demo && <DifficultyChoice />}
      <h2>{say({ en: "Keys", es: "Teclas" })}</h2>
      <div class="columns">
        {ACTIONS.map((action) => (
          <Button class="setting" key={action} onClick={() => listen(action)}>
            {say(BINDINGS[action].name)}{" "}
            <b>
              {rebinding.value === action
                ? say({ en: "Press a key…", es: "Pulsa una tecla…" })
                : keys[action].map(keyName).join(" / ")}
            </b>
          </Button>
        ))}
      </div>
      <p class="faint">
        {say({ en: "Gamepad:", es: "Mando:" })} {buttons.join(" · ")}
      </p>
      <Button onClick={resetKeys} en="Back to the usual keys" es="Volver a las teclas de siempre" />
    </>
  );
}
