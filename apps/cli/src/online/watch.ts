import { makeInvitation, parseInvitation, playAtTable } from "@tartaria/online";
import type { Io } from "../io/io.js";
import type { ScreenOptions } from "../io/screen.js";
import { connect, tableOf } from "./connect.js";
import { loadOnlineGame } from "./games.js";

/** `online watch`. */
export async function watchTable(io: Io, options: ScreenOptions, url: string): Promise<void> {
  // A private link would take its seat.
  const { site, table } = parseInvitation(url);
  const { client, desk } = await connect(io, makeInvitation({ site, table }));
  try {
    const { game, settings, stage } = tableOf(client);
    if (stage === "waiting")
      io.note({ en: "Waiting for the players…", es: "Esperando a los jugadores…" });
    const screen = await (await loadOnlineGame(game)).openScreen(io, options, settings, null);
    const onlooker = { observe: (events: readonly unknown[]) => desk.showEvents(screen, events) };
    await io.signals.guard(() => playAtTable(client, onlooker, { signal: io.signals.signal }));
  } finally {
    client.close();
  }
}
