import { TartariaError } from "@tartaria/core";
import { openTable } from "@tartaria/online";
import type { Io } from "@tartaria/terminal/io";
import { readSeats } from "../program/players-option.js";
import { botName, loadOnlineGame } from "./games.js";
import type { MatchFlags } from "./online-game.js";

interface NewOptions extends MatchFlags {
  readonly server: string;
  readonly game: string;
  readonly players?: string;
  readonly clock?: number;
  readonly public?: boolean;
  readonly json?: boolean;
}

/** `online new`. */
export async function newTable(io: Io, options: NewOptions): Promise<void> {
  const { server, game, clock } = options;
  const { settings, seats: usual, bots } = await (await loadOnlineGame(game)).readFlags(options);
  const entries = readSeats(options.players ?? Array(usual).fill("human").join(), [
    "human",
    ...bots,
  ]);
  if (entries.some(({ name }) => name !== undefined)) {
    throw new TartariaError("bad-usage", {
      en: '--players takes no names here. Each person gives theirs with "online join --name".',
      es: '--players no lleva nombres aquí. Cada persona da el suyo con "online join --name".',
    });
  }
  const seats = entries.map(({ kind }) => (kind === "human" ? null : botName(kind)));
  const { url } = await openTable(server, { game, settings, seats, clock, public: options.public });
  if (options.json) return io.printJson({ url });
  await io.print(`${url}\n`);
  io.note({
    en: `Send this link to your friends. Open it in a browser, or sit here with:\n  tartaria online join "${url}"`,
    es: `Envía este enlace a tus amigos. Ábrelo en un navegador, o siéntate desde aquí con:\n  tartaria online join "${url}"`,
  });
}
