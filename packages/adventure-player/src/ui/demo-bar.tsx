import { download } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { type Demo, SPEEDS } from "../demo.js";
import { useDirector, useSession, useWords } from "./context.js";
import { Panel } from "./parts.js";

/** The buttons of the demo. */
export function DemoBar({ demo }: { readonly demo: Demo }): JSX.Element {
  const { game } = useSession().play;
  const { say } = useWords();
  const { host, world } = useDirector();
  const speed = demo.speed.value;
  const hurry = (): void => {
    demo.speed.value = SPEEDS.find((faster) => faster > speed) ?? SPEEDS[0];
  };
  return (
    <Panel class="demo-bar" label={say({ en: "Demo", es: "Demostración" })}>
      {demo.finished.value ? (
        <p role="status">{say({ en: "The bot has finished.", es: "El bot ha terminado." })}</p>
      ) : (
        <button type="button" data-repeats onClick={hurry}>
          {say({ en: "Speed", es: "Ritmo" })} ×{speed}
        </button>
      )}
      <button
        type="button"
        onClick={() => download(`${world.content.id}-demo.json`, `${JSON.stringify(game.state)}\n`)}
      >
        {say({ en: "Export", es: "Exportar" })}
      </button>
      <button type="button" onClick={() => host.watchBot(null)}>
        {say({ en: "Leave", es: "Salir" })}
      </button>
    </Panel>
  );
}
