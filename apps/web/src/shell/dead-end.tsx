import type { Localized } from "@tartaria/core";
import { Button } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { say } from "./language.js";

interface DeadEndProps {
  readonly text: Localized;
  /** The route of the game to offer; by default, the home page. */
  readonly game?: string;
}

/** Says why a page has nothing to show, and offers the way back to playing. */
export function DeadEnd({ text, game = "" }: DeadEndProps): JSX.Element {
  return (
    <section class="panel dead-end">
      <h1>{say({ en: "Off the map", es: "Fuera del mapa" })}</h1>
      <p role="alert">{say(text)}</p>
      <Button class="primary" href={`#/${game}`} en="Go and play" es="Ir a jugar" />
    </section>
  );
}
