import { findName, listOf, printable, quote, TartariaError } from "@tartaria/core";
import { type PlayOptions, playAtTable, type TableInfo } from "@tartaria/online";
import { recordOnline } from "@tartaria/session/online";
import { choose } from "@tartaria/terminal/choose";
import type { Io } from "@tartaria/terminal/io";
import { tableOf, type Visit } from "@tartaria/terminal/online/connect";
import { observer, tellResignation } from "@tartaria/terminal/online/observer";
import { tellRules } from "@tartaria/terminal/online/rules";
import { localBot, person } from "@tartaria/terminal/online/seat-players";
import { watchForStalls } from "@tartaria/terminal/online/stalls";
import { type Sitter, takeSeat } from "@tartaria/terminal/online/take-seat";
import type { ScreenOptions } from "@tartaria/terminal/screen";
import { hasCode } from "@tartaria/terminal/stops";
import { withArena } from "../bots/arena.js";
import type { GuestFlags } from "../bots/flags.js";
import { botNames } from "../bots/names.js";
import { loadTurnGame, loadWords, openScreen } from "../games.js";
import { playAndSave } from "../logs/save.js";
import { logMissed } from "./online-log.js";

interface JoinOptions extends ScreenOptions, GuestFlags {
  readonly name?: string;
  readonly as?: string;
  readonly log?: boolean;
}

/** `online join`. */
export async function joinTable(io: Io, options: JoinOptions, url: string): Promise<void> {
  const check = (table: TableInfo): Promise<unknown> => findBot(options, table);
  const onRevoked: Sitter["onRevoked"] =
    options.log === false ? undefined : (matches) => logMissed(io, options, matches);
  const beforeSitting = (table: TableInfo): Promise<void> => brief(io, options, table);
  const visit = await takeSeat(io, url, {
    name: options.name,
    check,
    beforeSitting,
    onRevoked,
  }).catch((error: unknown) => (hasCode(error, "left") ? undefined : Promise.reject(error)));
  if (!visit) return;
  try {
    // The latest match is about to be shown, and is logged then.
    if (options.log !== false)
      await logMissed(io, options, visit.client.state.matches.slice(0, -1));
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
  const game = await loadWords(name, options);
  const match = await client.until(
    ({ matches }) => matches.find((one) => one.number === number),
    signal,
  );
  const { seat } = match;
  const players = tableOf(client).seats.map((one) => one.name ?? "");
  const screen = await openScreen(
    io,
    game,
    { people: seat === null ? [] : [seat], players, settings },
    options,
  );
  const bot = await findBot(options, tableOf(client));
  const showing = { json: options.json, match: number, screen };
  const replay = await withArena(io, { ...options, workers: 1 }, async (arena) => {
    // Where the screen draws the game, its own pauses set the pace.
    const pauseMs = io.terminal && !options.json ? 0 : (options.pace ?? 0);
    const choose = bot
      ? localBot(io, bot, arena.bot(await loadTurnGame(name, options), bot), pauseMs)
      : person(io, visit, screen);
    const onlooker = observer(io, visit, showing);
    return playAtTable(client, { ...onlooker, choose }, { match: number, signal });
  });
  await tellResignation(io, visit, showing, replay);
  const isRead = io.terminal && !options.json && !options.as && !replay.resigned;
  await playAndSave(io, options, {
    play: async () => (isRead ? screen.debrief(replay) : undefined),
    record: async () =>
      recordOnline(game, { ...match, replay, seat: seat ?? 0 }, io.language, screen.shown.text),
  });
}

// Plays a match while minding what holds the table up, before it starts too.
async function attend(io: Io, options: JoinOptions, visit: Visit, number: number): Promise<void> {
  const ended = new AbortController();
  const signal = AbortSignal.any([io.signals.signal, ended.signal]);
  try {
    await Promise.race([
      playMatch(io, options, visit, { match: number, signal }),
      watchForStalls(io, visit, options.as !== undefined, signal),
    ]);
  } finally {
    ended.abort();
  }
}

// Nobody is seated under house rules before they could read them.
async function brief(io: Io, options: JoinOptions, table: TableInfo): Promise<void> {
  if (options.json || options.as) return;
  if (!tellRules(io, await loadWords(table.game, options), table) || !io.interactive) return;
  const sits = await choose(io, "", [
    { label: { en: "Take a seat", es: "Sentarme" }, value: true },
    { key: "q", label: { en: "Leave", es: "Salir" }, value: false },
  ]);
  if (!sits) throw new TartariaError("left", { en: "You took no seat.", es: "No te has sentado." });
}

async function agreeToRematch(
  io: Io,
  options: JoinOptions,
  { client, terminal }: Visit,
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
    { label: { en: "Rematch", es: "Revancha" }, value: true },
    { key: "q", label: { en: "Leave", es: "Salir" }, value: false },
  ];
  // One starts without a player whose connection has dropped.
  const lapsed = new AbortController();
  const started = client
    .until(({ table }) => table?.stage === "playing")
    .finally(() => lapsed.abort());
  const chosen = terminal.offer(lapsed.signal, () => choose(io, title, choices));
  const agrees = await Promise.race([
    started,
    chosen.catch((error) => (lapsed.signal.aborted ? started : Promise.reject(error))),
  ]);
  if (agrees && !lapsed.signal.aborted)
    await io.signals.interruptibly(client.ask({ type: "rematch" }));
  return agrees;
}

async function findBot(
  { as: typed, ...flags }: JoinOptions,
  table: TableInfo,
): Promise<string | undefined> {
  if (typed === undefined) return undefined;
  const bots = botNames(await loadTurnGame(table.game, flags), flags);
  const found = findName(typed, bots);
  if (found) return found;
  throw new TartariaError("bad-usage", {
    en: `--as: found ${quote(typed)}; expected one of: ${bots.join(", ")}.`,
    es: `--as: se encontró ${quote(typed)}; se esperaba uno de estos: ${bots.join(", ")}.`,
  });
}
