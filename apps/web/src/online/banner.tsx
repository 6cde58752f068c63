import type { Localized } from "@tartaria/core";
import { Button, Onward, useSettled } from "@tartaria/element-kit";
import { describeOwnAbsence, isMissing } from "@tartaria/online";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../shell/language.js";
import { route } from "../shell/router.js";
import { chime } from "./chime.js";
import { Countdown, useTimeLeft } from "./clock.js";
import { ACCEPT_REMATCH } from "./rematch.js";
import { HAND_OVER } from "./seats.js";
import type { SiteTable } from "./site-table.js";

/** A reload or a change of network is over by then, and nobody need hear of it. */
const BRIEF_ABSENCE_MS = 5000;
/** A sound connection has answered by then. */
const BRIEF_WAIT_MS = 500;

/** Something that a player must know now, and perhaps a button that deals with it. */
interface Alert {
  readonly text: Localized;
  readonly button?: { readonly label: Localized; readonly run: () => void };
  /** Whether the button is all that the player can do, so that it takes the focus. */
  readonly insists?: boolean;
  readonly isUrgent?: boolean;
}

/** Says the most pressing thing about the table, over everything else. */
export function Banner({ remote }: { readonly remote: SiteTable }): JSX.Element | null {
  const alerts = [
    useConnectionAlert(remote),
    useClockAlert(remote),
    useAbsenceAlert(remote),
    useWaitAlert(remote),
  ];
  const alert = alerts.find(Boolean);
  if (!alert) return null;
  const { text, button, insists, isUrgent } = alert;
  return (
    <div role="alert" class={isUrgent ? "online-banner urgent" : "online-banner"} data-keep-clear>
      <p>{say(text)}</p>
      {/* It may cover the strip's clock. A screen reader would say each second of this one. */}
      {remote.state.value.turn && (
        <span aria-hidden="true">
          <Countdown remote={remote} />
        </span>
      )}
      {button &&
        (insists ? (
          <Onward onClick={button.run}>{say(button.label)}</Onward>
        ) : (
          <Button onClick={button.run} {...button.label} />
        ))}
    </div>
  );
}

function useConnectionAlert(remote: SiteTable): Alert | undefined {
  const { status, error, table, seat, sending } = remote.state.value;
  const isWaiting = sending || status === "reconnecting";
  const hasLasted = useSettled(isWaiting, BRIEF_WAIT_MS);
  // The waiting room tells of its own fault.
  const fault = error ?? (table?.stage !== "waiting" && table?.fault);
  if (fault) return { text: fault.summary };
  if (!isWaiting || !hasLasted) return undefined;
  if (status !== "reconnecting") {
    return { text: { en: "Sending your move…", es: "Enviando tu jugada…" } };
  }
  if (seat === null) return { text: { en: "Reconnecting…", es: "Reconectando…" } };
  const kept = sending
    ? { en: "Your move is waiting to be sent.", es: "Tu jugada está pendiente de envío." }
    : { en: "Your seat is kept.", es: "Tu asiento se conserva." };
  return { text: { en: `Reconnecting… ${kept.en}`, es: `Reconectando… ${kept.es}` } };
}

function useClockAlert(remote: SiteTable): Alert | undefined {
  const { turn, sending } = remote.state.value;
  const isShort = useTimeLeft(remote)?.isShort && turn !== undefined && !sending;
  useEffect(() => {
    if (!isShort) return;
    chime("hurry");
    // A screen that is paused or slow must not keep the question from its player.
    remote.shown.peek()?.screen.playback.skip();
  }, [isShort]);
  if (!isShort) return undefined;
  return {
    text: {
      en: "Your time is running out. Move now, or a bot will.",
      es: "Se te acaba el tiempo. Juega ya, o lo hará un bot.",
    },
    button: backToGame(remote),
    isUrgent: true,
  };
}

function useAbsenceAlert(remote: SiteTable): Alert | undefined {
  const { table, seat } = remote.state.value;
  const { away, absence } = table?.seats[seat ?? -1] ?? {};
  const isAway = away && absence?.cause !== "resigned" && table?.stage === "playing";
  const [isRead, setRead] = useState(false);
  useEffect(() => setRead(false), [!absence, isAway]);
  if (!absence || (isRead && !isAway)) return undefined;
  const { en, es } = describeOwnAbsence(absence);
  if (isAway) {
    const next = { en: " A bot will move for you.", es: " Un bot va a jugar por ti." };
    return {
      text: absence.moves > 0 ? { en, es } : { en: en + next.en, es: es + next.es },
      button: {
        label: { en: "I'm back", es: "He vuelto" },
        run: () => remote.ask({ type: "return" }),
      },
      insists: true,
    };
  }
  const late = { en: " Yours came too late.", es: " La tuya llegó tarde." };
  return {
    text: remote.wasTooLate.value ? { en: en + late.en, es: es + late.es } : { en, es },
    button: { label: { en: "Got it", es: "Vale" }, run: () => setRead(true) },
  };
}

// The table waits for someone who is not connected, or for this player, who is looking at something else.
function useWaitAlert(remote: SiteTable): Alert | undefined {
  const { table, seat, mover, turn } = remote.state.value;
  const awaited = table?.seats[mover ?? -1];
  const isMissed = awaited !== undefined && isMissing(awaited);
  const hasLasted = useSettled(isMissed && mover, BRIEF_ABSENCE_MS);
  if (!table || seat === null) return undefined;
  if (isMissed && hasLasted && mover !== null) {
    return {
      text: { en: `${awaited.name} is not connected.`, es: `${awaited.name} no tiene conexión.` },
      button: { label: HAND_OVER, run: () => remote.ask({ type: "hand-over", seat: mover }) },
    };
  }
  const button = turn && backToGame(remote);
  if (button) return { text: { en: "It is your turn.", es: "Te toca." }, button };
  const eager = table.seats.find(({ ready }) => ready)?.name;
  if (!eager || table.seats[seat]?.ready || route.value[2] !== "review") return undefined;
  return {
    text: { en: `${eager} wants a rematch.`, es: `${eager} quiere la revancha.` },
    button: { label: ACCEPT_REMATCH, run: () => remote.ask({ type: "rematch" }) },
  };
}

function backToGame(remote: SiteTable): Alert["button"] {
  if (remote.drawer.value !== "table") return undefined;
  return {
    label: { en: "Back to the game", es: "Volver al juego" },
    run: () => remote.openDrawer(undefined),
  };
}
