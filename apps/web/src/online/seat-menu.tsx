import { Button, bringIntoView, useKeys } from "@tartaria/element-kit";
import type { TableRequest } from "@tartaria/online";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../shell/confirm.js";
import { say } from "../shell/language.js";
import type { TableProps } from "./site-table.js";

interface SeatMenuProps extends TableProps {
  readonly seat: number;
  /** The seat of the player who uses it. */
  readonly own: number;
}

interface Choice {
  readonly name: string;
  readonly request: TableRequest;
  /** What is asked first, if it cannot be undone. */
  readonly question?: string;
}

/**
 * All that a player may do to a seat between matches, if there is anything. It has buttons, since an
 * arrow key on a `select` would choose at once, and filling the last seat starts the match.
 */
export function SeatMenu(props: SeatMenuProps): JSX.Element | null {
  const { remote, table, seat } = props;
  const [open, setOpen] = useState(false);
  const [toConfirm, setToConfirm] = useState<Choice>();
  useKeys({ Escape: open ? () => setOpen(false) : undefined });
  const choices = choicesFor(props);
  if (choices.length === 0) return null;
  const choose = (choice: Choice): void => {
    setOpen(false);
    if (choice.question) setToConfirm(choice);
    else remote.ask(choice.request);
  };
  const label = say(
    table.seats[seat]?.name === null
      ? { en: "Add a bot…", es: "Poner un bot…" }
      : { en: "Change…", es: "Cambiar…" },
  );
  return (
    <>
      <Button aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
        <span class="unseen">
          {say({ en: ` (seat ${seat + 1})`, es: ` (asiento ${seat + 1})` })}
        </span>
      </Button>
      {open && (
        <div ref={bringIntoView} class="seat-choices">
          {choices.map((choice) => (
            <Button key={choice.name} onClick={() => choose(choice)}>
              {choice.name}
            </Button>
          ))}
        </div>
      )}
      {toConfirm?.question && (
        <Confirm
          question={toConfirm.question}
          action={toConfirm.name}
          onAnswer={(agreed) => {
            setToConfirm(undefined);
            if (agreed) remote.ask(toConfirm.request);
          }}
        />
      )}
    </>
  );
}

// While the host is away anyone may arrange the table, but only the host sends a person away.
function choicesFor(props: SeatMenuProps): Choice[] {
  const { table, seat, own } = props;
  const { name, bot } = table.seats[seat] ?? {};
  const isHost = own === table.host;
  const arranges = isHost || !table.seats[table.host ?? -1]?.connected;
  const isPerson = name !== null && bot === null;
  const mayFree = isPerson ? isHost || seat === own : arranges && name !== null;
  return [
    ...(arranges && !isPerson ? bots(props) : []),
    ...(arranges ? swaps(props) : []),
    ...(mayFree ? [freeing(props)] : []),
  ];
}

function bots({ remote, table, seat }: SeatMenuProps): Choice[] {
  const names = remote.game.value?.botNames;
  // A game with no names for its bots is a plugin's, and the server lists those.
  const offered = names?.size ? [...names.keys()] : table.bots;
  return offered
    .filter((bot) => table.bots.includes(bot) && bot !== table.seats[seat]?.bot)
    .map((bot) => ({
      name: say(names?.get(bot) ?? { en: `Bot: ${bot}`, es: `Bot: ${bot}` }),
      request: { type: "seat-bot", seat, bot },
    }));
}

function swaps({ table, seat }: SeatMenuProps): Choice[] {
  return table.seats.flatMap(({ name }, other) => {
    const place = { en: `seat ${other + 1}`, es: `el asiento ${other + 1}` };
    const label = { en: `Swap with ${name ?? place.en}`, es: `Cambiar con ${name ?? place.es}` };
    const isIdle = other === seat || (name === null && table.seats[seat]?.name === null);
    return isIdle ? [] : { name: say(label), request: { type: "swap", seat, other } };
  });
}

function freeing({ table, seat, own }: SeatMenuProps): Choice {
  const { name, bot } = table.seats[seat] ?? {};
  const request = { type: "free", seat } as const;
  if (seat === own) {
    const question = say({
      en: "Give up your seat? Anyone can then take it, and your wins here are forgotten.",
      es: "¿Dejar tu asiento? Cualquiera podrá ocuparlo, y tus victorias en esta mesa se borrarán.",
    });
    return { name: say({ en: "Stand up", es: "Levantarme" }), request, question };
  }
  const question = say({
    en: `Free the seat of ${name}? Anyone can then take it, and their wins here are forgotten.`,
    es: `¿Liberar el asiento de ${name}? Cualquiera podrá ocuparlo, y sus victorias en esta mesa se borrarán.`,
  });
  return {
    name: say({ en: "Free the seat", es: "Liberar el asiento" }),
    request,
    question: bot === null ? question : undefined,
  };
}
