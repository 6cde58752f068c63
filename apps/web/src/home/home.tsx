import type { Localized } from "@tartaria/core";
import type { JSX } from "preact";
import { FriendsLink } from "../online/friends-link.js";
import { Icon, SIGNS } from "../shell/icon.js";
import { say } from "../shell/language.js";
import { askForGame } from "../shell/router.js";
import { readStoredText } from "../shell/storage.js";
import { ADVENTURE_NAME } from "./names.js";
import { AdventurePicture, CombatPicture, DominoPicture } from "./pictures.js";
import "./home.css";

interface Door {
  readonly path: string;
  /** Where a game in progress is stored, if not under its path. */
  readonly stored?: string;
  /** Whether a match of it can be watched, with nothing to decide. */
  readonly watchable?: boolean;
  readonly name: Localized;
  readonly about: Localized;
  readonly Picture: () => JSX.Element;
}

const DOORS: readonly Door[] = [
  {
    path: "combat",
    watchable: true,
    name: { en: "The Iron Throne", es: "El Trono de Hierro" },
    about: {
      en: "Draft three champions, then strike, parry and bluff your way to the throne.",
      es: "Recluta tres campeones y ábrete paso al trono con golpes, paradas y faroles.",
    },
    Picture: CombatPicture,
  },
  {
    path: "domino",
    name: { en: "Dominoes", es: "Dominó" },
    about: {
      en: "Sixteen games or your own rules, with friends or bots, and hints that say why.",
      es: "Dieciséis juegos o tus propias reglas, con amigos o bots, y pistas razonadas.",
    },
    Picture: DominoPicture,
  },
  {
    path: "adventure",
    stored: "adventure.slot-auto",
    name: ADVENTURE_NAME,
    about: {
      en: "Take up a bow, cross forests, caves and ruins, and learn what befell Tartaria.",
      es: "Toma el arco, cruza bosques, cuevas y ruinas, y descubre qué fue de Tartaria.",
    },
    Picture: AdventurePicture,
  },
];

/** `#/`: the three games, each one click from playing. */
export function Home(): JSX.Element {
  return (
    <div class="home">
      <div class="home-title">
        <h1>Tartaria</h1>
        <p>
          {say({
            en: "Three games from a land that fell off the maps.",
            es: "Tres juegos de una tierra que se cayó de los mapas.",
          })}
        </p>
      </div>
      <div class="doors">
        {DOORS.map(({ path, stored = path, watchable, name, about, Picture }) => (
          <div key={path} class="doorway">
            <a class="door" href={`#/${path}`} onClick={() => askForGame()}>
              <Picture />
              <h2>{say(name)}</h2>
              <p>{say(about)}</p>
              <span class="button primary">
                <Icon shape={SIGNS.play} />
                {say(
                  readStoredText(stored) === null
                    ? { en: "Play", es: "Jugar" }
                    : { en: "Continue", es: "Continuar" },
                )}
              </span>
            </a>
            {watchable && (
              <a class="button door-watch" href={`#/${path}`} onClick={() => askForGame("watch")}>
                {say({ en: "Watch", es: "Mirar" })}
              </a>
            )}
          </div>
        ))}
      </div>
      <p class="home-foot muted">
        <FriendsLink />
        {say({
          en: "No account, and it works offline.",
          es: "Sin cuenta, y funciona sin conexión.",
        })}
        <a href="#/credits">{say({ en: "Credits", es: "Créditos" })}</a>
      </p>
    </div>
  );
}
