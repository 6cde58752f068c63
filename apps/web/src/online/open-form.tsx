import { isTartariaError, type Localized } from "@tartaria/core";
import { openTable } from "@tartaria/online";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Field, Options } from "../shell/fields.js";
import { Message } from "../shell/in-view.js";
import { say } from "../shell/language.js";
import { describeError } from "../shell/notices.js";
import { go } from "../shell/router.js";
import { readStored, store } from "../shell/storage.js";
import { GAME_NAMES, useOnlineGame } from "./games.js";
import { keepTable, readOwnName } from "./kept-tables.js";
import { NameField, NO_NAME } from "./name-field.js";
import type { OnlineGame } from "./online-game.js";
import type { Plan } from "./plan.js";
import { ownSite } from "./remote-table.js";

interface Draft {
  readonly game: string;
  readonly rules: string;
  readonly count: number;
  readonly oneHand: boolean;
  /** The seconds for a move; 0 for no clock. */
  readonly clock: number;
  readonly listed: boolean;
}

const KEY = "online.draft";
const CLOCKS = [0, 15, 30, 60, 120];

/** Opens a table, for the plan that a game's own form handed over or else for one chosen here. */
export function OpenForm({ handed }: { readonly handed: Plan | undefined }): JSX.Element {
  const [draft, setDraft] = useState(readDraft);
  const [name, setName] = useState(readOwnName);
  const [fault, setFault] = useState<Localized>();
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
    const { seats, ...plan } = handed ?? planOf(draft, game);
    const options = {
      ...plan,
      seats: Array(seats).fill(null),
      clock: draft.clock || null,
      public: draft.listed,
    };
    try {
      const { table, token } = await openTable(ownSite(), options, name);
      keepTable(table, { token });
      go(`online/${table}`);
    } catch (error) {
      setFault(describeError(error));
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
          game && <HandedPlan plan={handed} game={game} />
        ) : (
          <>
            <Options
              legend={say({ en: "Game", es: "Juego" })}
              options={[...GAME_NAMES].map(([value, name]) => ({ value, name: say(name) }))}
              chosen={draft.game}
              onChoose={(chosen) => change({ game: chosen })}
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

interface RulesFieldsProps {
  readonly draft: Draft;
  readonly game: OnlineGame;
  readonly change: (changes: Partial<Draft>) => void;
}

function RulesFields({ draft, game, change }: RulesFieldsProps): JSX.Element {
  const { settings, seats } = planOf(draft, game);
  const offer = game.offered.find(({ value }) => value === settings.rules);
  return (
    <>
      <Field label={say({ en: "Rules", es: "Reglas" })}>
        <select
          value={offer?.value}
          onChange={({ currentTarget }) => change({ rules: currentTarget.value })}
        >
          {game.offered.map(({ value, name }) => (
            <option key={value} value={value}>
              {say(name)}
            </option>
          ))}
        </select>
      </Field>
      <p class="muted">{offer && say(offer.about)}</p>
      <div class="row">
        {offer && offer.counts.length > 1 && (
          <Options
            legend={say({ en: "Players", es: "Jugadores" })}
            options={offer.counts.map((value) => ({ value, name: String(value) }))}
            chosen={seats}
            onChoose={(count) => change({ count })}
          />
        )}
        {game.hasHands && (
          <Options
            legend={say({ en: "Length", es: "Duración" })}
            options={[
              { value: false, name: say({ en: "A match", es: "Una partida" }) },
              { value: true, name: say({ en: "One hand", es: "Una mano" }) },
            ]}
            chosen={draft.oneHand}
            onChoose={(oneHand) => change({ oneHand })}
          />
        )}
      </div>
    </>
  );
}

function HandedPlan({
  plan,
  game,
}: {
  readonly plan: Plan;
  readonly game: OnlineGame;
}): JSX.Element {
  try {
    const players = { en: `${plan.seats} players`, es: `${plan.seats} jugadores` };
    const parts = [GAME_NAMES.get(plan.game), game.describe(plan.settings), players];
    return <h2>{parts.flatMap((part) => (part ? say(part) : [])).join(" · ")}</h2>;
  } catch (error) {
    if (!isTartariaError(error)) throw error;
    return <p class="fault">{say(describeError(error))}</p>;
  }
}

function planOf({ game, rules, count, oneHand }: Draft, { offered, hasHands }: OnlineGame): Plan {
  const offer = offered.find(({ value }) => value === rules) ?? offered[0];
  const seats = offer?.counts.findLast((allowed) => allowed <= count) ?? offer?.counts[0] ?? count;
  return {
    game,
    settings: { rules: offer?.value, ...(hasHands && oneHand && { hands: 1 }) },
    seats,
  };
}

function readDraft(): Draft {
  const { game, rules, count, oneHand, clock, listed } = Object(readStored(KEY));
  return {
    game: GAME_NAMES.has(game) ? game : "domino",
    rules: String(rules),
    count: Number.isInteger(count) ? count : 4,
    oneHand: oneHand === true,
    clock: CLOCKS.includes(clock) ? clock : 0,
    listed: listed === true,
  };
}
