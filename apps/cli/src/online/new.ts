import { findName, quote, TartariaError } from "@tartaria/core";
import { openTable } from "@tartaria/online";
import { COMMAND } from "@tartaria/terminal/command-line";
import type { Io } from "@tartaria/terminal/io";
import { goesByTurns, listGames, type PluginFlags } from "../games.js";
import { readSeats } from "../program/players-option.js";
import { askedSettings, loadSettings, type SettingsFlags } from "../program/rules-option.js";

interface NewOptions extends SettingsFlags, PluginFlags {
  readonly server: string;
  readonly game: string;
  readonly players?: string;
  readonly clock?: number;
  readonly public?: boolean;
  readonly json?: boolean;
}

/** `online new`. */
export async function newTable(io: Io, options: NewOptions): Promise<void> {
  const { server, clock } = options;
  const games = await listGames(options);
  const game = findName(options.game, [...games.keys()]) ?? options.game;
  const loaded = await games.get(game)?.();
  // A game that is not known here is left for the server to check.
  const known = loaded && goesByTurns(loaded) ? loaded : undefined;
  const settings = known ? await loadSettings(known, options) : askedSettings(options);
  const players =
    options.players ?? (known && Array(known.seats(settings).usual).fill("human").join());
  if (players === undefined) {
    throw new TartariaError("bad-usage", {
      en: `No game called ${quote(game)} is known here. If the server has it, give its seats with --players, as in human,human.`,
      es: `Aquí no se conoce el juego ${quote(game)}. Si el servidor lo tiene, indica sus asientos con --players, como human,human.`,
    });
  }
  const entries = readSeats(players, [
    "human",
    ...(known ? ["bot", ...known.botCosts.keys()] : players.split(",").map((kind) => kind.trim())),
  ]);
  if (entries.some(({ name }) => name !== undefined)) {
    throw new TartariaError("bad-usage", {
      en: '--players takes no names here. Each person gives theirs with "online join --name".',
      es: '--players no lleva nombres aquí. Cada persona da el suyo con "online join --name".',
    });
  }
  const seats = entries.map(({ kind }) =>
    kind === "human" ? null : kind === "bot" ? (known?.usualBot ?? kind) : kind,
  );
  const { url } = await openTable(server, { game, settings, seats, clock, public: options.public });
  if (options.json) return io.printJson({ url });
  await io.print(`${url}\n`);
  io.note({
    en: `Send this link to your friends. Open it in a browser, or sit here with:\n  ${COMMAND} online join "${url}"`,
    es: `Envía este enlace a tus amigos. Ábrelo en un navegador, o siéntate desde aquí con:\n  ${COMMAND} online join "${url}"`,
  });
}
