import { Button, download } from "@tartaria/element-kit";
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
        <Button data-repeats onClick={hurry}>
          {say({ en: "Speed", es: "Ritmo" })} ×{speed}
        </Button>
      )}
      <Button
        onClick={() => download(`${world.content.id}-demo.json`, `${JSON.stringify(game.state)}\n`)}
      >
        {say({ en: "Export", es: "Exportar" })}
      </Button>
      <Button onClick={() => host.watchBot(null)} en="Leave" es="Salir" />
    </Panel>
  );
}
