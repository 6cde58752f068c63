import { type Localized, plural } from "@tartaria/core";
import { Button, describeError, Message } from "@tartaria/element-kit";
import type { TableInfo } from "@tartaria/online";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { titleOf } from "../games.js";
import { say } from "../shell/language.js";
import { LinkCard } from "./link-card.js";
import { NameField, NO_NAME, ownName } from "./name-field.js";
import { TableRules } from "./rules.js";
import { Seats } from "./seats.js";
import type { SiteTable, TableProps } from "./site-table.js";

/** A table's rules, seats and links. It is the whole page until the first match, and a panel after that. */
export function WaitingRoom({ remote, table }: TableProps): JSX.Element {
  const name = ownName.value;
  const [fault, setFault] = useState<Localized>();
  const isAsking = useRef(false);
  const isSeated = remote.state.value.seat !== null;
  const free = table.seats.filter((seat) => seat.name === null).length;
  const sit = async (seat?: number): Promise<void> => {
    if (name.trim() === "") return setFault({ ...NO_NAME });
    if (isAsking.current) return;
    isAsking.current = true;
    try {
      await remote.client.ask({ type: "sit", name, seat });
      setFault(undefined);
    } catch (error) {
      setFault(describeError(error));
    } finally {
      isAsking.current = false;
    }
  };
  const game = remote.game.value;
  const canSit = !isSeated && free > 0;
  return (
    <div class="waiting-room">
      <header>
        <h2>{say(titleOf(table.game))}</h2>
        <p class="muted">{describeTable(remote, table).map(say).join(" · ")}</p>
      </header>
      {table.stage === "waiting" && table.fault && (
        <Message subject={table.fault.code} problem>
          {say(table.fault.summary)}
        </Message>
      )}
      {game?.describe && <TableRules game={game} settings={table.settings} forGuest={!isSeated} />}
      {canSit && (
        <form
          class="panel sit-down"
          onSubmit={(event) => {
            event.preventDefault();
            void sit();
          }}
        >
          <NameField />
          <Button type="submit" class="primary" en="Take a seat" es="Sentarme" />
          {fault && (
            <Message subject={fault} problem>
              {say(fault)}
            </Message>
          )}
        </form>
      )}
      <Invite remote={remote} first={isSeated && free > 0} />
      <section class="panel stack">
        <Seats remote={remote} table={table} onSit={canSit ? sit : undefined} />
        {free > 0 && (
          <p role="status" class="muted">
            {say({
              en: `The match starts when ${free} more ${plural(free, "en", { one: "seat is", other: "seats are" })} taken.`,
              es: `La partida empieza cuando se ${plural(free, "es", { one: "ocupe 1 asiento", other: `ocupen ${free} asientos` })} más.`,
            })}
          </p>
        )}
      </section>
      {isSeated && <MoveSeat remote={remote} />}
    </div>
  );
}

function describeTable(remote: SiteTable, { settings, clock, onlookers }: TableInfo): Localized[] {
  const others = onlookers - Number(remote.state.value.seat === null);
  return [
    remote.game.value?.describe?.(settings),
    clock !== null && { en: `${clock} s a move`, es: `${clock} s por jugada` },
    others > 0 && { en: `${others} watching`, es: `${others} mirando` },
  ].filter((part) => typeof part === "object");
}

function Invite({ remote, first }: { remote: SiteTable; first: boolean }): JSX.Element {
  const link = remote.client.invitation;
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);
  return (
    <section class={first ? "panel stack" : "panel stack later"}>
      <h3>{say({ en: "Send this link to your friends", es: "Envía este enlace a tus amigos" })}</h3>
      <LinkCard
        link={link}
        label={say({ en: "Invitation", es: "Invitación" })}
        action={say({ en: "Copy the invitation", es: "Copiar la invitación" })}
        stressed={first}
      />
      {isLocal && (
        <p class="muted">
          {say({
            en: "Only this computer can open it. For other devices, start the server with ",
            es: "Solo este ordenador puede abrirlo. Para otros dispositivos, arranca el servidor con ",
          })}
          <code>--host 0.0.0.0</code>.
        </p>
      )}
    </section>
  );
}

// Folded, since anyone who can see the screen could scan it.
function MoveSeat({ remote }: { readonly remote: SiteTable }): JSX.Element {
  const [open, link] = [remote.showsPrivateLink.value, remote.client.privateLink];
  return (
    <details
      class="panel later"
      open={open}
      onToggle={({ currentTarget }) => {
        remote.showsPrivateLink.value = currentTarget.open;
      }}
    >
      <summary>
        {say({ en: "Move my seat to another device", es: "Pasar mi asiento a otro dispositivo" })}
      </summary>
      {open && (
        <Message subject={link}>
          <p class="muted">
            {say({
              en: "Keep this link to yourself: whoever opens it takes your seat. It works once.",
              es: "No compartas este enlace: quien lo abra se queda con tu asiento. Sirve una vez.",
            })}
          </p>
          <LinkCard
            link={link}
            label={say({ en: "Private link", es: "Enlace privado" })}
            action={say({ en: "Copy the private link", es: "Copiar el enlace privado" })}
          />
        </Message>
      )}
    </details>
  );
}
