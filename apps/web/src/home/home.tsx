import { Button, Icon, SIGNS, useAwaited } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { GAMES } from "../games.js";
import { FriendsLink } from "../online/friends-link.js";
import { say } from "../shell/language.js";
import { askForGame } from "../shell/router.js";
import { readStored } from "../shell/storage.js";
import "./home.css";

/** `#/`: the three games, each one click from playing, and today's puzzle. */
export function Home(): JSX.Element {
  // The doors do not wait for it, and work without it.
  const daily = useAwaited(() => import("../domino/learn/daily.js").catch(() => undefined), []);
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
        {GAMES.map(({ path, stored = path, watchable, name, title = name, about, Picture }) => (
          <div key={path} class="doorway">
            <a class="door" href={`#/${path}`} onClick={() => askForGame()}>
              <Picture />
              <h2>{say(title)}</h2>
              <p>{say(about)}</p>
              <span class="button primary">
                <Icon shape={SIGNS.play} />
                {say(
                  readStored(stored) === undefined
                    ? { en: "Play", es: "Jugar" }
                    : { en: "Continue", es: "Continuar" },
                )}
              </span>
            </a>
            {watchable && (
              <Button class="door-watch" href={`#/${path}`} onClick={() => askForGame("watch")}>
                {say({ en: "Watch", es: "Mirar" })}
              </Button>
            )}
          </div>
        ))}
      </div>
      <div class="home-daily">
        {daily && (
          <daily.DailyCard>
            <Button href="#/domino/learn" en="Learn" es="Aprender" />
          </daily.DailyCard>
        )}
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
