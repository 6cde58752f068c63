import { plainWords, type TurnGame } from "@tartaria/core";
import { Onward } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { useShown } from "../playback/hooks.js";
import { Narration } from "../playback/narration.js";
import { Theatre } from "../playback/theatre.js";
import { language, say } from "../shell/language.js";
import type { OnlineGame, ScreenProps } from "./online-game.js";

/** A game that only the server has, told in plain words: what the seat sees, and a button for each move. */
export function plainGame(name: string): OnlineGame {
  const words = plainWords(name);

  function Screen({ connection, again }: ScreenProps<TurnGame>): JSX.Element {
    const { events, told } = useShown(connection, () => null, words.narrator);
    const asked = connection.turn.value;
    const question = asked && words.describeTurn(asked, language.value);
    return (
      <Theatre subject={asked}>
        <section class="panel stack plain-table">
          <h2>{question ? say({ en: "Your turn", es: "Te toca" }) : name}</h2>
          {(question?.view ?? told.at(-1)?.lines)?.map((line, row) => (
            <p key={row}>{line}</p>
          ))}
          {/* The buttons of each turn are new, so that a double tap cannot make the next move too. */}
          <div key={events.length} class="row">
            {asked?.legal.map((action, place) => (
              <Onward key={place} onClick={() => connection.act(asked, [action])}>
                {question?.actions[place]}
              </Onward>
            ))}
            {connection.finished.value && again}
          </div>
        </section>
        <div class="beside">
          <Narration told={told} />
        </div>
      </Theatre>
    );
  }

  return { ...words, offered: [], botNames: new Map(), Screen };
}
