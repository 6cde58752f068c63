import { useSettled } from "@tartaria/element-kit";
import type { JSX } from "preact";
import { say } from "../shell/language.js";
import { SettledButton } from "../shell/settled-button.js";
import type { RemoteTable } from "./remote-table.js";
import { HAND_OVER } from "./seats.js";

/** A reload or a change of network is over by then, and nobody need hear of it. */
const BRIEF_ABSENCE_MS = 5000;

/** Says what holds the table up, over everything else, with the button that ends it if there is one. */
export function Banner({ remote }: { readonly remote: RemoteTable }): JSX.Element | null {
  const { status, error, table, seat, mover } = remote.state.value ?? remote.client.state;
  const [own, awaited] = [table?.seats[seat ?? -1], table?.seats[mover ?? -1]];
  const isMissed = awaited?.bot === null && !awaited.connected && !awaited.away;
  const hasLasted = useSettled(isMissed && mover, BRIEF_ABSENCE_MS);
  const content = (): JSX.Element | undefined => {
    if (error) return <p>{say(error.summary)}</p>;
    if (status === "reconnecting") {
      const kept = own
        ? { en: " Your seat is kept.", es: " Tu asiento se conserva." }
        : { en: "", es: "" };
      return <p>{say({ en: `Reconnecting…${kept.en}`, es: `Reconectando…${kept.es}` })}</p>;
    }
    if (own?.away && table?.stage === "playing") {
      return (
        <>
          <p>{say({ en: "A bot is playing for you.", es: "Un bot está jugando por ti." })}</p>
          <SettledButton onClick={() => remote.ask({ type: "return" })}>
            {say({ en: "I'm back", es: "He vuelto" })}
          </SettledButton>
        </>
      );
    }
    if (!isMissed || !hasLasted || !own || mover === null) return undefined;
    return (
      <>
        <p>
          {say({
            en: `${awaited.name} is not connected.`,
            es: `${awaited.name} no tiene conexión.`,
          })}
        </p>
        <button type="button" onClick={() => remote.ask({ type: "hand-over", seat: mover })}>
          {say(HAND_OVER)}
        </button>
      </>
    );
  };
  const shown = content();
  return shown ? (
    <div role="alert" class="online-banner" data-keep-clear>
      {shown}
    </div>
  ) : null;
}
