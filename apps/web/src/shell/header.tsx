import scroll from "icon:scroll-unfurled";
import { Button, Icon } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { GAMES, type Place } from "../games.js";
import { language, say } from "./language.js";

/** The pages that the header leads to. */
export const PLACES: readonly Place[] = [
  ...GAMES,
  { path: "logs", name: { en: "Log", es: "Registro" }, icon: scroll },
];

/** The bar over every page. */
export function Header({ place }: { readonly place: string }): JSX.Element {
  const other = language.value === "en" ? "es" : "en";
  return (
    <header class="site-header">
      <a class="brand" href="#/">
        Tartaria
      </a>
      <nav aria-label={say({ en: "Games", es: "Juegos" })}>
        {PLACES.map(({ path, icon, name }) => (
          <a key={path} href={`#/${path}`} aria-current={path === place ? "page" : undefined}>
            <Icon shape={icon} />
            <span class="wide-only">{say(name)}</span>
          </a>
        ))}
      </nav>
      <Button
        lang={other}
        aria-label={{ en: "EN: English", es: "ES: Español" }[other]}
        onClick={() => language.set(other)}
      >
        {other.toUpperCase()}
      </Button>
    </header>
  );
}
