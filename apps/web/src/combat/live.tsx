import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { takeFocus } from "../shell/focus.js";
import { say } from "../shell/language.js";
import { type Bout, beginMatch } from "./game.js";
import { Hall } from "./hall.js";
import type { Choice } from "./lineup.js";

/** The match being played. */
export function Live({ bout }: { readonly bout: Bout }): JSX.Element {
  useEffect(() => bout.run(), [bout]);
  const { match, playback, seats } = bout;
  const again = (): void =>
    void beginMatch({ rules: match.setup.rules }, seats[1] === "human" ? "human" : "bot");
  return (
    <Hall
      match={match}
      playback={playback}
      choice={choiceIn(bout)}
      again={
        <button ref={takeFocus} type="button" class="primary" onClick={again}>
          {say({ en: "Play again", es: "Otra partida" })}
        </button>
      }
    >
      <QuickStart />
    </Hall>
  );
}

function QuickStart(): JSX.Element {
  return (
    <fieldset class="options">
      <legend>{say({ en: "A new match", es: "Una partida nueva" })}</legend>
      <div class="row">
        <button type="button" onClick={() => beginMatch()}>
          {say({ en: "Watch", es: "Mirar" })}
        </button>
        <button type="button" onClick={() => beginMatch({ rules: "tactical" }, "bot")}>
          {say({ en: "Play the bot", es: "Contra el bot" })}
        </button>
        <button type="button" onClick={() => beginMatch({ rules: "tactical" }, "human")}>
          {say({ en: "A friend", es: "Entre dos" })}
        </button>
      </div>
    </fieldset>
  );
}

function choiceIn(bout: Bout): Choice | undefined {
  const { match } = bout;
  if (!bout.waits || match.turn === null) return undefined;
  return {
    seat: match.turn,
    cards: match.legal().flatMap((action) => (action.type === "pick" ? action.card : [])),
    picked: match.view(match.turn).picked,
    choose: (card) => bout.act({ type: "pick", card }),
  };
}
