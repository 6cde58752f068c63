// What a player at a terminal can do when a table is not going on as it should.

import { setTimeout as sleep } from "node:timers/promises";
import { type Localized, printable, type TurnGame } from "@tartaria/core";
import { type ClientState, isMissing, type TableRequest } from "@tartaria/online";
import type { Io } from "../io.js";
import { chooseOrLeave } from "../leaving.js";
import { hasCode } from "../stops.js";
import type { Visit } from "./connect.js";
import { resignIfChosen } from "./resigning.js";

/** A reload or a change of network is over by then. */
const BRIEF_ABSENCE_MS = 5000;

interface Stall {
  readonly news: Localized;
  /** What the request is called in the menu. */
  readonly remedy: Localized;
  readonly request: TableRequest;
}

/**
 * Offers a person their seat back while a bot has it, and to give an absent player's seat to a bot.
 * A bot at this end takes its seat back unasked. It ends only by rejecting.
 */
export async function watchForStalls(
  io: Io,
  visit: Visit,
  isBot: boolean,
  signal: AbortSignal,
): Promise<never> {
  const { client, terminal } = visit;
  const find = (state: ClientState<TurnGame>): Stall | undefined =>
    ownSeat(state, isBot) ?? (io.interactive && !isBot ? absentPlayer(state) : undefined);
  const settle = async ({ news, remedy, request }: Stall, lapsed: AbortSignal): Promise<void> => {
    if (request.type === "hand-over") await sleep(BRIEF_ABSENCE_MS, undefined, { signal: lapsed });
    const menu = (): Promise<true> => chooseOrLeave(io, news, [{ label: remedy, value: true }]);
    if (!isBot) await terminal.offer(lapsed, menu);
    await client.ask(request);
  };
  for (;;) {
    const stall = await client.until(find, signal);
    const lapsed = new AbortController();
    const passed = client
      .until((state) => find(state)?.news.en !== stall.news.en, signal)
      .finally(() => lapsed.abort());
    const settled = settle(stall, lapsed.signal).catch(async (error: unknown) => {
      if (lapsed.signal.aborted || hasCode(error, "not-absent", "resigned-for-good")) return;
      await resignIfChosen(client, error);
    });
    await Promise.all([passed, settled]);
  }
}

function ownSeat({ table, seat }: ClientState<TurnGame>, isBot: boolean): Stall | undefined {
  const { away, absence, conceded } = table?.seats[seat ?? -1] ?? {};
  if (table?.stage !== "playing" || !away || conceded) return undefined;
  if (absence?.cause === "resigned") {
    const news = {
      en: "You have resigned. A bot plays for you until your partners resign too.",
      es: "Te has rendido. Un bot juega por ti hasta que se rindan también tus compañeros.",
    };
    const remedy = { en: "Play on after all", es: "Seguir jugando" };
    return isBot ? undefined : { news, remedy, request: { type: "return" } };
  }
  return {
    news: { en: "A bot is playing for you.", es: "Un bot está jugando por ti." },
    remedy: { en: "Take my seat back", es: "Volver a mi asiento" },
    request: { type: "return" },
  };
}

// Someone who is not connected, and whose move is awaited.
function absentPlayer({
  status,
  table,
  seat: own,
  mover: seat,
}: ClientState<TurnGame>): Stall | undefined {
  const awaited = table?.seats[seat ?? -1];
  if (table?.seats[own ?? -1]?.conceded) return undefined;
  if (status !== "connected" || seat === null || !awaited || !isMissing(awaited)) return undefined;
  const name = printable(awaited.name ?? "");
  return {
    news: { en: `The table is waiting for ${name}.`, es: `La mesa está esperando a ${name}.` },
    remedy: { en: `Let a bot play for ${name}`, es: `Que un bot juegue por ${name}` },
    request: { type: "hand-over", seat },
  };
}
