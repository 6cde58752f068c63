import type { Match } from "@tartaria/combat";
import { RIVALS } from "@tartaria/combat/game";
import { Button, Onward } from "@tartaria/element-kit";
import type { KeptMatch } from "@tartaria/session";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FriendsLink } from "../online/friends-link.js";
import { say } from "../shell/language.js";
import { beginMatch, playAgain } from "./game.js";
import { Hall } from "./hall.js";

const OTHERS = {
  en: "A classic match, or a tactical one",
  es: "Una partida clásica, o una táctica",
};
const TACTICAL = { rules: "tactical" } as const;

/** The match that runs in this tab, with the ways to begin another. */
export function Local({ local }: { readonly local: KeptMatch<Match> }): JSX.Element {
  useEffect(() => local.keepStoring(), [local]);
  const again = <Onward onClick={() => playAgain(local)} en="Play again" es="Otra partida" />;
  return (
    <Hall match={local.screen} again={again}>
      <fieldset class="options">
        <legend>{say({ en: "A new conquest", es: "Una conquista nueva" })}</legend>
        <div class="row">
          {RIVALS.map(({ kind, name }) => (
            <Button key={kind} onClick={() => beginMatch({ rules: "conquest" }, kind)} {...name} />
          ))}
          <FriendsLink plan={{ game: "combat", settings: { rules: "conquest" }, seats: 2 }} />
        </div>
      </fieldset>
      <fieldset class="options">
        <legend>{say(OTHERS)}</legend>
        <div class="row">
          <Button onClick={() => beginMatch()} en="Watch" es="Mirar" />
          <Button
            onClick={() => beginMatch(TACTICAL, "bot")}
            en="Play the bot"
            es="Contra el bot"
          />
          <Button onClick={() => beginMatch(TACTICAL, "human")} en="A friend" es="Entre dos" />
        </div>
      </fieldset>
    </Hall>
  );
}
