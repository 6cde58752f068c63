import { onlineRecordId } from "@tartaria/app-kit";
import { listOf, printable, quote, TartariaError } from "@tartaria/core";
import { type PlayOptions, playAtTable, type TableInfo } from "@tartaria/online";
import { findName } from "../bots/names.js";
import type { TurnGameName } from "../bots/plugged.js";
import { botNames } from "../bots/roll.js";
import { choose } from "../io/choose.js";
import type { Io } from "../io/io.js";
import type { ScreenOptions } from "../io/screen.js";
import { hasCode } from "../io/stops.js";
import { withThread } from "../io/thread.js";
import { playAndSave, save } from "../logs/save.js";
import { tableOf, type Visit } from "./connect.js";
import { botName, loadOnlineGame } from "./games.js";
import { mindTable } from "./holdups.js";
import { localBot, person, thinker } from "./seat-players.js";
import { takeSeat } from "./take-seat.js";

interface JoinOptions extends ScreenOptions {
  readonly name?: string;
  readonly as?: string;
  readonly log?: boolean;
}

/** `online join`. */
export async function joinTable(io: Io, options: JoinOptions, url: string): Promise<void> {
  const check = (table: TableInfo): void =>
    void (options.as !== undefined && findBot(options.as, table));
  const visit = await takeSeat(io, url, { name: options.name, check });
  try {
    await logMissedMatches(io, options, visit);
    // Someone who has sat down after a match has no part in it, and plays the next.
    const last = visit.client.state.matches.at(-1);
    let match = last ? last.number + Number(last.seat === null) : 1;
    do await io.signals.guard(() => attend(io, options, visit, match++));
    while (await agreeToRematch(io, options, visit));
  } catch (error) {
    if (hasCode(error, "left", "interrupted", "input-ended", "server-unreachable")) {
      io.note({
        en: "Your seat is kept. The same command takes you back to it.",
        es: "Tu asiento se conserva. La misma orden te devuelve a él.",
      });
    }
    if (!hasCode(error, "left")) throw error;
  } finally {
    visit.client.close();
  }
}

async function playMatch(
  io: Io,
  options: JoinOptions,
  visit: Visit,
  { match: number, signal }: Required<PlayOptions>,
): Promise<void> {
  const { client } = visit;
  const { game: name, settings, seats } = tableOf(client);
  if (client.state.matches.at(-1)?.number !== number) {
    const own = printable(seats[client.state.seat ?? -1]?.name ?? "");
    io.note({
      en: `You are seated as ${own}. Waiting for the others…`,
      es: `Tienes asiento como ${own}. Esperando a los demás…`,
    });
  }
  const game = await loadOnlineGame(name);
  const { seat } = await client.until(
    ({ matches }) => matches.find((match) => match.number === number),
    signal,
  );
  const screen = await game.openScreen(io, options, settings, seat);
  const replay = await withThread((thread) => {
    const bot = options.as && findBot(options.as, tableOf(client));
    // Where the screen draws the game, its own pauses set the pace.
    const pauseMs = io.terminal && !options.json ? 0 : (options.pace ?? 0);
    const player = bot
      ? localBot(
          visit,
          screen,
          thinker(io, { game: name as TurnGameName, name: bot }, thread),
          pauseMs,
        )
      : person(io, visit, screen);
    return playAtTable(client, player, { match: number, signal });
  });
  const isRead = io.terminal && !options.json && !options.as;
  await playAndSave(io, options, {
    play: async () => (isRead ? game.debrief?.(io, replay, seat ?? 0) : undefined),
    record: async () => ({
      ...game.record(replay, screen.shown.text, io.language),
      id: onlineRecordId(replay, seat ?? 0),
    }),
  });
}

// Plays a match while minding what holds the table up, before it starts too.
async function attend(io: Io, options: JoinOptions, visit: Visit, number: number): Promise<void> {
  const ended = new AbortController();
  const signal = AbortSignal.any([io.signals.signal, ended.signal]);
  try {
    await Promise.race([
      playMatch(io, options, visit, { match: number, signal }),
      mindTable(io, visit, options.as !== undefined, signal),
    ]);
  } finally {
    ended.abort();
  }
}

// Those that ended while this player was away, and that a rematch has followed.
async function logMissedMatches(io: Io, options: JoinOptions, { client }: Visit): Promise<void> {
  for (const { replay, seat } of client.state.matches.slice(0, -1)) {
    if (!replay || seat === null || options.log === false) continue;
    const id = onlineRecordId(replay, seat);
    const { createFileStore } = await import("@tartaria/log-store/node");
    if (await createFileStore().get(id)) continue;
    const game = await loadOnlineGame(replay.game);
    const record = { ...game.record(replay, game.narrate(replay, io.language), io.language), id };
    await io.signals.guard(() => save(io, async () => record));
  }
}

async function agreeToRematch(
  io: Io,
  options: JoinOptions,
  { client, desk }: Visit,
): Promise<boolean> {
  if (!io.interactive || options.json || options.as) return false;
  const tally = tableOf(client).seats.flatMap(({ name, wins }) =>
    name ? `${printable(name)} ${wins}` : [],
  );
  const title = {
    en: `Matches won: ${listOf(tally, "en")}.`,
    es: `Partidas ganadas: ${listOf(tally, "es")}.`,
  };
  const choices = [
    { key: "1", label: io.say({ en: "Rematch", es: "Revancha" }), value: true },
    { key: "q", label: io.say({ en: "Leave", es: "Salir" }), value: false },
  ];
  // One starts without a player whose seat a bot has.
  const lapsed = new AbortController();
  const started = client
    .until(({ table }) => table?.stage === "playing")
    .finally(() => lapsed.abort());
  const chosen = desk.offer(lapsed.signal, () => choose(io, io.say(title), choices));
  const agrees = await Promise.race([
    started,
    chosen.catch((error) => (lapsed.signal.aborted ? started : Promise.reject(error))),
  ]);
  if (agrees && !lapsed.signal.aborted)
    await io.signals.interruptibly(client.ask({ type: "rematch" }));
  return agrees;
}

function findBot(typed: string, table: TableInfo): string {
  const bots = botNames(table.game === "combat" ? "combat" : "domino", table.bots);
  const found = findName(botName(typed), bots);
  if (found) return found;
  throw new TartariaError("bad-usage", {
    en: `--as: found ${quote(typed)}; expected one of: ${bots.join(", ")}.`,
    es: `--as: se encontró ${quote(typed)}; se esperaba uno de estos: ${bots.join(", ")}.`,
  });
}
