import { type Localized, plural } from "@tartaria/core";
import type { SeatInfo, TableInfo } from "@tartaria/online";
import type { JSX } from "preact";
import { say } from "../shell/language.js";
import type { RemoteTable } from "./remote-table.js";

interface SeatsProps {
  readonly remote: RemoteTable;
  readonly table: TableInfo;
  /** Takes a free seat. Without it, none is offered. */
  readonly onSit?: (seat: number) => void;
}

interface SeatProps extends SeatsProps {
  readonly seat: number;
  readonly info: SeatInfo;
}

/** Who sits where, with all that this player may do about it. */
export function Seats(props: SeatsProps): JSX.Element {
  const { remote, table } = props;
  const teams = remote.game.value?.countTeams(table.settings) ?? table.seats.length;
  const inPairs = teams < table.seats.length && table.seats.length % teams === 0;
  return (
    <ol class="online-seats" aria-label={say({ en: "Seats", es: "Asientos" })}>
      {table.seats.map((info, seat) => (
        <li key={seat}>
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

/** A mark that is filled for a player who is there, and crossed for one who is not. */
export function Presence({ info }: { readonly info: SeatInfo }): JSX.Element {
  const isThere = info.bot !== null || (info.connected && !info.away);
  const [look, mark] =
    info.name === null ? ["free", "○"] : isThere ? ["there", "●"] : ["gone", "✕"];
  return (
    <span class={`presence ${look}`} aria-hidden="true">
      {mark}
    </span>
  );
}

/** Why a person is not playing, if they are not. */
export function absence({ name, bot, connected, away }: SeatInfo): Localized | undefined {
  if (away) return { en: "a bot plays for them", es: "juega un bot en su lugar" };
  return name === null || bot !== null || connected
    ? undefined
    : { en: "not connected", es: "sin conexión" };
}

function remarks({ remote, table, seat, info }: SeatProps): Localized[] {
  const { bot, wins, ready } = info;
  const won = {
    en: `${wins} ${plural(wins, "en", { one: "win", other: "wins" })}`,
    es: `${wins} ${plural(wins, "es", { one: "victoria", other: "victorias" })}`,
  };
  return [
    seat === remote.state.value?.seat && { en: "you", es: "tú" },
    seat === table.host && { en: "host", es: "lleva la mesa" },
    bot !== null && remote.game.value?.nameBot(bot),
    absence(info),
    wins > 0 && won,
    ready && table.stage === "over" && { en: "wants a rematch", es: "quiere la revancha" },
  ].filter((remark) => typeof remark === "object");
}

function SeatActions(props: SeatProps): JSX.Element | null {
  const { remote, table, seat, info, onSit } = props;
  const own = remote.state.value?.seat ?? null;
  if (own === null) {
    if (info.name !== null || !onSit) return null;
    return (
      <button type="button" onClick={() => onSit(seat)}>
        {say({ en: "Sit here", es: "Sentarme aquí" })}
      </button>
    );
  }
  const isAbsent = info.name !== null && info.bot === null && !info.connected && !info.away;
  const isBetween = table.stage !== "playing";
  if (isBetween && own === table.host) return <HostMenu {...props} isAbsent={isAbsent} />;
  if (isBetween && seat === own) {
    return (
      <button type="button" onClick={() => remote.ask({ type: "free", seat })}>
        {say({ en: "Stand up", es: "Levantarme" })}
      </button>
    );
  }
  if (!isAbsent || table.stage === "waiting") return null;
  return (
    <button type="button" onClick={() => remote.ask({ type: "hand-over", seat })}>
      {say(HAND_OVER)}
    </button>
  );
}

/** The name of the button that gives an absent player's seat to a bot. */
export const HAND_OVER = { en: "Let a bot play", es: "Que juegue un bot" } as const;

function HostMenu({
  remote,
  table,
  seat,
  info,
  isAbsent,
}: SeatProps & { isAbsent: boolean }): JSX.Element {
  const game = remote.game.value;
  const isPerson = info.name !== null && info.bot === null;
  const bots = (isPerson ? [] : table.bots).map((bot) => ({
    name: game ? say(game.nameBot(bot)) : bot,
    request: { type: "seat-bot", seat, bot } as const,
  }));
  const swaps = table.seats.flatMap(({ name }, other) => {
    const place = { en: `seat ${other + 1}`, es: `el asiento ${other + 1}` };
    const label = { en: `Swap with ${name ?? place.en}`, es: `Cambiar con ${name ?? place.es}` };
    const isIdle = other === seat || (name === null && info.name === null);
    return isIdle ? [] : { name: say(label), request: { type: "swap", seat, other } as const };
  });
  const choices = [
    ...bots.sort((one, other) => one.name.localeCompare(other.name)),
    ...swaps,
    ...(isAbsent && table.stage === "over"
      ? [{ name: say(HAND_OVER), request: { type: "hand-over", seat } as const }]
      : []),
    ...(info.name === null
      ? []
      : [
          {
            name: say({ en: "Free the seat", es: "Liberar el asiento" }),
            request: { type: "free", seat } as const,
          },
        ]),
  ];
  return (
    <select
      aria-label={say({ en: `Change seat ${seat + 1}`, es: `Cambiar el asiento ${seat + 1}` })}
      onChange={({ currentTarget }) => {
        const chosen = choices[currentTarget.selectedIndex - 1];
        currentTarget.selectedIndex = 0;
        if (chosen) remote.ask(chosen.request);
      }}
    >
      <option>
        {say(
          info.name === null
            ? { en: "Add a bot…", es: "Poner un bot…" }
            : { en: "Change…", es: "Cambiar…" },
        )}
      </option>
      {choices.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
}
