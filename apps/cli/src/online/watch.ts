import { makeInvitation, parseInvitation, playAtTable } from "@tartaria/online";
import type { Io } from "@tartaria/terminal/io";
import { connect, tableOf } from "@tartaria/terminal/online/connect";
import { observer, tellResignation } from "@tartaria/terminal/online/observer";
import { tellRules } from "@tartaria/terminal/online/rules";
import type { ScreenOptions } from "@tartaria/terminal/screen";
import { loadWords, openScreen, type PluginFlags } from "../games.js";

/** `online watch`. */
export async function watchTable(
  io: Io,
  options: ScreenOptions & PluginFlags,
  url: string,
): Promise<void> {
  // A private link would take its seat.
  const { site, table } = parseInvitation(url);
  const visit = await connect(io, makeInvitation({ site, table }));
  const { client } = visit;
  try {
    const { game: name, stage } = tableOf(client);
    const game = await loadWords(name, options);
    if (!options.json) tellRules(io, game, tableOf(client));
    if (stage === "waiting")
      io.note({ en: "Waiting for the players…", es: "Esperando a los jugadores…" });
    const screen = await openScreen(io, game, { people: [] }, options);
    const match = client.state.matches.at(-1)?.number ?? 1;
    const showing = { json: options.json, match, screen };
    const replay = await io.signals.guard(() =>
      playAtTable(client, observer(io, visit, showing), { match, signal: io.signals.signal }),
    );
    await tellResignation(io, visit, showing, replay);
  } finally {
    client.close();
  }
}
