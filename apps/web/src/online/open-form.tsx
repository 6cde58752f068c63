import { fieldsOf, isTartariaError, type Localized } from "@tartaria/core";
import { Button, describeError, Message, Options } from "@tartaria/element-kit";
import { openTable } from "@tartaria/online";
import { keepTable } from "@tartaria/session/online";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { findGame, GAMES, titleOf } from "../games.js";
import { StoredDraft } from "../shell/form.js";
import { host } from "../shell/host.js";
import { say } from "../shell/language.js";
import { describeSetupError } from "../shell/match-fields.js";
import { go } from "../shell/router.js";
import { useOnlineGame } from "./load-game.js";
import { NameField, NO_NAME, ownName } from "./name-field.js";
import type { Plan } from "./plan.js";
import { botsOf, HandedPlan, type PlanDraft, planOf, RulesFields } from "./plan-fields.js";
import { ownSite } from "./site-table.js";

interface Draft extends PlanDraft {
  /** The seconds for a move; 0 for no clock. */
  readonly clock: number;
  readonly listed: boolean;
}

const NO_LIMIT = { en: "No limit", es: "Sin límite" };
const CLOCKS = [0, 15, 30, 60, 120];
const OFFERED = GAMES.filter(({ hasTable }) => hasTable).reverse();
const stored = new StoredDraft("online.draft", parseDraft);

/** Opens a table, for the plan that a game's own form handed over or else for one chosen here. */
export function OpenForm({ handed }: { readonly handed: Plan | undefined }): JSX.Element {
  const draft = stored.value;
  const name = ownName.value;
  const [fault, setFault] = useState<Localized>();
  const [bots, setBots] = useState(() => handed && botsOf(handed));
  const [opening, setOpening] = useState(false);
  const game = useOnlineGame(handed?.game ?? draft.game);
  const change = (changes: Partial<Draft>): void => stored.change(changes);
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
        <NameField />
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
              label={{ en: "Game", es: "Juego" }}
              options={OFFERED.map(({ path }) => [path, titleOf(path)])}
              chosen={draft.game}
              onChoose={(chosen) => change({ game: chosen, target: "" })}
            />
            {game && <RulesFields draft={draft} game={game} change={change} />}
          </>
        )}
        <Options
          label={{ en: "Time for a move", es: "Tiempo por jugada" }}
          options={CLOCKS.map((one) => [one, one ? `${one} s` : NO_LIMIT])}
          chosen={draft.clock}
          onChoose={(clock) => change({ clock })}
        />
        <Options
          label={{ en: "Who can find it", es: "Quién puede encontrarla" }}
          options={[
            [false, { en: "Those with the link", es: "Quien tenga el enlace" }],
            [true, { en: "Anyone", es: "Cualquiera" }],
          ]}
          chosen={draft.listed}
          onChoose={(listed) => change({ listed })}
        />
      </div>
      <Button type="submit" class="primary floating" aria-disabled={opening || !game}>
        {say(
          opening
            ? { en: "Opening…", es: "Abriendo…" }
            : { en: "Open a table", es: "Abrir una mesa" },
        )}
      </Button>
    </form>
  );
}

function parseDraft(value: unknown): Draft {
  const { game, rules, count, oneHand, target, clock, listed } = fieldsOf(value);
  return {
    game: findGame(game)?.hasTable ? String(game) : "domino",
    rules: String(rules),
    count: Number.isInteger(count) ? Number(count) : 4,
    oneHand: oneHand === true,
    target: typeof target === "string" ? target : "",
    clock: CLOCKS.find((known) => known === clock) ?? 0,
    listed: listed === true,
  };
}
