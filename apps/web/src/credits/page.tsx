import type { Localized } from "@tartaria/core";
import { Button } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { say } from "../shell/language.js";

const CREDITS: readonly Localized[] = [
  {
    en: "Icons: Lorc, Delapouite and the other contributors to game-icons.net, under CC BY 3.0.",
    es: "Iconos: Lorc, Delapouite y los demás colaboradores de game-icons.net, con licencia CC BY 3.0.",
  },
  {
    en: "Type: Cinzel, by The Cinzel Project Authors, and Alegreya Sans, by The Alegreya Sans Project Authors, under the SIL Open Font License.",
    es: "Tipografías: Cinzel, de The Cinzel Project Authors, y Alegreya Sans, de The Alegreya Sans Project Authors, con licencia SIL Open Font.",
  },
  {
    en: "Many of the adventure's sprites: Microsoft's MakeCode Arcade, under the MIT licence.",
    es: "Muchos gráficos de la aventura: MakeCode Arcade, de Microsoft, con licencia MIT.",
  },
  {
    en: "The adventure's type: Jersey 10, by The Soft Type Project Authors, under the SIL Open Font License. Its sounds are made with ZzFX, by Frank Force, under the MIT licence.",
    es: "La tipografía de la aventura: Jersey 10, de The Soft Type Project Authors, con licencia SIL Open Font. Sus sonidos se hacen con ZzFX, de Frank Force, con licencia MIT.",
  },
];

/** Who made what the site borrows. */
export default function Credits(): JSX.Element {
  return (
    <section class="panel prose">
      <h1>{say({ en: "Credits", es: "Créditos" })}</h1>
      <p>
        {say({
          en: "Tartaria is free software, under the MIT licence. It has no accounts, and your games never leave this browser unless you send them or play online.",
          es: "Tartaria es software libre, con licencia MIT. No tiene cuentas, y tus partidas no salen de este navegador salvo que las envíes o juegues en línea.",
        })}
      </p>
      <ul>
        {CREDITS.map((credit) => (
          <li key={credit.en}>{say(credit)}</li>
        ))}
      </ul>
      <Button href="licenses.txt" en="Every licence in full" es="Todas las licencias, completas" />
    </section>
  );
}
