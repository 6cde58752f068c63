import type { Match } from "@tartaria/combat";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../shell/language.js";
import { SettledButton } from "../shell/settled-button.js";
import { type Bout, beginMatch, thread } from "./game.js";
import { Hall } from "./hall.js";
import type { Choice } from "./lineup.js";

/** The match being played. */
export function Live({ bout }: { readonly bout: Bout }): JSX.Element {
  useEffect(() => bout.run(), [bout]);
  const { match, playback, seats } = bout;
  const choice = choiceIn(bout);
  const chances = useChances(match, choice?.picked ?? null);
  const again = (): void =>
    void beginMatch({ rules: match.setup.rules }, seats[1] === "human" ? "human" : "bot");
  return (
    <Hall
      match={match}
      playback={playback}
      choice={choice && { ...choice, chances }}
      again={
        <SettledButton onClick={again}>
          {say({ en: "Play again", es: "Otra partida" })}
        </SettledButton>
      }
    >
      <QuickStart />
    </Hall>
  );
}

function QuickStart(): JSX.Element {
  return (
    <fieldset class="options quick-start">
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

// The exact chance of each card that could answer the one picked.
function useChances(match: Match, picked: number | null): Choice["chances"] {
  const [chances, setChances] = useState<Choice["chances"]>();
  useEffect(() => {
    if (picked === null) return undefined;
    const view = match.view(0);
    const current = new AbortController();
    void thread
      .call((jobs) => jobs.odds(view))
      .then((duels) => {
        const answers = duels
          .filter(({ cards, starter }) => starter === view.starter && cards[starter] === picked)
          .map(({ cards, starter, win, loss }) =>
            starter === 0 ? ([cards[1], loss] as const) : ([cards[0], win] as const),
          );
        if (!current.signal.aborted) setChances(new Map(answers));
      });
    return () => {
      current.abort();
      setChances(undefined);
    };
  }, [match, picked]);
  return chances;
}
