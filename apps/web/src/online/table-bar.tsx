import bubble from "icon:chat-bubble";
import friends from "icon:three-friends";
import { PHRASES, type Phrase, type TableInfo } from "@tartaria/online";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../shell/icon.js";
import { useKeys } from "../shell/keys.js";
import { say } from "../shell/language.js";
import { chimes, toggleChime } from "./chime.js";
import type { RemoteTable } from "./remote-table.js";
import { absence, Presence } from "./seats.js";
import { WaitingRoom } from "./waiting-room.js";

interface BarProps {
  readonly remote: RemoteTable;
  readonly table: TableInfo;
}

type Drawer = "phrases" | "table";

/** The strip over a match: who is there, whose turn it is, and the ways to speak and to see the seats. */
export function TableBar({ remote, table }: BarProps): JSX.Element {
  const { seat, mover, deadline, turn } = remote.state.value ?? remote.client.state;
  const [open, setOpen] = useState<Drawer>();
  const hasFreeSeat = table.seats.some(({ name }) => name === null);
  // A seat that falls free between matches needs seeing to. A turn needs the table in sight.
  useEffect(() => setOpen(hasFreeSeat ? "table" : undefined), [hasFreeSeat, table.stage]);
  useEffect(() => void (turn && setOpen(undefined)), [turn]);
  useKeys({ Escape: open && (() => setOpen(undefined)) });
  const toggle = (drawer: Drawer, shape: string, label: string): JSX.Element => (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-expanded={open === drawer}
      onClick={() => setOpen(open === drawer ? undefined : drawer)}
    >
      <Icon shape={shape} />
    </button>
  );
  const speak = (phrase: Phrase): void => {
    remote.ask({ type: "say", phrase });
    setOpen(undefined);
  };
  return (
    <div class="table-bar">
      <ul aria-label={say({ en: "Players", es: "Jugadores" })}>
        {table.seats.map((info, place) => (
          <li key={place} aria-current={place === mover ? "step" : undefined}>
            <Presence info={info} />
            <span class="name">{info.name}</span>
            <span class="unseen">{say(absence(info) ?? { en: "", es: "" })}</span>
            {table.stage === "over" && <b>{info.wins}</b>}
          </li>
        ))}
      </ul>
      {deadline !== null && table.clock !== null && (
        <Countdown deadline={deadline} most={table.clock} />
      )}
      {seat === null ? (
        <small class="muted">{say({ en: "Watching", es: "Mirando" })}</small>
      ) : (
        toggle("phrases", bubble, say({ en: "Say something", es: "Decir algo" }))
      )}
      {toggle("table", friends, say({ en: "Seats and links", es: "Asientos y enlaces" }))}
      {open && (
        <div class={`drawer ${open}`}>
          {open === "table" && <WaitingRoom remote={remote} table={table} />}
          {open === "table" ? (
            <button type="button" aria-pressed={chimes.value} onClick={toggleChime}>
              {say(
                chimes.value
                  ? { en: "Sound on my turn: on", es: "Sonido en mi turno: sí" }
                  : { en: "Sound on my turn: off", es: "Sonido en mi turno: no" },
              )}
            </button>
          ) : (
            (Object.keys(PHRASES) as Phrase[]).map((phrase) => (
              <button key={phrase} type="button" onClick={() => speak(phrase)}>
                {say(PHRASES[phrase])}
              </button>
            ))
          )}
        </div>
      )}
    </div>
  );
}

// The deadline allows for the moves that are still being shown, so the count starts from the clock's own length.
function Countdown({
  deadline,
  most,
}: {
  readonly deadline: number;
  readonly most: number;
}): JSX.Element {
  const [, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.min(most, Math.ceil((deadline - Date.now()) / 1000)));
  return (
    <b
      role="timer"
      class={seconds <= 10 ? "countdown short" : "countdown"}
      aria-label={say({ en: "Time left", es: "Tiempo restante" })}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </b>
  );
}
