import { isTartariaError, type Localized } from "@tartaria/core";
import { openTable } from "@tartaria/online";
import { keepTable } from "@tartaria/session/online";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findGame, GAMES, titleOf } from "../games.js";
import { Options } from "../shell/fields.js";
import { host } from "../shell/host.js";
import { Message } from "../shell/in-view.js";
import { say } from "../shell/language.js";
import { describeSetupError } from "../shell/match-fields.js";
import { describeError } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { readStored, store } from "../shell/storage.js";
import { useOnlineGame } from "./load-game.js";
import { NameField, NO_NAME, readOwnName } from "./name-field.js";
import type { Plan } from "./plan.js";
import { botsOf, HandedPlan, type PlanDraft, planOf, RulesFields } from "./plan-fields.js";
import { ownSite } from "./site-table.js";

interface Draft extends PlanDraft {
  /** The seconds for a move; 0 for no clock. */
  readonly clock: number;
  readonly listed: boolean;
}

const KEY = "online.draft";
const CLOCKS = [0, 15, 30, 60, 120];
const OFFERED = GAMES.filter(({ hasTable }) => hasTable).reverse();

/** Opens a table, for the plan that a game's own form handed over or else for one chosen here. */
export function OpenForm({ handed }: { readonly handed: Plan | undefined }): JSX.Element {
  const [draft, setDraft] = useState(readDraft);
  const [name, setName] = useState(readOwnName);
  const [fault, setFault] = useState<Localized>();
  const [bots, setBots] = useState(() => handed && botsOf(handed));
  const [opening, setOpening] = useState(false);
  const game = useOnlineGame(handed?.game ?? draft.game);
  const change = (changes: Partial<Draft>): void => {
    setDraft({ ...draft, ...changes });
    store(KEY, { format: 1, ...draft, ...changes });
  };
  const open = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (name.trim() === "") return setFault({ ...NO_NAME });
    if (opening || !game) return;
    setOpening(true);
    const plan = handed ?? planOf(draft, game);
    const options = {
      game: plan.game,
      settings: plan.settings,
      seats: bots ?? botsOf(plan),
      clock: draft.clock || null,
      public: draft.listed,
    };
    try {
      const { table, token } = await openTable(ownSite(), options, name);
      keepTable(host, table, { token });
      go(`online/${table}`);
    } catch (error) {
      const isOfTarget = isTartariaError(error) && error.problems[0]?.path === "target";
      setFault(isOfTarget ? describeSetupError(error) : describeError(error));
      setOpening(false);
    }
  };
  return (
    <form class="stack" noValidate onSubmit={open}>
      <div class="panel stack">
        <NameField name={name} onInput={setName} />
        {fault && (
          <Message subject={fault} problem>
            {say(fault)}
          </Message>
        )}
        {handed ? (
          game && bots && <HandedPlan plan={handed} game={game} bots={bots} onBots={setBots} />
        ) : (
          <>
            <Options
              legend={say({ en: "Game", es: "Juego" })}
              options={OFFERED.map(({ path }) => ({ value: path, name: say(titleOf(path)) }))}
              chosen={draft.game}
              onChoose={(chosen) => change({ game: chosen, target: "" })}
            />
            {game && <RulesFields draft={draft} game={game} change={change} />}
          </>
        )}
        <Options
          legend={say({ en: "Time for a move", es: "Tiempo por jugada" })}
          options={CLOCKS.map((value) => ({
            value,
            name: value ? `${value} s` : say({ en: "No limit", es: "Sin límite" }),
          }))}
          chosen={draft.clock}
          onChoose={(clock) => change({ clock })}
        />
        <Options
          legend={say({ en: "Who can find it", es: "Quién puede encontrarla" })}
          options={[
            { value: false, name: say({ en: "Those with the link", es: "Quien tenga el enlace" }) },
            { value: true, name: say({ en: "Anyone", es: "Cualquiera" }) },
          ]}
          chosen={draft.listed}
          onChoose={(listed) => change({ listed })}
        />
      </div>
      <button type="submit" class="primary floating" aria-disabled={opening || !game}>
        {say(
          opening
            ? { en: "Opening…", es: "Abriendo…" }
            : { en: "Open a table", es: "Abrir una mesa" },
        )}
      </button>
    </form>
  );
}

function readDraft(): Draft {
  const { game, rules, count, oneHand, target, clock, listed } = Object(readStored(KEY));
  return {
    game: findGame(game)?.hasTable ? game : "domino",
    rules: String(rules),
    count: Number.isInteger(count) ? count : 4,
    oneHand: oneHand === true,
    target: typeof target === "string" ? target : "",
    clock: CLOCKS.includes(clock) ? clock : 0,
    listed: listed === true,
  };
}
