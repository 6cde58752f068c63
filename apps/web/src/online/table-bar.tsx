import bubble from "icon:chat-bubble";
import friends from "icon:three-friends";
import { Button, Icon, useKeys } from "@tartaria/element-kit";
import { PHRASES, type Phrase } from "@tartaria/online";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { say } from "../shell/language.js";
import { chimes, toggleChime } from "./chime.js";
import { Countdown } from "./clock.js";
import { Resign } from "./resign.js";
import { describePresence, Presence } from "./seats.js";
import type { Drawer, TableProps } from "./site-table.js";
import { WaitingRoom } from "./waiting-room.js";

/** The strip over a match: who is there, whose turn it is, and the ways to speak and to see the rules and the seats. */
export function TableBar({ remote, table }: TableProps): JSX.Element {
  const { seat, mover } = remote.state.value;
  const open = remote.drawer.value;
  const hasFreeSeat = table.seats.some(({ name }) => name === null);
  // A seat that falls free between matches needs seeing to, and a private link may be being scanned.
  useEffect(
    () => remote.openDrawer(hasFreeSeat || remote.showsPrivateLink.peek() ? "table" : undefined),
    [hasFreeSeat, table.stage],
  );
  useKeys({ Escape: open && (() => remote.openDrawer(undefined)) });
  const toggle = (drawer: Drawer, shape: string, label: string): JSX.Element => (
    <Button
      aria-label={label}
      title={label}
      aria-expanded={open === drawer}
      onClick={() => remote.openDrawer(open === drawer ? undefined : drawer)}
    >
      <Icon shape={shape} />
    </Button>
  );
  const speak = (phrase: Phrase): void => {
    remote.ask({ type: "say", phrase });
    remote.openDrawer(undefined);
  };
  return (
    <div class="table-bar">
      <ul
        class={`rows-${Math.min(3, Math.ceil(table.seats.length / 2))}`}
        aria-label={say({ en: "Players", es: "Jugadores" })}
      >
        {table.seats.map((info, place) => (
          <li key={place} aria-current={place === mover ? "step" : undefined}>
            <Presence info={info} />
            <span class="name">{info.name}</span>
            <span class="unseen">{say(describePresence(info) ?? { en: "", es: "" })}</span>
            {table.stage === "over" && !remote.hidesResult.value && <b>{info.wins}</b>}
          </li>
        ))}
      </ul>
      <Countdown remote={remote} />
      {seat === null ? (
        <small class="muted">{say({ en: "Watching", es: "Mirando" })}</small>
      ) : (
        toggle("phrases", bubble, say({ en: "Say something", es: "Decir algo" }))
      )}
      {toggle(
        "table",
        friends,
        say({ en: "Rules, seats and links", es: "Reglas, asientos y enlaces" }),
      )}
      {open && (
        <div class={`drawer ${open}`}>
          {open === "table" && <Resign remote={remote} table={table} />}
          {open === "table" && <WaitingRoom remote={remote} table={table} />}
          {open === "table" ? (
            <Button aria-pressed={chimes.value} onClick={toggleChime}>
              {say(
                chimes.value
                  ? { en: "Sound on my turn: on", es: "Sonido en mi turno: sí" }
                  : { en: "Sound on my turn: off", es: "Sonido en mi turno: no" },
              )}
            </Button>
          ) : (
            (Object.keys(PHRASES) as Phrase[]).map((phrase) => (
              <Button key={phrase} onClick={() => speak(phrase)} {...PHRASES[phrase]} />
            ))
          )}
        </div>
      )}
    </div>
  );
}
