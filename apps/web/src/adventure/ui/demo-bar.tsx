import type { Journey } from "@tartaria/adventure";
import type { JSX } from "preact";
import { download } from "../../shell/files.js";
import { say } from "../../shell/language.js";
import { go } from "../../shell/router.js";
import { type Demo, SPEEDS } from "../demo.js";
import { Panel } from "./parts.js";

/** The buttons of the demo. */
export function DemoBar({
  demo,
  game,
}: {
  readonly demo: Demo;
  readonly game: Journey;
}): JSX.Element {
  const speed = demo.speed.value;
  const hurry = (): void => {
    demo.speed.value = SPEEDS.find((faster) => faster > speed) ?? SPEEDS[0];
  };
  return (
    <Panel class="demo-bar" label={say({ en: "Demo", es: "Demostración" })}>
      {demo.finished.value ? (
        <p role="status">{say({ en: "The bot has finished.", es: "El bot ha terminado." })}</p>
      ) : (
        <button type="button" onClick={hurry}>
          {say({ en: "Speed", es: "Ritmo" })} ×{speed}
        </button>
      )}
      <button
        type="button"
        onClick={() => download("tartaria-demo.json", `${JSON.stringify(game.state)}\n`)}
      >
        {say({ en: "Export", es: "Exportar" })}
      </button>
      <button type="button" onClick={() => go("adventure")}>
        {say({ en: "Leave", es: "Salir" })}
      </button>
    </Panel>
  );
}
