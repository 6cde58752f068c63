import { type Localized, plural } from "@tartaria/core";
import { Button, Icon } from "@tartaria/element-kit";
import { isMissing, type SeatInfo } from "@tartaria/online";
import type { JSX } from "preact";
import { say } from "../shell/language.js";
import { SeatMenu } from "./seat-menu.js";
import type { TableProps } from "./site-table.js";

interface SeatsProps extends TableProps {
  /** Takes a free seat. Without it, none is offered. */
  readonly onSit?: (seat: number) => void;
}

interface SeatProps extends SeatsProps {
  readonly seat: number;
  readonly info: SeatInfo;
}

/** A robot's head, plain enough to be known at the height of a letter. */
const ROBOT =
  "M224 32h64v96h-64zM32 128h448v352H32zm80 80v96h96v-96zm192 0v96h96v-96zM144 368v48h224v-48z";

/** Who sits where, with all that this player may do about it. */
export function Seats(props: SeatsProps): JSX.Element {
  const { remote, table } = props;
  const teams = remote.game.value?.countTeams?.(table.settings) ?? table.seats.length;
  const inPairs = teams < table.seats.length && table.seats.length % teams === 0;
  return (
    <ol class="online-seats" aria-label={say({ en: "Seats", es: "Asientos" })}>
      {table.seats.map((info, seat) => (
        // A question about one person must not outlast their place in the seat.
        <li key={`${seat} ${info.name}`}>
          <Presence info={info} />
          <p>
            <b>{info.name ?? say({ en: "Free seat", es: "Asiento libre" })}</b>{" "}
            <small>
              {[
                inPairs && `${say({ en: "pair", es: "pareja" })} ${(seat % teams) + 1}`,
                ...remarks({ ...props, seat, info }).map(say),
              ]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </p>
          <SeatActions {...props} seat={seat} info={info} />
        </li>
      ))}
    </ol>
  );
}

/** A mark for who plays a seat: nobody, a person, a bot, a bot in a person's place, or a person who is gone. */
export function Presence({ info }: { readonly info: SeatInfo }): JSX.Element {
  const mark = (): [look: string, sign: JSX.Element | string] => {
    if (info.name === null) return ["free", "○"];
    if (info.bot !== null) return ["bot", <Icon key="bot" shape={ROBOT} />];
    if (info.away) return ["stand-in", <Icon key="bot" shape={ROBOT} />];
    return info.connected ? ["there", "●"] : ["gone", "✕"];
  };
  const [look, sign] = mark();
  return (
    <span class={`presence ${look}`} aria-hidden="true">
      {sign}
    </span>
  );
}

/** That mark in words, unless it is for a free seat or for a person who is there. */
export function describePresence(info: SeatInfo): Localized | undefined {
  if (info.bot !== null) return { en: "bot", es: "bot" };
  if (isMissing(info)) return { en: "not connected", es: "sin conexión" };
  if (!info.away) return undefined;
  if (info.absence?.cause === "resigned") {
    return { en: "resigned, so a bot plays", es: "se ha rendido y juega un bot" };
  }
  return info.absence?.cause === "timed-out"
    ? { en: "out of time, so a bot plays", es: "agotó su tiempo y juega un bot" }
    : { en: "a bot plays for them", es: "juega un bot en su lugar" };
}

function remarks({ remote, table, seat, info }: SeatProps): Localized[] {
  const { bot, wins, ready } = info;
  const won = {
    en: `${wins} ${plural(wins, "en", { one: "win", other: "wins" })}`,
    es: `${wins} ${plural(wins, "es", { one: "victoria", other: "victorias" })}`,
  };
  return [
    seat === remote.state.value.seat && { en: "you", es: "tú" },
    seat === table.host && { en: "host", es: "lleva la mesa" },
    remote.game.value?.botNames.get(bot ?? "") ?? describePresence(info),
    wins > 0 && !remote.hidesResult.value && won,
    ready && table.stage === "over" && { en: "wants a rematch", es: "quiere la revancha" },
  ].filter((remark) => typeof remark === "object");
}

function SeatActions(props: SeatProps): JSX.Element | null {
  const { remote, table, seat, info, onSit } = props;
  const own = remote.state.value.seat;
  if (own === null) {
    if (info.name !== null || !onSit) return null;
    return <Button onClick={() => onSit(seat)} en="Sit here" es="Sentarme aquí" />;
  }
  if (table.stage !== "playing") return <SeatMenu {...props} own={own} />;
  if (!isMissing(info)) return null;
  return <Button onClick={() => remote.ask({ type: "hand-over", seat })} {...HAND_OVER} />;
}

/** The name of the button that gives an absent player's seat to a bot. */
export const HAND_OVER = { en: "Let a bot play", es: "Que juegue un bot" } as const;
