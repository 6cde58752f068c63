import { makeInvitation, parseInvitation, playAtTable } from "@tartaria/online";
import type { Io } from "@tartaria/terminal/io";
import type { ScreenOptions } from "@tartaria/terminal/screen";
import { connect, tableOf } from "./connect.js";
import { loadOnlineGame } from "./games.js";
import { observer } from "./observer.js";
import { tellRules } from "./rules.js";

/** `online watch`. */
export async function watchTable(io: Io, options: ScreenOptions, url: string): Promise<void> {
  // A private link would take its seat.
  const { site, table } = parseInvitation(url);
  const visit = await connect(io, makeInvitation({ site, table }));
  const { client } = visit;
  try {
    const { game, settings, stage } = tableOf(client);
    if (!options.json) await tellRules(io, tableOf(client));
    if (stage === "waiting")
      io.note({ en: "Waiting for the players…", es: "Esperando a los jugadores…" });
    const screen = await (await loadOnlineGame(game)).openScreen(io, options, settings, null);
    const match = client.state.matches.at(-1)?.number ?? 1;
    const onlooker = observer(io, visit, { json: options.json, match, screen });
    await io.signals.guard(() =>
      playAtTable(client, onlooker, { match, signal: io.signals.signal }),
    );
  } finally {
    client.close();
  }
}
