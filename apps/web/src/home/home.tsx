import type { Localized } from "@tartaria/core";
import type { JSX } from "preact";
import { Icon, SIGNS } from "../shell/icon.js";
import { say } from "../shell/language.js";
import { askForGame } from "../shell/router.js";
import { readStoredText } from "../shell/storage.js";
import { AdventureScene, CombatScene, DominoScene } from "./scenes.js";
import "./home.css";

interface Door {
  readonly path: string;
  /** Where a game in progress is stored, if not under its path. */
  readonly stored?: string;
  readonly name: Localized;
  readonly about: Localized;
  readonly Scene: () => JSX.Element;
}

const DOORS: readonly Door[] = [
  {
    path: "combat",
    name: { en: "The Iron Throne", es: "El Trono de Hierro" },
    about: {
      en: "Two houses, six champions, one seat. Watch them fight, or choose who does.",
      es: "Dos casas, seis campeones y un solo trono. Míralos luchar, o elige quién lucha.",
    },
    Scene: CombatScene,
  },
  {
    path: "domino",
    name: { en: "Dominoes", es: "Dominó" },
    about: {
      en: "Eight ways to play, with friends or bots, and a review of what each move cost.",
      es: "Ocho formas de jugar, con amigos o bots, y un análisis de lo que costó cada jugada.",
    },
    Scene: DominoScene,
  },
  {
    path: "adventure",
    stored: "adventure.slot-auto",
    name: { en: "Max's journey", es: "El viaje de Max" },
    about: {
      en: "Take up a bow, cross forests, caves and ruins, and learn what befell Tartaria.",
      es: "Toma el arco, cruza bosques, cuevas y ruinas, y descubre qué fue de Tartaria.",
    },
    Scene: AdventureScene,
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
        {DOORS.map(({ path, stored = path, name, about, Scene }) => (
          <a key={path} class="door" href={`#/${path}`} onClick={askForGame}>
            <Scene />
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
        ))}
      </div>
      <p class="home-foot muted">
        {say({
          en: "No account, and it works offline.",
          es: "Sin cuenta, y funciona sin conexión.",
        })}
        <a href="#/credits">{say({ en: "Credits", es: "Créditos" })}</a>
      </p>
    </div>
  );
}
