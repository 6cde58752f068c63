import type { Match } from "@tartaria/combat";
import { RIVALS } from "@tartaria/combat/game";
import type { KeptMatch } from "@tartaria/session";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FriendsLink } from "../online/friends-link.js";
import { say } from "../shell/language.js";
import { SettledButton } from "../shell/settled-button.js";
import { beginMatch, playAgain } from "./game.js";
import { Live } from "./live.js";

/** The match that runs in this tab, with the ways to begin another. */
export function Local({ local }: { readonly local: KeptMatch<Match> }): JSX.Element {
  useEffect(() => local.keepStoring(), [local]);
  const again = (
    <SettledButton onClick={() => playAgain(local)}>
      {say({ en: "Play again", es: "Otra partida" })}
    </SettledButton>
  );
  return (
    <Live connection={local.screen} again={again}>
      <NewConquest />
      <QuickStart />
    </Live>
  );
}

function NewConquest(): JSX.Element {
  return (
    <fieldset class="options">
      <legend>{say({ en: "A new conquest", es: "Una conquista nueva" })}</legend>
      <div class="row">
        {RIVALS.map(({ kind, name }) => (
          <button key={kind} type="button" onClick={() => beginMatch({ rules: "conquest" }, kind)}>
            {say(name)}
          </button>
        ))}
        <FriendsLink plan={{ game: "combat", settings: { rules: "conquest" }, seats: 2 }} />
      </div>
    </fieldset>
  );
}

function QuickStart(): JSX.Element {
  return (
    <fieldset class="options">
      <legend>
        {say({
          en: "A classic match, or a tactical one",
          es: "Una partida clásica, o una táctica",
        })}
      </legend>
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
