import { listOf } from "@tartaria/core";
import { Onward } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { language, say } from "../shell/language.js";
import type { TableProps } from "./site-table.js";

/** The name of the button that agrees to a rematch. */
export const ACCEPT_REMATCH = { en: "Accept the rematch", es: "Aceptar la revancha" } as const;

/** Asks for another match, and then says whom it waits for. */
export function Rematch({ remote, table }: TableProps): JSX.Element | null {
  const own = table.seats[remote.state.value.seat ?? -1];
  if (!own) return null;
  if (!own.ready) {
    const isOffered = table.seats.some(({ ready }) => ready);
    return (
      <Onward onClick={() => remote.ask({ type: "rematch" })}>
        {say(isOffered ? ACCEPT_REMATCH : { en: "Rematch", es: "Revancha" })}
      </Onward>
    );
  }
  const newcomer = say({ en: "a new player", es: "otro jugador" });
  const awaited = table.seats.flatMap(({ name, connected, ready }) =>
    name === null || (connected && !ready) ? (name ?? newcomer) : [],
  );
  const names = listOf(awaited, language.value);
  return (
    <p role="status">
      {say(
        names
          ? { en: `Waiting for ${names}…`, es: `Esperando a ${names}…` }
          : { en: "The rematch is about to start…", es: "La revancha está a punto de empezar…" },
      )}
    </p>
  );
}
